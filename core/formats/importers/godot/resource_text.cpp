#include "core/formats/importers/godot/resource_text.h"

#include "core/formats/translation.h"

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

constexpr Interval<int> knownFormats{2, 4};

/// It is asked about every character of a file, and is small enough to inline as a plain loop.
constexpr bool isAnyOf(char character, std::string_view set) {
    for (const char each : set) {
        if (each == character) {
            return true;
        }
    }
    return false;
}

class Parser {
public:
    Parser(QByteArrayView text, const Origin& start) : m_text(text), m_path(start.path), m_line(start.line) {}

    /// Skips blanks and comments, and returns whether any text is left.
    bool skipBlanks() {
        while (!atEnd() && isAnyOf(peek(), " \t\n;")) {
            peek() == ';' ? skipUntil("\n") : advance();
        }
        return !atEnd();
    }

    char peek() const { return atEnd() ? '\0' : m_text[m_at]; }
    Origin here() const { return {m_path, m_line}; }

    Section header() {
        Section section{{}, here()};
        advance();
        skipBlanks();
        const qsizetype start = m_at;
        skipUntil(" \t\n]");
        section.tag = since(start);
        while (skipBlanks() && peek() != ']' && peek() != '[') {
            section.attributes.push_back(entry());
        }
        if (peek() != ']') {
            throw neverClosed(section.origin, '[');
        }
        advance();
        return section;
    }

    Entry entry() {
        const Origin origin = here();
        const qsizetype start = m_at;
        if (peek() == '"') {
            skipString();
        }
        skipUntil("=\n");
        const QByteArrayView key = since(start).trimmed();
        if (peek() != '=' || key.isEmpty()) {
            skipUntil("\n");
            throw origin.problem(
                Text::tr("expected name = value, not “%1”").arg(excerpt(QString::fromUtf8(since(start)))));
        }
        advance();
        skipBlanks();
        const QByteArrayView spelling = value();
        if (spelling.isEmpty()) {
            throw origin.problem(Text::tr("%1 has no value").arg(excerpt(QString::fromUtf8(key))));
        }
        return {key, spelling, origin};
    }

    /// Reads up to the next of `stops` that is outside brackets and quotes, and steps over that.
    Entry pieceUntil(std::string_view stops, QByteArrayView key) {
        skipBlanks();
        const Origin origin = here();
        const qsizetype start = m_at;
        qsizetype end = m_at;
        for (; skipBlanks() && !isAnyOf(peek(), stops); end = m_at) {
            skipPiece(0);
        }
        advance();
        return {key, m_text.sliced(start, end - start), origin};
    }

private:
    static Problem neverClosed(const Origin& origin, char opener) {
        return origin.problem(Text::tr("this %1 is never closed").arg(QLatin1Char(opener)));
    }

    bool atEnd() const { return m_at >= m_text.size(); }
    QByteArrayView since(qsizetype start) const { return m_text.sliced(start, m_at - start); }

    void advance() {
        m_line += peek() == '\n' ? 1 : 0;
        m_at += atEnd() ? 0 : 1;
    }

    void skipUntil(std::string_view stops) {
        while (!atEnd() && !isAnyOf(peek(), stops)) {
            advance();
        }
    }

    void skipString() {
        const Origin origin = here();
        for (advance(); peek() != '"'; advance()) {
            if (atEnd()) {
                throw neverClosed(origin, '"');
            }
            if (peek() == '\\') {
                advance();
            }
        }
        advance();
    }

    void skipBrackets(int depth) {
        const int line = m_line;
        const char opener = peek();
        if (depth > maxDepth) {
            throw here().tooDeep();
        }
        for (advance(); !atEnd() && !isAnyOf(peek(), ")]}");) {
            peek() == ';' ? skipUntil("\n") : skipPiece(depth);
        }
        if (peek() != (opener == '(' ? ')' : opener == '[' ? ']' : '}')) {
            throw neverClosed({m_path, line}, opener);
        }
        advance();
    }

    void skipPiece(int depth) {
        if (peek() == '"') {
            skipString();
        } else if (isAnyOf(peek(), "([{")) {
            skipBrackets(depth + 1);
        } else {
            advance();
        }
    }

    QByteArrayView value() {
        const qsizetype start = m_at;
        while (!atEnd() && !isAnyOf(peek(), "\n;)]}")) {
            // A blank ends the value, unless a constructor's bracket follows.
            qsizetype next = m_at;
            while (next < m_text.size() && isAnyOf(m_text[next], " \t")) {
                ++next;
            }
            if (next > m_at && !m_text.sliced(next).startsWith('(')) {
                break;
            }
            m_at = next;
            skipPiece(0);
        }
        return since(start);
    }

    QByteArrayView m_text;
    QString m_path;
    qsizetype m_at = 0;
    int m_line;
};

/// The text between a collection's brackets. A typed one is spelled as `Array[int]([1, 2])`.
QByteArrayView contentOf(const Entry& entry, char opener, char closer, const QString& expected) {
    QByteArrayView text = entry.value;
    if (text.endsWith(')') && text.contains("](")) {
        text = text.sliced(text.indexOf("](") + 2).chopped(1).trimmed();
    }
    if (!text.startsWith(opener) || !text.endsWith(closer)) {
        entry.refuse(expected);
    }
    return text.sliced(1).chopped(1);
}

} // namespace

std::vector<Entry> Entry::items() const {
    Parser parser(contentOf(*this, '[', ']', Text::tr("an array")), origin);
    std::vector<Entry> found;
    while (parser.skipBlanks()) {
        found.push_back(parser.pieceUntil(",", key));
    }
    return found;
}

std::vector<Entry> Entry::members() const {
    Parser parser(contentOf(*this, '{', '}', Text::tr("a dictionary")), origin);
    std::vector<Entry> found;
    while (parser.skipBlanks()) {
        QByteArrayView name = parser.pieceUntil(":", {}).value;
        name = name.startsWith('&') ? name.sliced(1) : name;
        found.push_back(parser.pieceUntil(
            ",", name.size() > 1 && name.startsWith('"') ? name.sliced(1).chopped(1) : name));
    }
    return found;
}

std::vector<Section> parseSections(const QByteArray& text, const QString& path, Import& import) {
    Parser parser(text, {path, 1});
    std::vector<Section> sections;
    if (parser.skipBlanks() && parser.peek() == '[') {
        sections.push_back(parser.header());
    }
    if (sections.empty() || (sections[0].tag != "gd_scene" && sections[0].tag != "gd_resource")) {
        throw parser.here().problem(Text::tr("a Godot text file starts with [gd_scene or [gd_resource"));
    }
    if (const QString format = sections[0].text("format");
        !format.isEmpty() && (format.toInt() < knownFormats.lo || format.toInt() > knownFormats.hi)) {
        throw sections[0].origin.problem(
            Text::tr("format %1 is not one of Godot 3 or 4, which write 2, 3 or 4").arg(excerpt(format)));
    }
    while (parser.skipBlanks()) {
        import.reportProgress();
        if (parser.peek() == '[') {
            sections.push_back(parser.header());
        } else {
            sections.back().properties.push_back(parser.entry());
        }
    }
    return sections;
}

} // namespace hitscope::importers::godot
