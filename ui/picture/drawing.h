#pragma once

#include "ui/picture/theme.h"
#include "ui/text/term_wording.h"

#include <QRectF>
#include <QStringList>

class QPainter;

// The small parts that cards, the bar and labels are made of. All text is drawn as plain text.

namespace hitscope {

struct Pill {
    QString text;
    Tone tone = Tone::Neutral;

    bool operator==(const Pill&) const = default;
};

inline Pill pillOf(const TermLabel& label) {
    return {label.text, toneOf(label.holds)};
}

/// A paint engine that takes each line of text whole. QPainter would pass it in pieces, one for each font.
class TextLineSink {
public:
    virtual ~TextLineSink() = default;
    virtual void drawTextLine(QPointF baseline, const QString& text, const QFont& font, double width) = 0;
};

double textWidth(const QFont& font, const QString& text);
QString elided(const QFont& font, const QString& text, double width);
/// Breaks at spaces, and inside a word only if the word alone is too wide.
QStringList wrapped(const QFont& font, const QString& text, double width);

/// One line, centred in the height of `rect`.
void paintText(QPainter& painter, const QRectF& rect, Qt::AlignmentFlag side, const QString& text,
               const QFont& font, const QColor& color);

QSizeF pillSize(const Theme& theme, const QString& text, int fontPixels);
void paintPill(QPainter& painter, const QRectF& rect, const Pill& pill, const Theme& theme, int fontPixels,
               double radius = -1);

/// How far a panel's border and corners reach in.
inline constexpr double panelInset = 4;

/// A rounded panel. An accent colour, if valid, gives it a stronger border. It is much quicker when the
/// painter is clipped to its inside.
void paintPanel(QPainter& painter, const QRectF& rect, const Theme& theme, const QColor& accent = {});

} // namespace hitscope
