#include "ui/picture/verdict_bar.h"

#include "ui/picture/card_content.h"
#include "ui/picture/remarks.h"
#include "ui/picture/wording.h"

#include <QCoreApplication>
#include <QPainter>

namespace hitscope {

namespace {

constexpr double sideMargin = 18;
constexpr double endMargin = 9;
constexpr double resultHeight = 54;
constexpr double leastTextWidth = 400;
constexpr int termPixels = 19;
constexpr int signPixels = 14;

std::vector<BarContent::Term> sphereTerms(const Verdict& verdict) {
    const SphereVerdict& sphere = *verdict.sphere;
    // Long numbers are left to the cards and the sentence.
    const auto valueOr = [](const QString& value, const QString& symbol) {
        return value.size() <= 8 ? value : symbol;
    };
    std::vector<BarContent::Term> terms;
    for (const Axis axis : verdict.tested.list()) {
        const QString symbol = u'd' + nameOf(axis) + u'²';
        terms.push_back({{valueOr(shownAsOperand(sphere.delta[axis]) + u'²', symbol)}, QStringLiteral("+")});
    }
    terms.back().sign = QChar(sphere.contact == Contact::Gap     ? u'>'
                              : sphere.contact == Contact::Touch ? u'='
                                                                 : u'<');
    const bool exact = sphere.radius[Role::A].exact && sphere.radius[Role::B].exact;
    const QString reach = QStringLiteral("(rA + rB)²");
    terms.push_back(
        {{exact ? valueOr(shown(sphere.radius[Role::A].value + sphere.radius[Role::B].value) + u'²', reach)
                : reach},
         QStringLiteral("→")});
    return terms;
}

int resultPixels(const BarContent& bar) {
    return bar.terms.empty() && bar.result.text.size() > 1 ? 19 : 27;
}

double termWidth(const BarContent::Term& term, const Theme& theme) {
    return std::max(56.0, pillSize(theme, term.pill.text, termPixels).width());
}

double signWidth(const BarContent::Term& term, const Theme& theme) {
    return std::max(16.0, textWidth(theme.font(signPixels, QFont::Bold), term.sign)) + 18;
}

double resultWidth(const BarContent& bar, const Theme& theme) {
    return std::max(132.0, pillSize(theme, bar.result.text, resultPixels(bar)).width());
}

struct Layout {
    double formulaWidth = 0;
    double formulaScale = 1;
    /// The sentences stand below the formula when there is no room beside it.
    bool stacked = false;
    int whyPixels = 16;
    QStringList why;
    QStringList move;

    int movePixels() const { return whyPixels - 2; }
    double lineHeight() const { return whyPixels * 1.4; }
    double textHeight() const { return lineHeight() * static_cast<double>(why.size() + move.size()); }
    double formulaRight() const { return sideMargin + formulaWidth * formulaScale; }
    double formulaHeight() const { return resultHeight * formulaScale; }
    double height() const {
        return stacked ? formulaHeight() + endMargin + textHeight() : std::max(formulaHeight(), textHeight());
    }
};

Layout layOut(const BarContent& bar, double width, const Theme& theme) {
    Layout layout;
    layout.formulaWidth = resultWidth(bar, theme);
    for (const BarContent::Term& term : bar.terms) {
        layout.formulaWidth += termWidth(term, theme) + signWidth(term, theme);
    }
    const double inner = width - 2 * sideMargin;
    const double besideScale = std::min(1.0, (inner - leastTextWidth - sideMargin) / layout.formulaWidth);
    layout.stacked = besideScale < 0.75;
    layout.formulaScale = layout.stacked ? std::min(0.9, inner / layout.formulaWidth) : besideScale;
    const double room =
        layout.stacked ? inner : inner - layout.formulaWidth * layout.formulaScale - sideMargin;
    for (const int pixels : {16, 15, 14, 13}) {
        layout.whyPixels = pixels;
        layout.why = wrapped(theme.font(pixels), bar.why, room);
        layout.move = wrapped(theme.font(layout.movePixels()), bar.move, room);
        if (layout.textHeight() <= (layout.stacked ? 2 : 1) * resultHeight + 14) {
            break;
        }
    }
    return layout;
}

void paintFormula(QPainter& painter, const BarContent& bar, const Theme& theme) {
    constexpr double termHeight = 40;
    double x = 0;
    for (const BarContent::Term& term : bar.terms) {
        const QRectF pill(x, -termHeight / 2, termWidth(term, theme), termHeight);
        const QRectF sign(pill.topRight(), QSizeF(signWidth(term, theme), termHeight));
        paintPill(painter, pill, term.pill, theme, termPixels);
        paintText(painter, sign, Qt::AlignHCenter, term.sign,
                  theme.font(term.sign.size() > 1 ? signPixels : termPixels, QFont::Bold), theme.muted);
        x = sign.right();
    }
    paintPill(painter, {x, -resultHeight / 2, resultWidth(bar, theme), resultHeight}, bar.result, theme,
              resultPixels(bar), 9);
}

} // namespace

QString BarContent::formula() const {
    QStringList words;
    for (const Term& term : terms) {
        words << term.pill.text << term.sign;
    }
    return (words << result.text).join(u' ');
}

QString BarContent::text() const {
    return QStringList{formula(), why, move}.join(u'\n').trimmed();
}

BarContent barContent(const Findings& findings) {
    const Verdict& verdict = findings.verdict;
    const QString passage = passageSentence(findings);
    const QString second =
        marksSentence(findings) + u' ' + (passage.isEmpty() ? secondSentence(verdict) : passage);
    BarContent bar{{}, {resultWord(findings), toneOf(verdict.hit())}, whySentence(verdict), second.trimmed()};
    if (verdict.outcome == Outcome::Invalid) {
        bar.result.tone = verdict.concealed || verdict.lacksBox() ? Tone::Neutral : Tone::Warning;
    } else if (verdict.sphere) {
        bar.terms = sphereTerms(verdict);
    } else {
        for (const Axis axis : verdict.tested.list()) {
            bar.terms.push_back({axisPill(verdict, axis), QCoreApplication::translate("Bar", "AND")});
        }
        bar.terms.back().sign = QStringLiteral("=");
    }
    return bar;
}

double barHeight(const BarContent& bar, double width, const Theme& theme) {
    return layOut(bar, width, theme).height() + 2 * endMargin;
}

QRectF sentencesRect(const QRectF& rect, const BarContent& bar, const Theme& theme) {
    const Layout layout = layOut(bar, rect.width(), theme);
    return layout.stacked ? rect : rect.adjusted(layout.formulaRight() + 2, 0, 0, 0);
}

void paintBar(QPainter& painter, const QRectF& rect, const BarContent& bar, const Theme& theme) {
    const Layout layout = layOut(bar, rect.width(), theme);
    paintPanel(painter, rect, theme);
    const double top = rect.center().y() - layout.height() / 2;
    painter.save();
    painter.translate(rect.left() + sideMargin,
                      std::round(layout.stacked ? top + layout.formulaHeight() / 2 : rect.center().y()));
    painter.scale(layout.formulaScale, layout.formulaScale);
    if (!painter.hasClipping() || painter.clipBoundingRect().left() <= layout.formulaWidth) {
        paintFormula(painter, bar, theme);
    }
    painter.restore();

    QRectF line(rect.left() + sideMargin, top + layout.formulaHeight() + endMargin, 0, layout.lineHeight());
    if (!layout.stacked) {
        line.moveTo(std::round(line.left() + layout.formulaRight()),
                    rect.center().y() - layout.textHeight() / 2);
    }
    for (qsizetype index = 0; index < layout.why.size() + layout.move.size(); ++index) {
        const bool isWhy = index < layout.why.size();
        paintText(
            painter, line, Qt::AlignLeft, isWhy ? layout.why[index] : layout.move[index - layout.why.size()],
            theme.font(isWhy ? layout.whyPixels : layout.movePixels()), isWhy ? theme.text : theme.muted);
        line.translate(0, line.height());
    }
}

} // namespace hitscope
