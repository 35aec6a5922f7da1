#pragma once

#include "core/geometry/shared.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hitscope {

/// What a game logged with a box in one frame, besides its shape and its filter. None of it changes a
/// verdict.
struct Logged {
    /// The names, or the ids, of the boxes that the game itself said this one hit.
    std::vector<std::string> hits{};
    /// Text for the timeline, such as "damage 3".
    std::string note{};
    /// The names of the other columns, which rows share. It is unset if `values` is empty.
    Shared<std::vector<std::string>> columns{};
    /// The row's text in each of `columns`, with a number written with a decimal point. Empty text is no
    /// value.
    std::vector<std::string> values{};
    /// The index of the value that is the box's id, if one was logged beside its name.
    std::optional<std::uint32_t> idColumn{};

    /// Returns null if the row has no value in that column.
    const std::string* valueOf(const std::string& column) const {
        for (std::size_t index = 0; index < values.size(); ++index) {
            if ((*columns)[index] == column && !values[index].empty()) {
                return &values[index];
            }
        }
        return nullptr;
    }

    bool operator==(const Logged&) const = default;
};

} // namespace hitscope
