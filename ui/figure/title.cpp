#include "ui/figure/painting.h"
#include "ui/picture/drawing.h"
#include "ui/text/names.h"

namespace hitscope {

namespace {

constexpr int titlePixels = 20;
constexpr double titleLine = 27;
constexpr double titleMargin = 8;

QStringList titleLines(const QString& title, double width, const Theme& theme) {
    constexpr qsizetype mostLines = 3;
    const QFont font = theme.font(titlePixels, QFont::Bold);
    QStringList lines = wrapped(font, oneLine(title), width - 2 * titleMargin);
    if (lines.size() > mostLines) {
        lines[mostLines - 1] = elided(font, lines.mid(mostLines - 1).join(u' '), width - 2 * titleMargin);
        lines.resize(mostLines);
    }
    return lines;
}

} // namespace

double titleHeight(const QString& title, double width, const Theme& theme) {
    const qsizetype lines = titleLines(title, width, theme).size();
    return lines == 0 ? 0 : titleLine * static_cast<double>(lines) + 1.5 * titleMargin;
}

void paintTitle(QPainter& painter, const QRectF& rect, const QString& title, const Theme& theme) {
    const DrawingName name(painter, "title");
    QRectF place(rect.left() + titleMargin, rect.top() + titleMargin / 2, 0, titleLine);
    for (const QString& line : titleLines(title, rect.width(), theme)) {
        paintText(painter, place, Qt::AlignLeft, line, theme.font(titlePixels, QFont::Bold), theme.text);
        place.translate(0, titleLine);
    }
}

} // namespace hitscope
