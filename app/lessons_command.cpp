#include "app/commands.h"
#include "app/display.h"
#include "core/formats/translation.h"
#include "ui/lessons/handout.h"
#include "ui/text/language.h"

#include <QApplication>
#include <QFileInfo>

namespace hitscope {

namespace {

QString courseTable() {
    std::vector<QStringList> rows;
    for (const Lesson& lesson : course()) {
        rows.push_back({QString::number(rows.size() + 1), lesson.id,
                        Text::tr("%1 steps").arg(lesson.steps.size()), lesson.title + ". " + lesson.summary});
    }
    return alignedTable(rows);
}

QString stepTable(const Lesson& lesson) {
    std::vector<QStringList> rows;
    rows.reserve(lesson.steps.size());
    for (const Step& step : lesson.steps) {
        rows.push_back({QString::number(rows.size() + 1), step.title,
                        step.asksPrediction ? Text::tr("prediction")
                        : step.task.empty() ? QString()
                                            : Text::tr("task")});
    }
    return lesson.title + u'\n' + alignedTable(rows);
}

Status runLessons(const Arguments& arguments) {
    setLanguage(arguments.choice<Language>("lang").value_or(Language::English));
    const QStringList names = arguments.files();
    if (names.size() > 1 || (names.empty() && arguments.has("o"))) {
        throw Problem{Text::tr("give one lesson: its name, its number or a file")};
    }
    if (arguments.has("answers") && !arguments.has("o")) {
        Arguments::refuse("answers", Text::tr("it needs -o HANDOUT.md"));
    }
    if (names.empty()) {
        printResult(courseTable());
        return Status::Yes;
    }
    const Lesson lesson = loadLesson(names.front()).orThrow();
    if (!arguments.has("o")) {
        printResult(stepTable(lesson));
        return Status::Yes;
    }
    const QString path = arguments.value("o");
    if (!isLessonPath(path)) {
        throw Problem{Text::tr("the name must end in .md"), 0, path};
    }
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(lesson.id)) {
        throw Problem{Text::tr("the handout would replace the lesson itself"), 0, path};
    }
    const auto application = startWithoutDisplay();
    if (const Failure failure =
            writeHandout(lesson, path, arguments.has("answers") ? Answers::Shown : Answers::Hidden)) {
        throw Problem(*failure);
    }
    return Status::Yes;
}

} // namespace

Command lessonsCommand() {
    return {"lessons",
            "[LESSON]",
            Text::tr("List the lessons, or check one and list its steps"),
            {{"o", "HANDOUT.md", Text::tr("Write it as Markdown, with SVG figures beside it")},
             {"lang", "en|ja", Text::tr("The language of the lessons")},
             {"answers", "", Text::tr("Put the answers in the handout")}},
            runLessons};
}

} // namespace hitscope
