#pragma once

#include "ui/lessons/programs/child_process.h"
#include "ui/lessons/programs/entry_point.h"
#include "ui/lessons/programs/trial_cases.h"

#include <memory>

// A harness runs a program in a child process, because only a process can be held to a memory limit. It takes
// one request a line, and answers each with replyMarker and a line of JSON:
//
//   {load: SOURCE, path}                    {functions: [FoundFunction...]}, or {statements: true}
//   {cases: TEXT, box: FIELDS, dimensions,  {answers: "0110...", reads: [[role, label, FORMULA]...]}
//    function, objects, arguments, isOnA}
//
// Lua adds `saidZero` if the function has returned 0.
// Either reply may have `error` and `line`, and `fault` for an error that Hitscope words itself. An error
// beside `functions` is the first in the program's top level, which does not keep those from being tried.

namespace hitscope {

inline constexpr const char* replyMarker = "@hitscope ";

/// A number that the program read from a box, under the name that it used.
struct FieldRead {
    Role role = Role::A;
    QString label;
    Formula formula;
};

struct ProgramReply {
    /// After a failure, there are answers only for the cases before it.
    std::vector<bool> answers{};
    Failure failure{};
    std::vector<FieldRead> reads{};
    /// False for a command, and for a program that copies a box whole.
    bool readsAreKnown = false;
    /// For JavaScript: the last answer as a text, and the last line that was given to console.log.
    QString text{};
    QString log{};
};

/// A learner's program, running. Its functions wait for it, and throw a Problem if it cannot go on. It must
/// stay on the thread that made it.
class Program {
public:
    /// The argument that makes the executable call runProgramHost().
    static constexpr const char* hostCommand = "--program-host";
    /// Sets the executable that runs JavaScript, which by default is this process's own. A program that
    /// embeds the window must call this.
    static void setHost(const QString& path);

    /// Runs the program's top level, and finds its function.
    Program(Submission submission, KeepGoing keepGoing);

    ProgramKind kind() const { return m_kind; }
    /// Statements and commands have none.
    const EntryPoint* entryPoint() const { return m_entries.empty() ? nullptr : &m_entries.front(); }
    /// Sentences on what was left out of the program, or put in its place.
    const QStringList& notes() const { return m_notes; }

    /// An error in the program is the reply's failure, and the program can then be asked again.
    ProgramReply ask(const TrialCases& cases, const Convention& convention);

private:
    QJsonObject exchange(const QJsonObject& request, int seconds);
    Problem problemIn(const QJsonObject& reply) const;
    ProgramReply askHarness(const TrialCases& cases, const Convention& convention);
    ProgramReply askCommand(const TrialCases& cases);

    Submission m_submission;
    KeepGoing m_keepGoing;
    ProgramLimits m_limits;
    std::unique_ptr<ChildProcess> m_process;
    ProgramKind m_kind = ProgramKind::Function;
    /// The ways to call the function. The first is in use; a second replaces it if the first ask() fails.
    std::vector<EntryPoint> m_entries;
    QStringList m_notes;
};

/// The harness for JavaScript. It answers requests on standard input until that closes.
void runProgramHost();

} // namespace hitscope
