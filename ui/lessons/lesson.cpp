#include "ui/lessons/lesson.h"

#include "core/formats/box_text.h"
#include "core/formats/files.h"
#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/scene/pair_report.h"
#include "ui/text/language.h"
#include "ui/text/report.h"

#include <QDir>

namespace hitscope {

namespace {

Result<Lesson> lessonAt(const QString& path, const QString& id) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes) {
        return bytes.problem();
    }
    Result<Lesson> lesson = readLesson(*bytes);
    if (!lesson) {
        return lesson.problem().at(path);
    }
    lesson->id = id;
    return lesson;
}

} // namespace

bool Step::holdsIn(const std::vector<Condition>& conditions, const Scene& attempt) const {
    return std::ranges::all_of(conditions, [&](const Condition& each) { return each.isMet(*this, attempt); });
}

std::optional<bool> Step::wrongAnswerFor(const Scene& attempt) const {
    const Verdict verdict = examine(attempt).verdict;
    const auto tests =
        bug ? variantsOf(*bug, verdict.tested, attempt.setup.touchInForce()) : std::vector<WrongTest>();
    // The classic bugs are all wrong ways to test two plain boxes.
    if (tests.empty() || !verdict.isJudged() || attempt[Role::A].shape || attempt[Role::B].shape) {
        return std::nullopt;
    }
    return tests.front()(attempt[Role::A].box, attempt[Role::B].box);
}

Sketch Step::sketchFor(const Scene& attempt) const {
    Sketch sketch{.ball = ball};
    if (guide) {
        sketch.phantoms = phantomsOf(*guide, attempt);
    }
    if (bug && wrongAnswerFor(attempt).has_value()) {
        std::ranges::copy(phantomsOf(*bug, attempt), std::back_inserter(sketch.phantoms));
    }
    return sketch;
}

Scene Step::posed() const {
    Scene result = scene;
    result.disclosure = question ? Disclosure::Hidden : Disclosure::Shown;
    return result;
}

Scene Step::solved() const {
    Scene result = scene;
    if (solution) {
        result[Role::B].setGeometry(solution->geometry());
        if (solution->filtering.isSet()) {
            result[Role::B].filtering = solution->filtering;
        }
        result.expect.reset();
    }
    return result;
}

const std::vector<Lesson>& course() {
    static const auto lessonsIn = [](const QString& folder) {
        std::vector<Lesson> all;
        // Files are named NUMBER-NAME.md. The name alone is the id, so progress survives a new order or
        // language.
        QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
        std::ranges::sort(files, {},
                          [](const QFileInfo& file) { return file.baseName().section(u'-', 0, 0).toInt(); });
        for (const QFileInfo& file : std::as_const(files)) {
            all.push_back(lessonAt(file.filePath(), file.baseName().section(u'-', 1)).orThrow());
        }
        return all;
    };
    if (currentLanguage() == Language::Japanese) {
        static const std::vector<Lesson> japanese = lessonsIn(QStringLiteral(":/lessons/course/ja"));
        return japanese;
    }
    static const std::vector<Lesson> english = lessonsIn(QStringLiteral(":/lessons/course"));
    return english;
}

Result<Lesson> loadLesson(const QString& nameOrPath) {
    for (std::size_t index = 0; index < course().size(); ++index) {
        if (nameOrPath == course()[index].id || nameOrPath == QString::number(index + 1)) {
            return course()[index];
        }
    }
    return lessonAt(nameOrPath, QFileInfo(nameOrPath).absoluteFilePath());
}

bool isLessonPath(const QString& path) {
    return QStringList{"md", "markdown"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString pairInWords(const Scene& scene) {
    const auto numbersOf = [&](Role role) {
        const Collider& collider = scene[role];
        QString text = colliderText(collider);
        // Bare numbers would not say which is which.
        if (!collider.shape && collider.box.form == Form::CornerSize &&
            !text.section(u' ', 0, 0).contains(u'=')) {
            QStringList fields;
            for (const Slot slot : bothSlots) {
                for (const Axis axis : collider.box.axes().list()) {
                    fields << QStringLiteral("%1=%2").arg(fieldId(Field{axis, slot}),
                                                          numberText(collider.box[{axis, slot}]));
                }
            }
            text = (fields << text.section(u' ', 1)).join(u' ').trimmed();
        }
        return text;
    };
    const Setup& setup = scene.setup;
    return Text::tr("A is `%1` and B is `%2`.").arg(numbersOf(Role::A), numbersOf(Role::B)) + u' ' +
           (!setup.rule->isExact()      ? Text::tr("Rule: %1").arg(markdownText(setupText(setup)))
            : setup.touch == Touch::Hit ? Text::tr("Touching counts.")
                                        : Text::tr("Touching misses."));
}

} // namespace hitscope
