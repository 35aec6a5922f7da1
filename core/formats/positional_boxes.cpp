#include "core/formats/printed_box.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

namespace hitscope::printed {

namespace {

struct Spelling {
    /// The pattern's captures, joined by commas, are the box's numbers. In it, # stands for a number.
    const char* pattern;
    Form form;
    qsizetype count;
    Printer printer;
};

// Where two spellings match the same text, the earlier one wins.
constexpr std::array spellings{
    Spelling{R"(\bAABB\[([^\]]*+)\]\s*->\s*\[([^\]]*+)\])", Form::MinMax, 6, {"Minecraft AABB", "float64"}},
    Spelling{R"(\bAABB\(([^()]*+)\))", Form::CornerSize, 6, {"Godot AABB", "godot-aabb"}},
    Spelling{R"(\bRect2\(([^()]*+)\))", Form::CornerSize, 4, {"Godot Rect2", "godot-rect2"}},
    Spelling{R"(\bQRect\((#),(#)\s+(#)x(#)\))", Form::CornerSize, 4, {"QRect", "qt-rect"}},
    Spelling{
        R"(\bQRectF\((#),(#)\s+(#)x(#)\))", Form::CornerSize, 4, {"QRectF", "qt-rectf", Rounding::SixDigits}},
    Spelling{R"(\bQRect\(([^()]*+)\))", Form::CornerSize, 4, {"QRect", "qt-rect"}},
    Spelling{R"(\bQRectF\(([^()]*+)\))", Form::CornerSize, 4, {"QRectF", "qt-rectf"}},
    Spelling{R"((?:<rect|\bRect)\(([^():=]*+)\))", Form::CornerSize, 4, {"pygame Rect", "pygame-rect"}},
    Spelling{R"((?<![\w.+-])(#, #, #)\s+-\s+(#, #, #)(?![\w]|, (?!#, #, #\s+-\s)#(?![\w:])))",
             Form::CornerSize,
             6,
             {"Godot 3 AABB", "godot-aabb"}},
};

const std::vector<QRegularExpression>& compiledSpellings() {
    static const auto compiled = [] {
        std::vector<QRegularExpression> all;
        all.reserve(spellings.size());
        for (const Spelling& spelling : spellings) {
            all.emplace_back(QString(spelling.pattern).replace(u'#', numberPattern()));
        }
        return all;
    }();
    return compiled;
}

} // namespace

std::vector<Found> findPositionalBoxes(const QString& text) {
    std::vector<Found> found;
    QString unclaimed = text;
    for (std::size_t index = 0; index < spellings.size(); ++index) {
        const Spelling& spelling = spellings[index];
        for (const QRegularExpressionMatch& match :
             compiledSpellings()[index].globalMatch(QString(unclaimed))) {
            const QString list = match.capturedTexts().mid(1).join(QStringLiteral(", "));
            const QStringList numbers =
                splitList(list, {spelling.count, spelling.count}, DecimalComma::Possible);
            found.push_back({match.capturedStart(), match.capturedEnd(),
                             makeBox(spelling.form, numbers, spelling.printer)});
            unclaimed.replace(match.capturedStart(), match.capturedLength(),
                              QString(match.capturedLength(), u'~'));
        }
    }
    // An index, as in hitRects[0], starts no box.
    static const QRegularExpression begun(
        QString(
            R"((?:(?:\b\w*(?:AABB|Rect)\w*|<rect)[(\[](?!\d+[\])])\s*[-\d]|(?<![\w.+-])#, #, #\s+-\s+#, #, #).*)")
            .replace(u'#', numberPattern()));
    if (const QRegularExpressionMatch cut = begun.match(unclaimed); cut.hasMatch()) {
        throw Problem{Text::tr("“%1” starts like a box, but is cut short or of a kind that is not known")
                          .arg(excerpt(text.mid(cut.capturedStart(), cut.capturedLength())))};
    }
    return found;
}

} // namespace hitscope::printed
