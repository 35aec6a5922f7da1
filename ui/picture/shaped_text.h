#pragma once

#include <QFont>
#include <QGlyphRun>

namespace hitscope {

/// One line of plain text, as glyphs.
struct ShapedText {
    QList<QGlyphRun> runs;
    /// The offset at which to draw the runs, from the left end of the baseline.
    QPointF origin;
    double width = 0;
};

/// Shaping costs more than drawing, and most words survive an edit, so each thread keeps recent results.
/// The reference lasts until the thread's next call.
const ShapedText& shapeText(const QFont& font, const QString& text);

} // namespace hitscope
