#pragma once

#include "ui/figure/encoders.h"
#include "ui/lessons/handout/handout.h"

#include <variant>

// What a handout holds, whatever its format. These functions throw a Problem on failure.

namespace hitscope {

/// The width that a handout's figures are laid out for.
enum class PageWidth { Desk, Phone };

struct SheetFigure {
    /// What follows the step's number in the name of its file.
    QString suffix;
    FigureOptions options;
    Painting painting;
    Captions captions;

    QByteArray svg() const { return encodeSvg(painting, options, captions); }
};

/// A text is Markdown.
using SheetBlock = std::variant<QString, SheetFigure>;

/// "## 2. One false axis".
QString stepHeading(const Lesson& lesson, std::size_t index);
/// What a step shows before it is answered.
std::vector<SheetBlock> posedBlocks(const Step& step, PageWidth width);
/// What a step holds back until it is answered, which may be nothing.
std::vector<SheetBlock> answerBlocks(const Step& step, PageWidth width);

/// Everything of a step that goes on paper: its heading, what it poses, and the answer or a place to write
/// it.
std::vector<SheetBlock> printedStep(const Lesson& lesson, std::size_t index, Answers answers);

/// Each file's path and bytes.
using HandoutFiles = std::vector<std::pair<QString, QByteArray>>;

HandoutFiles markdownHandout(const Lesson& lesson, Answers answers, const QString& path);
QByteArray pdfHandout(const Lesson& lesson, Answers answers);
QByteArray webHandout(const Lesson& lesson, Answers answers);

} // namespace hitscope
