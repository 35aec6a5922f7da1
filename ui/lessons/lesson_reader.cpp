#include "core/formats/box_text.h"
#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"
#include "ui/lessons/lesson.h"
#include "ui/lessons/quantities.h"
#include "ui/text/sentences.h"

#include <QRegularExpression>

namespace hitscope {

namespace {

class LessonReader {
public:
    explicit LessonReader(const QByteArray& bytes)
        : m_lines(QString::fromUtf8(toPlainUtf8(bytes)).split(u'\n')) {}

    Lesson read() {
        static const QRegularExpression heading(R"(^ {0,3}(#{1,3})[ \t]+(.*\S)\s*$)");
        static const QRegularExpression fence(R"(^ {0,3}(`{3,}|~{3,})\s*([^\s`]*)[^`]*$)");
        while (m_next < m_lines.size()) {
            const QString line = m_lines[m_next++];
            const QRegularExpressionMatch title = heading.match(line);
            if (const QRegularExpressionMatch opening = fence.match(line); opening.hasMatch()) {
                readFence(line, opening.captured(1), opening.captured(2).toLower());
            } else if (title.capturedLength(1) == 1 && m_lesson.title.isEmpty()) {
                m_lesson.title = title.captured(2);
            } else if (title.capturedLength(1) == 2) {
                beginStep(title.captured(2));
            } else if (title.capturedLength(1) == 3 &&
                       title.captured(2).compare(u"answer", Qt::CaseInsensitive) == 0) {
                m_text = &step().answer;
            } else {
                append(line + u'\n');
            }
        }
        if (m_lesson.title.isEmpty()) {
            throw Problem{Text::tr("a lesson needs a title: a line that starts with “# ”"), 1};
        }
        if (m_lesson.steps.empty()) {
            throw Problem{Text::tr("a lesson needs a step: a line that starts with “## ”"), 1};
        }
        endStep();
        trim(m_lesson.summary);
        return m_lesson;
    }

private:
    /// Throws a Problem about the line last read.
    [[noreturn]] void refuse(const QString& cause) const { throw Problem{cause, m_next}; }

    void append(const QString& markdown) {
        m_text->screen += markdown;
        m_text->paper += markdown;
    }

    static void trim(Prose& prose) { prose = {prose.screen.trimmed(), prose.paper.trimmed()}; }

    Step& step() {
        if (m_lesson.steps.empty()) {
            refuse(Text::tr("this belongs in a step, after a line that starts with “## ”"));
        }
        return m_lesson.steps.back();
    }

    void beginStep(const QString& title) {
        Step next;
        next.title = title;
        if (!m_lesson.steps.empty()) {
            endStep();
            next.scene = step().scene;
            next.ball = step().ball;
        }
        m_lesson.steps.push_back(next);
        m_text = &step().text;
        m_keyLines = {{"", m_next}};
        m_choices.clear();
    }

    void endStep() {
        Step& done = step();
        const auto refuseAt = [&](const char* key, const QString& cause) {
            throw Problem{cause, m_keyLines.value(key)};
        };
        trim(done.text);
        trim(done.answer);
        if (done.scene.boxes.empty()) {
            refuseAt("", Text::tr("the first step needs a scene, in a block that starts with ```hitscope"));
        }
        const auto has = [&](const char* key) { return m_keyLines.contains(key); };
        if (std::ranges::count_if(std::array{"predict", "number", "choice", "task"}, has) > 1) {
            refuseAt(has("task")     ? "task"
                     : has("number") ? "number"
                                     : "choice",
                     Text::tr("a step can have only one of predict, number:, choice: and task:"));
        }
        if (has("predict")) {
            done.question = Question::prediction(examine(done.scene).verdict.hit());
        } else if (has("number") || has("choice")) {
            const Result<Question> question =
                has("number") ? numberQuestion(m_number, done.scene) : choiceQuestion();
            if (!question) {
                refuseAt(has("number") ? "number" : "choice", question.problem().cause);
            }
            done.question = *question;
        }
        // A task without a solution is done by changing the settings, so their bar must be shown.
        done.needsSettings = done.needsSettings || (!done.task.empty() && !done.solution);
        if (done.solution && done.task.empty()) {
            refuseAt("solution", Text::tr("a solution needs a task"));
        }
        if (!done.bug && std::ranges::count(done.task, Condition::Kind::Fooled, &Condition::kind) > 0) {
            refuseAt("task", Text::tr("“fooled” needs a bug"));
        }
        if (done.isSolvedBy(done.scene)) {
            refuseAt("task", Text::tr("the step's starting scene already solves this task"));
        }
        if (done.solution && !done.isSolvedBy(done.solved())) {
            refuseAt("solution", Text::tr("this box does not do the task"));
        }
    }

    Result<Question> choiceQuestion() {
        Question question{Question::Kind::Choice};
        int rightCount = 0;
        for (const auto& [text, conditions] : m_choices) {
            if (conditions && step().holdsIn(*conditions, step().scene)) {
                question.rightChoice = question.choices.size();
                ++rightCount;
            }
            question.choices << text;
        }
        if (question.choices.size() < 2 || rightCount != 1) {
            return Problem{
                Text::tr("a question needs two or more choices, and exactly one that is right. Choices: %1. "
                         "Right in this scene: %2")
                    .arg(question.choices.size())
                    .arg(rightCount)};
        }
        return question;
    }

    void readFence(const QString& opening, const QString& marker, const QString& kind) {
        const int start = m_next;
        const auto closes = [&](const QString& line) {
            return line.trimmed().startsWith(marker) &&
                   line.trimmed().count(marker.front()) == line.trimmed().size();
        };
        const auto end =
            static_cast<int>(std::find_if(m_lines.begin() + start, m_lines.end(), closes) - m_lines.begin());
        if (end == m_lines.size()) {
            refuse(Text::tr("this block is never closed"));
        }
        const QString content = m_lines.mid(start, end - start).join(u'\n');
        if (kind == u"hitscope") {
            readStepScene(content);
        } else if (kind == u"step") {
            while (m_next < end) {
                readSetting(m_lines[m_next++].trimmed());
            }
        } else if (kind == u"on-screen" || kind == u"on-paper") {
            (kind == u"on-screen" ? m_text->screen : m_text->paper) += content + u'\n';
        } else {
            append(QStringList{opening, content, m_lines[end], QString()}.join(u'\n'));
        }
        m_next = end + 1;
    }

    void noteKey(const QString& key) {
        step();
        if (m_keyLines.contains(key)) {
            refuse(Text::tr("this step has a %1 already").arg(key));
        }
        m_keyLines[key] = m_next;
    }

    void readStepScene(const QString& content) {
        const Result<Scene> scene = readScene(content.toUtf8());
        if (!scene) {
            throw Problem{scene.problem().cause, m_next + scene.problem().line};
        }
        step().scene = *scene;
        step().ball = m_keyLines.contains("ball") ? step().ball : std::nullopt;
        noteKey(QStringLiteral("scene"));
        if (const Verdict verdict = examine(*scene).verdict;
            scene->expect && scene->expect != verdict.outcome) {
            refuse(Text::tr("the scene expects “%1”, but the answer is “%2”. %3")
                       .arg(idOf(*scene->expect), idOf(verdict.outcome), whySentence(verdict, Digits::All)));
        }
    }

    template <class Enum>
    Enum choice(const QString& text) const {
        const auto value = fromId<Enum>(text.toLower().toStdString());
        if (!value) {
            refuse(
                Text::tr("“%1” is not one of %2").arg(excerpt(text), QString::fromStdString(idList<Enum>())));
        }
        return *value;
    }

    void readSetting(const QString& line) {
        const QString key = line.section(u':', 0, 0).trimmed().toLower();
        const QString value = line.section(u':', 1).trimmed();
        if (line.isEmpty()) {
            return;
        }
        if (key == u"choice") {
            return readChoice(value);
        }
        if (key == u"settings" && value.isEmpty()) {
            step().needsSettings = true;
        } else if (key == u"number") {
            m_number = value;
        } else if (key == u"task") {
            step().task = conditionsIn(value);
        } else if (key == u"solution") {
            const Result<TextBox> read = readOneBox(value);
            if (!read || !isFinite(boundingBox(read->geometry))) {
                refuse(read ? Text::tr("a solution is one finite shape") : read.problem().cause);
            }
            step().solution = read->collider();
        } else if (key == u"ball") {
            step().ball = choice<Role>(value);
        } else if (key == u"draw") {
            step().guide = choice<Guide>(value);
        } else if (key == u"show") {
            step().exhibit = choice<Exhibit>(value);
        } else if (key == u"bug") {
            step().bug = choice<Bug>(value);
        } else if (key == u"highlight") {
            step().highlight = choice<TermId>(value);
        } else if (key != u"predict" || !value.isEmpty()) {
            refuse(Text::tr(
                       "“%1” is not one of predict, number:, choice:, task:, solution:, show:, draw:, bug:, "
                       "highlight:, ball:, settings")
                       .arg(excerpt(line)));
        }
        noteKey(key);
    }

    void readChoice(const QString& value) {
        const qsizetype arrow = value.lastIndexOf(u"=>");
        const QString when = arrow < 0 ? QString() : value.mid(arrow + 2).trimmed().toLower();
        m_choices.push_back({(arrow < 0 ? value : value.left(arrow)).trimmed(),
                             arrow < 0          ? std::nullopt
                             : when == u"right" ? std::optional(std::vector<Condition>())
                                                : conditionsIn(when)});
        if (m_choices.back().text.isEmpty()) {
            refuse(Text::tr("a choice needs a text"));
        }
        if (m_choices.size() == 1) {
            noteKey(QStringLiteral("choice"));
        }
    }

    std::vector<Condition> conditionsIn(const QString& list) const {
        const Result<std::vector<Condition>> conditions = readConditions(list);
        if (!conditions) {
            refuse(conditions.problem().cause);
        }
        return *conditions;
    }

    QStringList m_lines;
    /// The index of the next line, which is also the number of the line last read.
    int m_next = 0;
    Lesson m_lesson;
    /// The text that lines of prose are appended to: the summary, or a step's text or answer.
    Prose* m_text = &m_lesson.summary;
    /// The current step's question is worked out at its end, when its scene is known.
    QString m_number;
    struct Choice {
        QString text;
        /// The choice is right if all of these hold. If they are unset, it is wrong.
        std::optional<std::vector<Condition>> conditions;
    };
    std::vector<Choice> m_choices;
    /// The line of each setting of the current step, and under "" that of its heading.
    QHash<QString, int> m_keyLines;
};

} // namespace

Result<Lesson> readLesson(const QByteArray& bytes) {
    return attempt([&] { return LessonReader(bytes).read(); });
}

} // namespace hitscope
