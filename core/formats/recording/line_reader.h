#pragma once

#include "core/formats/recording/row_builder.h"

#include <memory>
#include <string_view>

namespace hitscope::recording {

/// A game's own log may come before a table's header, for this many lines.
inline constexpr std::size_t mostLinesAboveHeader = 100;

/// Takes a file's lines, without their ends, in any encoding that keeps ASCII as it is.
class LineReader {
public:
    virtual ~LineReader() = default;
    virtual void read(std::string_view text, std::uint32_t line) = 0;
    virtual void finish() {}
    /// Whether the text has proved to be in this reader's format.
    virtual bool isSure() const = 0;
    virtual Failure ambiguity() const { return std::nullopt; }
    /// The layout under which the next line may take the fast path, or null if it may not.
    virtual const QuickLayout* quickLayout() const { return nullptr; }
};

std::unique_ptr<LineReader> tableReader(RowBuilder& rows);
/// Whether a table would take this line for its header in format version 2.
bool isTableHeader(std::string_view text);
std::unique_ptr<LineReader> jsonLinesReader(RowBuilder& rows);

} // namespace hitscope::recording
