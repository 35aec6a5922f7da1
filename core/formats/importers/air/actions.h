#pragma once

#include "core/formats/importers/import.h"

#include <map>

namespace hitscope::importers::air {

struct Element {
    /// The pose's ticks are as the file wrote them, so they may be 0 or negative.
    Pose pose;
    int line = 0;
};

/// The lines under one [Begin Action] header, parsed.
struct Action {
    int number = 0;
    int line = 0;
    /// The comment above the header, or beside it.
    QString title{};
    std::vector<Element> elements{};
    std::size_t loopStart = 0;
    /// The action that a "Copy Action" line names.
    std::optional<int> copies{};
    /// Warnings about this action's lines. They are reported only if the action is loaded.
    std::vector<Problem> warnings{};
};

/// The actions of an .air file.
class ActionFile {
public:
    ActionFile(const QString& path, Import& import);

    /// The action numbers in file order, each once. The list is never empty.
    const std::vector<int>& numbers() const { return m_numbers; }
    const QString& titleOf(int number) const { return m_actions[m_positions.at(number).front()].title; }
    /// Builds the animation of action `number`, and reports that action's warnings to the import.
    Animation animation(int number) const;

private:
    /// The action that supplies the elements of action `number`, after following copies and empty actions.
    const Action& sourceOf(int number) const;
    void warn(int line, const QString& cause) const { m_import.warn({cause, line, m_path}); }

    QString m_path;
    Import& m_import;
    std::vector<Action> m_actions;
    std::vector<int> m_numbers;
    /// For each action number, the positions in m_actions of the actions that have it.
    std::map<int, std::vector<std::size_t>> m_positions;
};

/// Every action of the text, repeated and empty ones too.
std::vector<Action> parseActions(const QByteArray& text, Import& import);

/// The number in a line such as "[Begin Action 200]".
std::optional<int> actionNumberIn(std::string_view line);

} // namespace hitscope::importers::air
