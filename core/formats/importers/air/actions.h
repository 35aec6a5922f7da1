#pragma once

#include "core/formats/importers/import.h"

#include <map>

namespace hitscope::importers::air {

struct Element {
    /// Its ticks are as written: 0 and negative numbers occur.
    Pose pose;
    int line = 0;
};

/// What stands under one [Begin Action].
struct Action {
    int number = 0;
    int line = 0;
    std::vector<Element> elements{};
    std::size_t loopStart = 0;
    /// The action that a "Copy Action" line names.
    std::optional<int> copies{};
    /// They matter only to someone who chooses this action.
    std::vector<Problem> doubts{};
};

/// The actions of an .air file.
class ActionFile {
public:
    ActionFile(const QString& path, Import& import);

    /// In the order of the file, each once. Never empty.
    const std::vector<int>& numbers() const { return m_numbers; }
    /// Warns of what is doubtful in this action.
    Animation animation(int number) const;

private:
    const Action& sourceOf(int number) const;
    void warn(int line, const QString& cause) const { m_import.warn({cause, line, m_path}); }

    QString m_path;
    Import& m_import;
    std::vector<Action> m_actions;
    std::vector<int> m_numbers;
    /// For each number, the actions that have it.
    std::map<int, std::vector<std::size_t>> m_positions;
};

/// Every action of the text, repeated and empty ones too.
std::vector<Action> parseActions(const QByteArray& text, Import& import);

/// The number in a line such as "[Begin Action 200]".
std::optional<int> actionNumberIn(std::string_view line);

} // namespace hitscope::importers::air
