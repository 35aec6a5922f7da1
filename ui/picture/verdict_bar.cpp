#include "ui/picture/verdict_bar.h"

#include "ui/picture/style.h"

#include <QPainter>

namespace hitscope {

namespace {

constexpr double barSideMargin = 18;
constexpr double endMargin = 9;
constexpr double resultHeight = 54;
constexpr double leastTextWidth = 400;
constexpr int termPixels = 19;
constexpr int signPixels = 14;

int resultPixels(const BarText& bar) {
    return bar.parts.empty() && bar.result.size() > 1 ? 19 : 27;
}

double termWidth(const BarText::Part& term, const Theme& theme) {
    return std::max(56.0, pillSize(theme, term.label.text, termPixels).width());
}

double signWidth(const BarText::Part& term, const Theme& theme) {
    return std::max(16.0, textWidth(theme.font(signPixels, QFont::Bold), term.sign)) + 18;
}

double resultWidth(const BarText& bar, const Theme& theme) {
    return std::max(132.0, pillSize(theme, bar.result, resultPixels(bar)).width());
}

struct BarLayout {
    double formulaWidth = 0;
    double formulaScale = 1;
    /// The sentences stand below the formula when there is no room beside it.
    bool stacked = false;
    int whyPixels = 16;
    QStringList why;
    QStringList followUp;

    int followUpPixels() const { return whyPixels - 2; }
    double lineHeight() const { return whyPixels * 1.4; }
    double textHeight() const { return lineHeight() * static_cast<double>(why.size() + followUp.size()); }
    double formulaRight() const { return barSideMargin + formulaWidth * formulaScale; }
    double formulaHeight() const { return resultHeight * formulaScale; }
    double height() const {
        return stacked ? formulaHeight() + endMargin + textHeight() : std::max(formulaHeight(), textHeight());
    }
};

BarLayout layOutBar(const BarText& bar, double width, const Theme& theme) {
    BarLayout layout;
    layout.formulaWidth = bar.result.isEmpty() ? 0 : resultWidth(bar, theme);
    for (const BarText::Part& term : bar.parts) {
        layout.formulaWidth += termWidth(term, theme) + signWidth(term, theme);
    }
    const double inner = width - 2 * barSideMargin;
    const double textRoom = bar.why.isEmpty() && bar.followUp.isEmpty() ? 0 : leastTextWidth + barSideMargin;
    const double besideScale =
        bar.result.isEmpty() ? 0 : std::min(1.0, (inner - textRoom) / layout.formulaWidth);
    layout.stacked = besideScale < 0.75 && textRoom > 0 && !bar.result.isEmpty();
    layout.formulaScale = layout.stacked ? std::min(0.9, inner / layout.formulaWidth) : besideScale;
    const double room =
        layout.stacked ? inner : inner - layout.formulaWidth * layout.formulaScale - barSideMargin;
    for (const int pixels : {16, 15, 14, 13}) {
        layout.whyPixels = pixels;
        layout.why = wrapped(theme.font(pixels), bar.why, room);
        layout.followUp = wrapped(theme.font(layout.followUpPixels()), bar.followUp, room);
        if (layout.textHeight() <= (layout.stacked ? 2 : 1) * resultHeight + 14) {
            break;
        }
    }
    return layout;
}

void paintFormula(QPainter& painter, const BarText& bar, const Theme& theme) {
    constexpr double termHeight = 40;
    double x = 0;
    for (const BarText::Part& term : bar.parts) {
        const QRectF pill(x, -termHeight / 2, termWidth(term, theme), termHeight);
        const QRectF sign(pill.topRight(), QSizeF(signWidth(term, theme), termHeight));
        paintPill(painter, pill, pillOf(term.label), theme, termPixels);
        paintText(painter, sign, Qt::AlignHCenter, term.sign,
                  theme.font(term.sign.size() > 1 ? signPixels : termPixels, QFont::Bold), theme.muted);
        x = sign.right();
    }
    paintPill(painter, {x, -resultHeight / 2, resultWidth(bar, theme), resultHeight},
              {bar.result, toneOf(bar.answer)}, theme, resultPixels(bar), 9);
}

} // namespace

double barHeight(const BarText& bar, double width, const Theme& theme) {
    return layOutBar(bar, width, theme).height() + 2 * endMargin;
}

QRectF sentencesRect(const QRectF& rect, const BarText& bar, const Theme& theme) {
    const BarLayout layout = layOutBar(bar, rect.width(), theme);
    return layout.stacked ? rect : rect.adjusted(layout.formulaRight() + 2, 0, 0, 0);
}

void paintBar(QPainter& painter, const QRectF& rect, const BarText& bar, const Theme& theme) {
    const BarLayout layout = layOutBar(bar, rect.width(), theme);
    const DrawingName name(painter, "bar");
    paintPanel(painter, rect, theme);
    const double top = rect.center().y() - layout.height() / 2;
    painter.save();
    painter.translate(rect.left() + barSideMargin,
                      std::round(layout.stacked ? top + layout.formulaHeight() / 2 : rect.center().y()));
    painter.scale(layout.formulaScale, layout.formulaScale);
    if (!bar.result.isEmpty() &&
        (!painter.hasClipping() || painter.clipBoundingRect().left() <= layout.formulaWidth)) {
        const DrawingName verdict(painter, idOf(PicturePart::Verdict));
        paintFormula(painter, bar, theme);
    }
    painter.restore();

    const DrawingName sentence(painter, idOf(PicturePart::Sentence));
    QRectF line(rect.left() + barSideMargin, top + layout.formulaHeight() + endMargin, 0,
                layout.lineHeight());
    if (!layout.stacked) {
        line.moveTo(std::round(line.left() + layout.formulaRight()),
                    rect.center().y() - layout.textHeight() / 2);
    }
    for (qsizetype index = 0; index < layout.why.size() + layout.followUp.size(); ++index) {
        const bool isWhy = index < layout.why.size();
        paintText(painter, line, Qt::AlignLeft,
                  isWhy ? layout.why[index] : layout.followUp[index - layout.why.size()],
                  theme.font(isWhy ? layout.whyPixels : layout.followUpPixels()),
                  isWhy               ? theme.text
                  : bar.followUpWarns ? theme.tone[Tone::Warning]
                                      : theme.muted);
        line.translate(0, line.height());
    }
}

} // namespace hitscope
