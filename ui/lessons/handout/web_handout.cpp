#include "core/formats/files.h"
#include "core/formats/json_writer.h"
#include "core/formats/translation.h"
#include "ui/lessons/handout/sheet.h"
#include "ui/lessons/handout/task_grid.h"
#include "ui/lessons/markdown.h"

#include <QDir>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QUrl>

namespace hitscope {

namespace {

class WebPage {
public:
    WebPage(const Lesson& lesson, Answers answers) : m_lesson(lesson), m_answers(answers) {}

    QString html() const {
        QString body = prose("# " + m_lesson.title) + prose(m_lesson.summary.paper);
        for (std::size_t index = 0; index < m_lesson.steps.size(); ++index) {
            body += section(index);
        }
        const Json words = JsonObject()
                               .add("right", Text::tr("✓ Right."))
                               .add("wrong", Text::tr("✗ Not quite."))
                               .add("again", Text::tr("✗ Not there yet. Try another place."))
                               .add("number", Text::tr("Type a number."))
                               .add("grid", Text::tr("Type a number from %1 to %2, in steps of %3."))
                               .add("score", Text::tr("Your score: %1 of %2"));
        return QStringLiteral(R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>
%3</style>
</head>
<body>
<main data-words="%4">
%5<p id="score" role="status"></p>
</main>
<script>
%6</script>
</body>
</html>
)")
            .arg(idOf(currentLanguage()), m_lesson.title.toHtmlEscaped(), pagePart("handout.css"),
                 words.text().toHtmlEscaped(), body, pagePart("handout.js"));
    }

private:
    static QString pagePart(const char* name) {
        return readFile(QStringLiteral(":/lessons/handout/page/") + name).orThrow();
    }

    /// The page is one file that needs no network, so it holds the images that lie beside the lesson.
    QString imageUrl(const QUrl& url) const {
        const QString path = QFileInfo(m_lesson.id).dir().filePath(url.path());
        const QMimeType type = QMimeDatabase().mimeTypeForFile(path);
        return url.isRelative() && type.name().startsWith(u"image/") && QFileInfo::exists(path)
                   ? "data:" + type.name() + ";base64," + readFile(path).orThrow().toBase64()
                   : QString();
    }

    QString prose(const QString& markdown) const {
        static const QRegularExpression unsafeLink(R"( href="(?!https?:|mailto:)[^"]*"(?=[^<>]*>))");
        static const QRegularExpression image(R"re(<img src="([^"]*)" alt="([^"]*)"[^>]*>)re");
        static const QRegularExpression faultyLine(R"(^(<pre><code[^>]*>|)([^<\n]*//[^<\n]*✗[^<\n]*)$)",
                                                   QRegularExpression::MultilineOption);
        QString html =
            htmlOfMarkdown(markdown).remove(unsafeLink).replace(faultyLine, R"(\1<mark>\2</mark>)");
        for (auto found = image.match(html); found.hasMatch();
             found = image.match(html, found.capturedStart() + 1)) {
            const QString url = imageUrl(QUrl(found.captured(1)));
            html.replace(found.capturedStart(), found.capturedLength(),
                         url.isEmpty()
                             ? Text::tr("[Image left out: %1]")
                                   .arg((found.captured(2) + u' ' + found.captured(1)).trimmed())
                             : QStringLiteral(R"(<img src="%1" alt="%2">)").arg(url, found.captured(2)));
        }
        return html;
    }

    /// Each figure is there twice, and the style sheet shows the one that suits the screen.
    QString blocksHtml(const std::vector<SheetBlock>& desk, const std::vector<SheetBlock>& phone) const {
        const auto drawn = [](const SheetBlock& block, const char* name) {
            SheetFigure figure = std::get<SheetFigure>(block);
            figure.captions.embedded = {};
            return QStringLiteral("<figure class=\"%1\">%2</figure>\n")
                .arg(name, QString(figure.svg()).section(u'\n', 1));
        };
        QString html;
        for (std::size_t index = 0; index < desk.size(); ++index) {
            const auto* text = std::get_if<QString>(&desk[index]);
            html += text ? prose(*text) : drawn(desk[index], "desk") + drawn(phone[index], "phone");
        }
        return html;
    }

    static QString numberField(const QString& name) {
        // A field of type "number" would refuse a decimal comma, and a phone's number pad has no minus sign.
        return QStringLiteral(R"(<label>%1 <input size="6" autocomplete="off"></label>)")
            .arg(name.toHtmlEscaped());
    }

    /// The step's form, whose data attribute holds what the script needs to check an answer.
    static QString formOf(const Step& step) {
        JsonObject key;
        QString controls;
        if (step.question && step.question->kind == Question::Kind::Number) {
            key.add("number", step.question->number).add("tolerance", step.question->tolerance());
            controls = numberField(Text::tr("Your answer:"));
        } else if (step.question) {
            key.add("choice", step.question->rightChoice);
            for (const QString& choice : step.question->choiceTexts()) {
                controls +=
                    QStringLiteral(R"(<button type="button">%1</button>)").arg(choice.toHtmlEscaped());
            }
        } else if (const std::optional<TaskGrid> grid = taskGridOf(step)) {
            const auto range = [](const TaskGrid::Range& each) {
                return JsonObject().add("first", each.first).add("count", each.count);
            };
            key.add("step", grid->step)
                .add("ranges", Json::list(grid->ranges, range))
                .add("solves", QString(grid->solves));
            controls = "<strong>" + Text::tr("Your B:") + "</strong>";
            std::ranges::for_each(grid->ranges,
                                  [&](const TaskGrid::Range& each) { controls += numberField(each.name); });
        } else {
            return {};
        }
        if (controls.contains(u"<input")) {
            controls += "<button>" + Text::tr("Check") + "</button>";
        }
        return QStringLiteral("<form class=\"%1\" data-key=\"%2\">%3<output></output></form>\n")
            .arg(step.question && step.question->kind == Question::Kind::Choice ? "choices" : "",
                 Json(key).text().toHtmlEscaped(), controls);
    }

    QString section(std::size_t index) const {
        const Step& step = m_lesson.steps[index];
        QString html = "<section>\n" + prose(stepHeading(m_lesson, index)) +
                       blocksHtml(posedBlocks(step, PageWidth::Desk), posedBlocks(step, PageWidth::Phone));
        if (m_answers == Answers::Hidden) {
            html += formOf(step);
        }
        if (const std::vector<SheetBlock> answer = answerBlocks(step, PageWidth::Desk); !answer.empty()) {
            html += QStringLiteral("<details%1><summary>%2</summary>\n%3</details>\n")
                        .arg(m_answers == Answers::Shown ? " open" : "", Text::tr("Answer"),
                             blocksHtml(answer, answerBlocks(step, PageWidth::Phone)));
        }
        return html + "</section>\n";
    }

    const Lesson& m_lesson;
    Answers m_answers;
};

} // namespace

QByteArray webHandout(const Lesson& lesson, Answers answers) {
    return WebPage(lesson, answers).html().toUtf8();
}

} // namespace hitscope
