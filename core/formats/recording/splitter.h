#pragma once

#include <QStringList>

#include <string>
#include <string_view>
#include <vector>

namespace hitscope::recording {

/// The text without spaces and tabs at its ends.
std::string_view withoutBlanks(std::string_view text);

/// Splits a record into fields. They are valid until the next split, and only while the record's text is.
class Splitter {
public:
    std::vector<std::string_view> fields;
    /// A delimiter inside brackets ends no field, as a game prints a vector such as (1, 2) without quotes.
    bool keepsBrackets = false;

    /// Returns false if a quote is still open at the end. A space as delimiter means any run of spaces.
    bool split(std::string_view text, char delimiter);
    QStringList texts() const;

private:
    bool unquote(std::string_view text, std::size_t& at);

    std::string m_unquoted;
};

} // namespace hitscope::recording
