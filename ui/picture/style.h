#pragma once

#include "ui/text/notation.h"

#include <bitset>

namespace hitscope {

/// A part of a picture that a figure can show or hide. In an SVG, its id is a class of its elements.
enum class PicturePart {
    Grid,
    Ticks,
    Rails,
    Drops,
    Centers,
    BoundingBoxes,
    Overlap,
    Gap,
    Paths,
    Crowd,
    Images,
    Names,
    Letters,
    Notes,
    Pills,
    Clauses,
    Verdict,
    Sentence,
};
template <>
inline constexpr std::array enumIds<PicturePart>{
    "grid",  "ticks",  "rails", "drops",   "centers", "bounds", "overlap", "gap",     "paths",
    "crowd", "images", "names", "letters", "notes",   "pills",  "clauses", "verdict", "sentence"};

using PictureParts = std::bitset<enumIds<PicturePart>.size()>;

/// What a writer has chosen for a picture and its cards. The default is what the window draws.
struct PictureStyle {
    Labels labels = Labels::Values;
    /// A part that is in both sets is shown, so that all can be hidden but a few.
    PictureParts shown{};
    PictureParts hidden{};

    /// Whether the part is drawn. `usually` is the answer if neither set has it.
    bool shows(PicturePart part, bool usually) const;
    /// By default, ticks, drops and pills are drawn if the rails are, and every other part is drawn.
    bool shows(PicturePart part) const;
    /// Shows or hides a part. A choice that equals the default is left out of both sets.
    void choose(PicturePart part, bool isShown, bool usually);
    void choose(PicturePart part, bool isShown);

    /// "A player", or without letters "player".
    QString labelOf(const PairReport& report, Role role) const;
    Notation notationOf(const PairReport& report) const;

    bool operator==(const PictureStyle&) const = default;
};

/// Whether the verdict's x, y and z compare the distance of the centres with both half-sizes.
bool comparesCenters(const Verdict& verdict);
/// Returns null unless both are spheres or circles, and have been judged.
const SphereVerdict* spheresOf(const Verdict& verdict);
/// Whether the picture shows centres by default. It does for two spheres, and if the verdict comparesCenters.
bool usuallyHasCenters(const Verdict& verdict);

} // namespace hitscope
