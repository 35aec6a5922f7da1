#pragma once

#include "core/scene/recording.h"

#include <QString>

namespace hitscope {

/// Which groups' pairs the window lists, jumps to and pauses on.
struct GroupFilter {
    /// If set, only pairs with A in the first group and B in the second count.
    std::optional<PerRole<std::string>> between{};
    /// The groups that are switched off. Their boxes are not drawn either.
    std::vector<std::string> hidden{};

    bool operator==(const GroupFilter&) const = default;
};

/// The filter that the user last chose for a file, if any.
std::optional<GroupFilter> rememberedFilter(const QString& path);
/// Only the files that were filtered most recently are remembered.
void rememberFilter(const QString& path, const GroupFilter& filter);

} // namespace hitscope
