#pragma once

#include "core/scene/pair_report.h"

#include <QString>

namespace hitscope {

/// A change that settles a piece of advice.
enum class Remedy { UseExactRule, TestXAndY, TestAsBoxes, SortEnds, FlipTouch, CompareRules };

struct Advice {
    QString text;
    std::optional<Remedy> remedy{};

    bool operator==(const Advice&) const = default;
};

/// What a button that applies it says.
QString nameOf(Remedy remedy);

/// What to know or do about an invalid or fragile verdict, the weightiest first.
std::vector<Advice> adviceFor(const PairReport& report);

} // namespace hitscope
