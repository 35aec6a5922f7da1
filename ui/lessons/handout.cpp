#include "ui/lessons/handout.h"

#include "core/formats/box_text.h"
#include "core/formats/files.h"
#include "core/formats/translation.h"
#include "ui/figure/encoders.h"
#include "ui/figure/figure.h"
#include "ui/text/report.h"
#include "ui/text/sentences.h"

#include <QDir>
#include <QUrl>

namespace hitscope {

namespace {

class Handout {
public:
    Handout(const QString& path, Answers answers) : m_file(path), m_answers(answers) {}

    void write(const Lesson& lesson) {
        m_blocks << "# " + lesson.title << lesson.summary;
        for (const Step& step : lesson.steps) {
            addStep(step);
        }
        m_blocks.removeAll(QString());
        m_files.emplace_back(m_file.filePath(), (m_blocks.join(QStringLiteral("\n\n")) + u'\n').toUtf8());
        for (const auto& [path, bytes] : m_files) {
            if (const Failure failure = writeFile(path, bytes)) {
                throw Problem(*failure);
            }
        }
    }

private:
    void addImage(const QString& suffix, const QString& alt, const QByteArray& svg) {
        const QString name =
            QStringLiteral("%1-%2%3.svg").arg(m_file.completeBaseName(), QString::number(m_step), suffix);
        m_files.emplace_back(m_file.dir().filePath(name), svg);
        m_blocks << QStringLiteral("![%1](%2)").arg(markdownText(alt), QUrl::toPercentEncoding(name));
    }

    void addScene(const QString& suffix, Scene scene, const Step& step, Disclosure disclosure) {
        scene.disclosure = disclosure;
        const bool answerHidden = disclosure == Disclosure::Hidden;
        FigureOptions options;
        options.language = currentLanguage();
        options.layout = answerHidden ? Layout::View : Layout::Full;
        options.size = answerHidden ? QSize(560, 420) : QSize(960, 600);
        options.camera = scene.camera;
        options.highlight = step.highlight;

        const Figure figure = Figure::plan(scene, options).orThrow();
        const Failure failure = figure.encode(paintingOf, [&](std::size_t /*file*/, const QByteArray& svg) {
            addImage(suffix, figure.altText(), svg);
            return Failure();
        });
        if (failure) {
            throw Problem(*failure);
        }
        m_blocks << Text::tr("A is `%1` and B is `%2`. Rule: %3.")
                        .arg(colliderText(scene[Role::A]), colliderText(scene[Role::B]),
                             setupText(scene.setup));
    }

    void addExhibit(const Step& step) {
        FigureOptions options;
        options.language = currentLanguage();
        options.layout = Layout::View;
        options.size = QSize(560, 340);
        const QString caption = exhibitCaption(*step.exhibit, step.scene, sliderStart);
        const Painting painting = [&](QPainter& painter, std::size_t /*frame*/) {
            paintExhibit(painter, QRectF({}, *options.size).adjusted(12, 10, -12, -10), *step.exhibit,
                         step.scene, sliderStart, figureTheme(options));
        };
        addImage(QStringLiteral("-") + idOf(*step.exhibit), caption,
                 encodeSvg(painting, options, {oneLine(step.title), caption, {}}));
    }

    void addStep(const Step& step) {
        const bool answerHidden = step.asksPrediction && m_answers == Answers::Hidden;
        m_blocks << QStringLiteral("## %1. %2").arg(QString::number(++m_step), step.title) << step.text;
        if (step.exhibit && !answerHidden) {
            addExhibit(step);
        }
        if (!step.exhibit || !hasSlider(*step.exhibit) || answerHidden) {
            addScene({}, step.scene, step, answerHidden ? Disclosure::Hidden : Disclosure::Shown);
        }
        if (const auto wrong = step.wrongAnswerFor(step.scene); wrong && !answerHidden) {
            m_blocks << Text::tr("With the bug “%1”, the test says %2.")
                            .arg(nameOf(*step.bug), nameOf(*wrong ? Outcome::Hit : Outcome::Miss));
        }
        if (m_answers == Answers::Hidden) {
            if (step.asksPrediction || !step.task.empty()) {
                m_blocks << (step.asksPrediction ? Text::tr("**Hit or no hit?**") : Text::tr("**Your B:**")) +
                                u' ' + QStringLiteral("\\_").repeated(24);
            }
            return;
        }
        if (step.asksPrediction || step.solution || !step.answer.isEmpty()) {
            m_blocks << Text::tr("### Answer");
        }
        if (step.asksPrediction) {
            m_blocks << QStringLiteral("**%1.**").arg(nameOf(examine(step.scene).verdict.outcome));
        }
        m_blocks << step.answer;
        if (step.solution) {
            addScene(QStringLiteral("-solved"), step.solved(), step, Disclosure::Shown);
        }
    }

    QFileInfo m_file;
    Answers m_answers;
    int m_step = 0;
    QStringList m_blocks;
    /// Nothing is written until every figure has been drawn.
    std::vector<std::pair<QString, QByteArray>> m_files;
};

} // namespace

Failure writeHandout(const Lesson& lesson, const QString& path, Answers answers) {
    try {
        Handout(path, answers).write(lesson);
    } catch (const Problem& problem) {
        return problem;
    }
    return std::nullopt;
}

} // namespace hitscope
