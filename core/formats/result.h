#pragma once

#include <QString>

#include <optional>
#include <variant>

namespace hitscope {

/// Why input could not be read, or output written.
struct Problem {
    QString cause;
    /// The line at fault, counted from 1, or 0 if there is none.
    int line = 0;
    /// The path or the flag at fault.
    QString place{};

    Problem at(const QString& where) const { return {cause, line, where}; }

    /// The message, as "place:line: cause".
    QString text() const {
        const QString where =
            line > 0 ? (place.isEmpty() ? QStringLiteral("line ") : place + u':') + QString::number(line)
                     : place;
        return where.isEmpty() ? cause : where + QStringLiteral(": ") + cause;
    }
};

/// The outcome of an action that yields nothing: empty when it worked.
using Failure = std::optional<Problem>;

template <class Value>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::move(value)) {}
    Result(Problem problem) : m_content(std::move(problem)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    Value& operator*() { return std::get<0>(m_content); }
    const Value& operator*() const { return std::get<0>(m_content); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Problem& problem() const { return std::get<1>(m_content); }

    /// The value, or throws the Problem. For use inside `attempt`.
    Value orThrow() && {
        if (!*this) {
            throw problem();
        }
        return std::move(**this);
    }

private:
    std::variant<Value, Problem> m_content;
};

/// Readers throw a Problem from deep inside; this turns it into a value at their boundary.
template <class Work>
auto attempt(Work work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (const Problem& problem) {
        return problem;
    }
}

/// A short, single-line piece of a user's text, for a message.
inline QString excerpt(const QString& text) {
    constexpr int longest = 60;
    const QString line = text.left(4 * qsizetype{longest}).simplified();
    return line.size() > longest ? line.left(longest) + QChar(0x2026) : line;
}

} // namespace hitscope
