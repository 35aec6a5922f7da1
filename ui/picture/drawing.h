#pragma once

#include "ui/picture/theme.h"
#include "ui/text/term_wording.h"

#include <QRectF>
#include <QStringList>

class QPainter;

// These are the drawing primitives of cards, the bar and labels. Text is never treated as markup.

namespace hitscope {

struct Pill {
    QString text;
    Tone tone = Tone::Neutral;

    bool operator==(const Pill&) const = default;
};

inline Pill pillOf(const TermLabel& label) {
    return {label.text, toneOf(label.holds)};
}

/// A paint engine implements this to learn what QPainter does not pass on.
class MarkupSink {
public:
    virtual ~MarkupSink() = default;
    /// Receives a line of text whole. QPainter would pass it in pieces, one for each font.
    virtual void drawTextLine(QPointF baseline, const QString& text, const QFont& font, double width) = 0;

    /// What is being drawn, such as "grid". It may be empty.
    QByteArray subject;
};

/// Names all that is drawn while it lives, for an engine that writes markup.
class DrawingName {
public:
    DrawingName(const QPainter& painter, const char* subject);
    ~DrawingName();
    DrawingName(const DrawingName&) = delete;
    DrawingName& operator=(const DrawingName&) = delete;

private:
    MarkupSink* m_sink;
    QByteArray m_outer;
};

/// Moves centres apart, keeping their order, until items of these widths lie in `room` and do not overlap.
/// Only items `stride` apart share a row.
void spread(std::vector<double>& centers, const std::vector<double>& widths, Interval<double> room,
            std::size_t stride = 1);

double textWidth(const QFont& font, const QString& text);
QString elided(const QFont& font, const QString& text, double width);
/// Breaks at spaces, and inside a word only if the word alone is too wide.
QStringList wrapped(const QFont& font, const QString& text, double width);

/// Draws one line of text, centred vertically in `rect`.
void paintText(QPainter& painter, const QRectF& rect, Qt::AlignmentFlag side, const QString& text,
               const QFont& font, const QColor& color);

QSizeF pillSize(const Theme& theme, const QString& text, int fontPixels);
/// With a negative `radius` for the corners, the ends are half circles.
void paintPill(QPainter& painter, const QRectF& rect, const Pill& pill, const Theme& theme, int fontPixels,
               double radius = -1);

/// The width of the margin that a panel's border and rounded corners take up.
inline constexpr double panelInset = 4;

/// Draws a rounded panel. An accent colour, if valid, gives it a stronger border. Drawing is much quicker
/// when the painter is clipped to the panel's inside.
void paintPanel(QPainter& painter, const QRectF& rect, const Theme& theme, const QColor& accent = {});

} // namespace hitscope
