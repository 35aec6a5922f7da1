#include "ui/lessons/handout/sheet.h"

#include "core/formats/translation.h"
#include "ui/figure/figure.h"
#include "ui/text/report.h"
#include "ui/text/sentences.h"

namespace hitscope {

namespace {

FigureOptions optionsSized(Layout layout, QSize size) {
    FigureOptions options;
    options.language = currentLanguage();
    options.layout = layout;
    options.size = size;
    return options;
}

SheetFigure sceneFigure(const QString& suffix, const Scene& scene, const Step& step, PageWidth width) {
    const bool isHidden = scene.disclosure == Disclosure::Hidden;
    const Verdict verdict = examine(scene).verdict;
    const int cards = static_cast<int>(verdict.terms.size());
    const bool isLine = verdict.tested.size() == 1;
    const int chart = scene[Role::A].previous || scene[Role::B].previous ? 110 : 0;
    const QSize view =
        width == PageWidth::Phone ? QSize(400, isLine ? 240 : 340) : QSize(560, isLine ? 260 : 380);
    const QSize full = width == PageWidth::Phone
                           ? QSize(400, view.height() + 150 + 150 * cards + chart)
                           : QSize(900, std::clamp(130 + 170 * cards, 380, 640) + chart);
    FigureOptions options = isHidden ? optionsSized(Layout::View, view) : optionsSized(Layout::Full, full);
    options.camera = scene.camera;
    options.highlight = step.highlight;
    options.sketch = step.sketchFor(scene);
    const Figure figure = Figure::plan(scene, options).orThrow();
    Captions captions = figure.captionsOf(0);
    if (isHidden && step.question->kind != Question::Kind::Prediction) {
        // The usual text asks whether they hit, which is not this step's question.
        captions.alt = oneLine(step.title);
    }
    return {suffix, figure.options(), figure.painting(paintingOf, figure.options()), captions};
}

SheetFigure exhibitFigure(const Step& step, PageWidth width) {
    const FigureOptions options = optionsSized(Layout::View, {width == PageWidth::Phone ? 400 : 560, 340});
    const Painting painting = [options, exhibit = *step.exhibit, scene = step.scene](QPainter& painter,
                                                                                     std::size_t /*frame*/) {
        paintExhibit(painter, QRectF({}, *options.size).adjusted(12, 10, -12, -10), exhibit, scene,
                     sliderStart, figureTheme(options));
    };
    return {QStringLiteral("-") + idOf(*step.exhibit),
            options,
            painting,
            {oneLine(step.title), exhibitCaption(*step.exhibit, step.scene, sliderStart), {}}};
}

void addScene(std::vector<SheetBlock>& blocks, const QString& suffix, const Scene& scene, const Step& step,
              PageWidth width) {
    blocks.emplace_back(sceneFigure(suffix, scene, step, width));
    blocks.emplace_back(pairInWords(scene));
    if (const auto wrong = step.wrongAnswerFor(scene)) {
        blocks.emplace_back(Text::tr("With the bug “%1”, the test says %2.")
                                .arg(nameOf(*step.bug), nameOf(*wrong ? Outcome::Hit : Outcome::Miss)));
    }
}

QString placeToAnswer(const Step& step) {
    const QString line = QStringLiteral("\\_").repeated(24);
    if (!step.question) {
        return step.task.empty()
                   ? QString()
                   : (step.solution ? Text::tr("**Your B:**") : Text::tr("**Your answer:**")) + u' ' + line;
    }
    if (step.question->kind == Question::Kind::Number) {
        return Text::tr("**Your answer:**") + u' ' + line;
    }
    QStringList boxes;
    for (const QString& choice : step.question->choiceTexts()) {
        boxes << QStringLiteral("☐ ") + markdownText(choice);
    }
    return boxes.join(step.question->kind == Question::Kind::Choice ? QStringLiteral("\n\n")
                                                                    : QString(3, QChar(0x2003)));
}

} // namespace

QString stepHeading(const Lesson& lesson, std::size_t index) {
    return QStringLiteral("## %1. %2").arg(QString::number(index + 1), lesson.steps[index].title);
}

std::vector<SheetBlock> posedBlocks(const Step& step, PageWidth width) {
    std::vector<SheetBlock> blocks{step.text.paper};
    if (step.exhibit && !step.question) {
        blocks.emplace_back(exhibitFigure(step, width));
    }
    if (!step.exhibit || !hasSlider(*step.exhibit) || step.question) {
        addScene(blocks, {}, step.posed(), step, width);
    }
    return blocks;
}

std::vector<SheetBlock> answerBlocks(const Step& step, PageWidth width) {
    std::vector<SheetBlock> blocks;
    if (step.question) {
        blocks.emplace_back(QStringLiteral("**%1**").arg(markdownText(step.question->answerText())));
    }
    if (!step.answer.paper.isEmpty()) {
        blocks.emplace_back(step.answer.paper);
    }
    if (step.question) {
        if (step.exhibit) {
            blocks.emplace_back(exhibitFigure(step, width));
        }
        blocks.emplace_back(sceneFigure({}, step.scene, step, width));
    } else if (step.solution) {
        blocks.emplace_back(Text::tr("One way to do it:"));
        addScene(blocks, QStringLiteral("-solved"), step.solved(), step, width);
    }
    return blocks;
}

std::vector<SheetBlock> printedStep(const Lesson& lesson, std::size_t index, Answers answers) {
    const Step& step = lesson.steps[index];
    // The answer to a question shows the same figure with its result, so a key poses the question in words.
    std::vector<SheetBlock> blocks = answers == Answers::Shown && step.question
                                         ? std::vector<SheetBlock>{step.text.paper, pairInWords(step.scene)}
                                         : posedBlocks(step, PageWidth::Desk);
    blocks.emplace(blocks.begin(), stepHeading(lesson, index));
    if (answers == Answers::Hidden || (step.question && step.question->kind == Question::Kind::Choice)) {
        blocks.emplace_back(placeToAnswer(step));
    }
    if (answers == Answers::Hidden) {
        return blocks;
    }
    if (const std::vector<SheetBlock> answer = answerBlocks(step, PageWidth::Desk); !answer.empty()) {
        blocks.emplace_back(Text::tr("### Answer"));
        blocks.insert(blocks.end(), answer.begin(), answer.end());
    }
    return blocks;
}

} // namespace hitscope
