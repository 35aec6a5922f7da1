#include "core/formats/recording/splitter.h"

#include "core/formats/recording/text_pool.h"

#include <algorithm>
#include <iterator>

namespace hitscope::recording {

namespace {

/// Where the field that starts at `start` ends. A bracket that is never closed counts for nothing.
std::size_t endOutsideBrackets(std::string_view text, std::size_t start, char delimiter) {
    int depth = 0;
    std::size_t at = start;
    for (; at < text.size() && (depth > 0 || text[at] != delimiter); ++at) {
        depth += int{std::string_view("([{").find(text[at]) != std::string_view::npos} -
                 int{std::string_view(")]}").find(text[at]) != std::string_view::npos};
    }
    return depth == 0 ? at : std::min(text.find(delimiter, start), text.size());
}

} // namespace

std::string_view withoutBlanks(std::string_view text) {
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t')) {
        text.remove_prefix(1);
    }
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t')) {
        text.remove_suffix(1);
    }
    return text;
}

bool Splitter::split(std::string_view text, char delimiter) {
    fields.clear();
    m_unquoted.clear();
    m_unquoted.reserve(text.size());
    for (std::size_t at = 0; at <= text.size();) {
        at = std::min(text.find_first_not_of(' ', at), text.size());
        const bool quoted = at < text.size() && text[at] == '"';
        const std::size_t start = m_unquoted.size();
        if (quoted && !unquote(text, at)) {
            return false;
        }
        const std::size_t end = keepsBrackets && !quoted ? endOutsideBrackets(text, at, delimiter)
                                                         : std::min(text.find(delimiter, at), text.size());
        if (quoted) {
            m_unquoted += text.substr(at, end - at);
        }
        fields.push_back(
            withoutBlanks(quoted ? std::string_view(m_unquoted).substr(start) : text.substr(at, end - at)));
        at = end + 1;
    }
    while (!fields.empty() && fields.back().empty()) {
        fields.pop_back();
    }
    return true;
}

QStringList Splitter::texts() const {
    QStringList all;
    std::ranges::transform(fields, std::back_inserter(all), decoded);
    return all;
}

bool Splitter::unquote(std::string_view text, std::size_t& at) {
    for (++at; at < text.size(); ++at) {
        if (text[at] == '"') {
            // A doubled quote stands for one.
            ++at;
            if (at == text.size() || text[at] != '"') {
                return true;
            }
        }
        m_unquoted += text[at];
    }
    return false;
}

} // namespace hitscope::recording
