#include "ui/lessons/programs/program.h"

#include "core/formats/box_text.h"
#include "core/formats/files.h"
#include "core/formats/translation.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace hitscope {

namespace {

constexpr qsizetype longestMessage = 200;

QString& hostPath() {
    static QString path;
    return path;
}

QString interpreterAmong(const QStringList& names, const char* language) {
    for (const QString& name : names) {
        if (const QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    throw Problem{Text::tr("%1 is not installed: none of %2 is on the PATH")
                      .arg(language, names.join(QStringLiteral(", ")))};
}

QStringList harnessCommand(Runtime runtime) {
    const auto harness = [](const char* suffix) {
        return QString(readFile(QStringLiteral(":/lessons/programs/harness/harness.") + suffix).orThrow());
    };
    if (runtime == Runtime::Python) {
        return {interpreterAmong({"python3", "python", "py"}, "Python"), "-B", "-c", harness("py")};
    }
    if (runtime == Runtime::Lua) {
        // The harness starts with a comment, which Lua 5.4 would take for an option.
        return {interpreterAmong({"lua5.4", "lua5.3", "lua5.2", "luajit", "lua"}, "Lua"), "-e",
                u'\n' + harness("lua")};
    }
    return {hostPath().isEmpty() ? QCoreApplication::applicationFilePath() : hostPath(),
            Program::hostCommand};
}

/// Lua has no reader for JSON, so it gets its requests in its own syntax.
QByteArray luaText(const QJsonValue& value) {
    QByteArray text;
    if (value.isString()) {
        for (const char byte : value.toString().toUtf8()) {
            const auto code = static_cast<unsigned char>(byte);
            code < ' ' || byte == '"' || byte == '\\'
                ? text += '\\' + QByteArray::number(code).rightJustified(3, '0')
                : text += byte;
        }
        return '"' + text + '"';
    }
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        text += '[' + luaText(key) + "]=" + luaText(object[key]) + ',';
    }
    for (const auto& item : value.toArray()) {
        text += luaText(item) + ',';
    }
    return value.isObject() || value.isArray() ? '{' + text + '}'
           : value.isNull()                    ? QByteArray("nil")
                                               : value.toVariant().toString().toUtf8();
}

QJsonArray argumentsJson(const ArgumentList& arguments, const QJsonObject& fields) {
    QJsonArray list;
    for (const auto& [role, label, field] : arguments) {
        const QJsonValue spec = field == u"self"         ? QJsonValue(field)
                                : fields.contains(field) ? fields[field]
                                                         : QJsonValue();
        list << QJsonObject{{"role", static_cast<int>(role)}, {"label", label}, {"field", spec}};
    }
    return list;
}

Problem withCase(const Problem& problem, const TrialCases& cases, std::size_t index) {
    const PerRole<Box>& pair = cases.pairs[std::min(index, cases.pairs.size() - 1)];
    return cases.pairs.size() == 1
               ? problem
               : Problem{Text::tr("%1 (with A = %2 and B = %3)")
                             .arg(problem.cause, boxText(pair[Role::A]), boxText(pair[Role::B])),
                         problem.line};
}

} // namespace

void Program::setHost(const QString& path) {
    hostPath() = path;
}

Program::Program(Submission submission, KeepGoing keepGoing)
    : m_submission(std::move(submission)), m_keepGoing(std::move(keepGoing)),
      m_limits(ProgramLimits::of(m_submission.runtime)) {
    if (m_submission.runtime == Runtime::Command) {
        return;
    }
    if (m_submission.source.toUtf8().size() > maxTextBytes) {
        throw Problem{Text::tr("the program is longer than the limit of %1 KiB").arg(maxTextBytes / 1024)};
    }
    m_process = std::make_unique<ChildProcess>(harnessCommand(m_submission.runtime), m_limits);
    const QJsonObject reply =
        exchange({{"load", m_submission.source}, {"path", m_submission.path}}, m_limits.callSeconds);
    const Failure stumble = reply.contains(u"error") ? Failure(problemIn(reply)) : Failure();
    if (stumble && reply["functions"].toArray().empty()) {
        throw Problem(*stumble);
    }
    if (reply["statements"].toBool()) {
        m_kind = ProgramKind::Statements;
        return;
    }
    std::vector<FoundFunction> functions;
    for (const auto& item : reply["functions"].toArray()) {
        const QJsonObject each = item.toObject();
        functions.push_back(
            {each["name"].toString(), each["owner"].toString(), each["parameters"].toVariant().toStringList(),
             each.contains(u"maker") ? std::optional(each["maker"].toVariant().toStringList()) : std::nullopt,
             each["isClass"].toBool(), each["mentions"].toVariant().toStringList()});
    }
    const auto entries = attempt([&] { return chooseEntryPoint(functions, m_submission.function); });
    if (stumble) {
        m_notes << Text::tr("Code outside the functions was passed over, from %1.").arg(stumble->text());
    }
    if (!entries) {
        throw Problem{(QStringList{entries.problem().cause} + m_notes).join(u' ')};
    }
    m_entries = *entries;
}

QJsonObject Program::exchange(const QJsonObject& request, int seconds) {
    const QByteArray line = m_submission.runtime == Runtime::Lua
                                ? luaText(request)
                                : QJsonDocument(request).toJson(QJsonDocument::Compact);
    const std::optional<QByteArray> reply =
        m_process->exchange(line + '\n', replyMarker, seconds, m_keepGoing);
    if (!reply && m_submission.runtime == Runtime::JavaScript) {
        throw m_limits.outOfMemory();
    }
    if (!reply) {
        throw Problem{m_process->trouble().isEmpty() ? Text::tr("it ended before it gave an answer")
                                                     : m_process->trouble()};
    }
    // Lua's messages may cut a character in two.
    return QJsonDocument::fromJson(QString::fromUtf8(*reply).toUtf8()).object();
}

Problem Program::problemIn(const QJsonObject& reply) const {
    const QString text = reply["error"].toString().left(longestMessage);
    const QString& source = m_submission.source;
    const auto lineCount = static_cast<int>(source.chopped(source.endsWith(u'\n') ? 1 : 0).count(u'\n')) + 1;
    const int line = std::clamp(reply["line"].toInt(), 0, lineCount);
    if (reply["fault"] == "missing") {
        return {
            Text::tr(
                "there is no field %1. A box has x, y, z, width, height, depth, left, right, top, bottom, "
                "minX, maxX, min, max, center, size, radius and the like")
                .arg(text),
            line};
    }
    if (reply["fault"] == "unset") {
        return {Text::tr("there is no field %1").arg(text), line};
    }
    if (reply["fault"] == "number") {
        return {Text::tr("a number has no field “%1”").arg(text), line};
    }
    if (reply["fault"] == "vector") {
        return {Text::tr("%1 is no number. Read one of its parts, such as %1.x").arg(text), line};
    }
    if (reply["fault"] == "memory") {
        throw m_limits.outOfMemory();
    }
    return {text, line};
}

ProgramReply Program::ask(const TrialCases& cases, const Convention& convention) {
    if (m_submission.runtime == Runtime::Command) {
        return askCommand(cases);
    }
    ProgramReply reply = askHarness(cases, convention);
    // A class that refuses only boxes of size 0 is still the one that the test is written for.
    const auto failsOnOrdinaryBoxes = [&] {
        return askHarness(trialCases(m_kind, convention.axes, convention.shape, Sizes::Positive), convention)
            .failure;
    };
    if (m_entries.size() > 1 && reply.failure && failsOnOrdinaryBoxes()) {
        m_notes << Text::tr("It was given Hitscope's boxes, since it fails on those that %1 makes: %2.")
                       .arg(m_entries.front().maker, reply.failure->text());
        m_entries.erase(m_entries.begin());
        reply = askHarness(cases, convention);
    }
    m_entries.resize(std::min<std::size_t>(m_entries.size(), 1));
    return reply;
}

ProgramReply Program::askHarness(const TrialCases& cases, const Convention& convention) {
    QJsonObject request{{"cases", QString::fromLatin1(cases.text)}};
    const EntryPoint* entry = entryPoint();
    if (entry) {
        Convention fitted = convention;
        if (entry->dimensions) {
            fitted = {*entry->dimensions == 3 ? AxisSet::xyz() : AxisSet::xy(), Shape::Box, convention.form,
                      convention.order == Convention::Order::Nested ? Convention::Order::ByVector
                                                                    : convention.order,
                      convention.up};
        }
        const QJsonObject fields = boxFields(fitted);
        QJsonArray objects;
        for (const auto& [label, type, make, set] : entry->instances) {
            objects << QJsonObject{{"label", label},
                                   {"type", static_cast<int>(type)},
                                   {"make", argumentsJson(make, fields)},
                                   {"set", argumentsJson(set, fields)}};
        }
        request["box"] = fields;
        request["dimensions"] = fitted.dimensions();
        request["function"] = static_cast<int>(entry->index);
        request["objects"] = objects;
        request["arguments"] = argumentsJson(entry->arguments, fields);
        request["isOnA"] = entry->isOnA;
    }
    const QJsonObject json =
        exchange(request, cases.pairs.size() == 1 ? m_limits.callSeconds : m_limits.listSeconds);
    ProgramReply reply{.readsAreKnown = entry && !json["copied"].toBool(),
                       .text = json["text"].toString(),
                       .log = json["log"].toString()};
    for (const QChar answer : json["answers"].toString()) {
        reply.answers.push_back(answer == u'1');
    }
    for (const auto& item : json["reads"].toArray()) {
        const QJsonArray read = item.toArray();
        reply.reads.push_back(
            {read.at(0) == 0 ? Role::A : Role::B, read.at(1).toString(), Formula::fromJson(read.at(2))});
    }
    if (json["saidZero"].toBool()) {
        m_notes << Text::tr(
            "It returns 0 for a miss. That is accepted here, but “if” in Lua takes 0 for true.");
        m_notes.removeDuplicates();
    }
    if (json.contains(u"error")) {
        // A field is missing whatever the boxes are, so naming them would mislead.
        reply.failure = json["fault"].toString().isEmpty()
                            ? withCase(problemIn(json), cases, reply.answers.size())
                            : problemIn(json);
    } else if (reply.answers.size() != cases.pairs.size()) {
        throw Problem{Text::tr("it ended before it gave an answer")};
    }
    return reply;
}

ProgramReply Program::askCommand(const TrialCases& cases) {
    ChildProcess process(m_submission.command, m_limits);
    const QString output = toPlainUtf8(process.runToEnd(cases.text, m_limits.listSeconds, m_keepGoing));
    if (!process.trouble().isEmpty()) {
        throw Problem{process.trouble()};
    }
    ProgramReply reply;
    for (const QString& line : output.split(u'\n')) {
        const QString word = line.trimmed().toLower();
        if (word == u"1" || word == u"true" || word == u"0" || word == u"false") {
            reply.answers.push_back(word == u"1" || word == u"true");
        } else if (!word.isEmpty()) {
            throw withCase({Text::tr("it printed “%1”, where 1 or 0 was wanted").arg(excerpt(line))}, cases,
                           reply.answers.size());
        }
    }
    if (reply.answers.size() != cases.pairs.size()) {
        throw Problem{
            Text::tr("it printed %1 answers for %2 cases. It must print 1 or 0 for each line that it reads")
                .arg(reply.answers.size())
                .arg(cases.pairs.size())};
    }
    return reply;
}

} // namespace hitscope
