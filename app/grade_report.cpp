#include "app/grade_report.h"

#include "app/console.h"
#include "core/formats/translation.h"
#include "ui/lessons/programs/grade_text.h"

#include <QRegularExpression>

namespace hitscope {

namespace {

JsonObject counterexampleJson(const Grade& grade) {
    const Scene& scene = *grade.marking.result.counterexample;
    JsonObject example;
    JsonObject names;
    for (const Role role : bothRoles) {
        std::vector<double> numbers;
        for (const Slot slot : bothSlots) {
            for (const Axis axis : allAxes) {
                numbers.push_back(scene[role].box[{axis, slot}]);
            }
        }
        example.add(idOf(role), Json::list(numbers));
        JsonObject own;
        for (const auto& [name, value] : ownNames(grade, role)) {
            own.add(name.toStdString(), value);
        }
        names.add(idOf(role), own);
    }
    return example.add("expected", scene.expect == Outcome::Hit).add("names", names);
}

QString outcomeWord(const GradedFile& each) {
    return !each.grade     ? QStringLiteral("error")
           : each.agrees() ? QStringLiteral("agrees")
                           : QStringLiteral("wrong");
}

QString remarkOn(const GradedFile& each) {
    return each.grade ? gradeRemark(*each.grade) : each.grade.problem().at({}).text();
}

/// A program's message or a file's name could otherwise break a row, or send commands to the terminal.
QString onOneRow(QString text) {
    static const QRegularExpression control(R"(\p{Cc})");
    return text.replace(control, QStringLiteral(" "));
}

/// A spreadsheet takes a cell that starts with one of = + - @ for a formula, unless an apostrophe comes
/// first.
QString csvCell(QString text) {
    static const QRegularExpression formula(R"(^(\s*[=+\-@＝＋－＠]|[\t\r\n]))");
    static const QRegularExpression special(R"([",;\t\r\n])");
    text = text.contains(formula) ? u'\'' + text : text;
    return text.contains(special) ? u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"' : text;
}

} // namespace

JsonObject gradeJson(const Grade& grade) {
    const auto& [convention, touch, result, reads, sizes] = grade.marking;
    JsonObject json;
    json.add("agrees", grade.marking.agrees()).add("cases", result.cases);
    if (result.counterexample) {
        json.add("counterexample", counterexampleJson(grade)).add("bug", result.bug);
    }
    json.add("wrong", result.wrong)
        .add("function", grade.function.isEmpty() ? Json(nullptr) : Json(grade.function))
        .add("axes", axesId(convention.axes))
        .add("touch", touch)
        .add("shape", convention.shape)
        .add("form", convention.form);
    if (result.symptom == Symptom::EmptyBoxesDiffer) {
        json.add("emptyBoxesDiffer", true);
    }
    if (grade.rightOtherwise) {
        json.add("agreesWith", Json::list(flagsToAgree(grade)));
    }
    if (!grade.notes.empty()) {
        json.add("notes", Json::list(grade.notes));
    }
    if (grade.extras) {
        json.add("fractions", grade.extras->fractions).add("negativeSizes", grade.extras->negativeSizes);
    }
    return json;
}

QString gradeListJson(const std::vector<GradedFile>& files) {
    const auto entry = [](const GradedFile& each) {
        JsonObject json;
        json.add("file", each.file);
        return Json(each.grade ? json.addAll(gradeJson(*each.grade))
                               : json.add("agrees", nullptr).add("error", remarkOn(each)));
    };
    return Json::indentedList(files, entry, 0).text();
}

QString gradeTable(const std::vector<GradedFile>& files) {
    std::vector<QStringList> rows{
        {Text::tr("File"), Text::tr("Result"), Text::tr("Checked as"), Text::tr("Remark")}};
    for (const GradedFile& each : files) {
        rows.push_back({onOneRow(each.file), outcomeWord(each),
                        each.grade ? settingsText(each.grade->marking) : QString(),
                        onOneRow(remarkOn(each))});
    }
    const auto agreeing = std::ranges::count_if(files, &GradedFile::agrees);
    const auto ran =
        std::ranges::count_if(files, [](const GradedFile& each) { return static_cast<bool>(each.grade); });
    return alignedTable(rows) + "\n\n" +
           Text::tr("Agree: %1. Wrong: %2. Could not be run: %3.")
               .arg(agreeing)
               .arg(ran - agreeing)
               .arg(std::ssize(files) - ran);
}

QString gradeCsv(const std::vector<GradedFile>& files) {
    const QStringList header{"file", "result", "function", "axes", "touch",          "shape",
                             "form", "cases",  "wrong",    "bug",  "counterexample", "remark"};
    QStringList lines{header.join(u',')};
    for (const GradedFile& each : files) {
        QStringList cells{each.file, outcomeWord(each)};
        if (each.grade) {
            const auto& [convention, touch, result, reads, sizes] = each.grade->marking;
            const std::optional<Scene>& scene = result.counterexample;
            cells << each.grade->function << QString::fromStdString(axesId(convention.axes)) << idOf(touch)
                  << idOf(convention.shape) << idOf(convention.form) << QString::number(result.cases)
                  << QString::number(result.wrong) << (result.bug ? idOf(*result.bug) : "")
                  << (scene ? QStringLiteral("A: %1 B: %2")
                                  .arg(caseText(*scene, Role::A), caseText(*scene, Role::B))
                            : QString());
        }
        cells.resize(header.size() - 1);
        cells << remarkOn(each);
        std::ranges::transform(cells, cells.begin(), csvCell);
        lines << cells.join(u',');
    }
    return lines.join(u'\n');
}

} // namespace hitscope
