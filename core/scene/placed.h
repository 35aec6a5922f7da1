#pragma once

#include "core/rules/shapes/proxies.h"
#include "core/scene/frame_search.h"

// This header is not installed.

namespace hitscope {

/// A member with what a scan would otherwise look up in its row for every pair.
struct Placed : Member {
    const Row* source = nullptr;
    /// Where the shape's proxy is kept once a pair has needed it. Null if it is made anew for each pair.
    std::optional<RoundedProxy>* proxy = nullptr;
    bool isSwept = false;
    bool hasFilter = false;

    /// `body` must be set first, since `hasFilter` depends on it.
    void setRow(std::uint32_t index, const Row& from) {
        row = index;
        source = &from;
        isSwept = from.isSwept();
        hasFilter = from.body != body || (from.extras && from.extras->filtering.isSet());
    }

    /// Whether the box can be in any pair.
    bool takesPart() const {
        return estimate.trust != Estimate::Trust::Invalid && (plays[Role::A] || plays[Role::B]);
    }
};

} // namespace hitscope
