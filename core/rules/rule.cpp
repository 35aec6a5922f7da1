#include "core/rules/rule.h"

#include <algorithm>

namespace hitscope {

namespace {

// This namespace keeps the table's short names out of the rest of the file.
namespace rule_table {

using enum Arithmetic;
using enum Dimensions;
using enum Form;
using enum NegativeSize;

constexpr Touch closed = Touch::Hit;
constexpr Touch open = Touch::Miss;
constexpr ZeroSize tested = ZeroSize::Tested;
constexpr ZeroSize never = ZeroSize::NeverHits;

constexpr Rule yDown(Rule rule) {
    rule.yRunsDown = true;
    return rule;
}

// clang-format off
constexpr std::array table{
    Rule{.id = "integer", .arithmetic = Whole},
    Rule{.id = "exact",   .arithmetic = Exact},
    Rule{.id = "float32", .arithmetic = Float32},
    Rule{.id = "float64", .arithmetic = Float64},
    Rule{"unity-bounds",        "Unity Bounds.Intersects",            Any,  CenterHalf, Float32, closed, tested, Unsorted},
    Rule{"unity-rect",          "Unity Rect.Overlaps",                Flat, CornerSize, Float32, open,   tested, Unsorted},
    Rule{"godot-aabb",          "Godot AABB.intersects",              Any,  CornerSize, Float32, open,   tested, Unsorted},
    yDown(Rule{"godot-rect2",   "Godot Rect2.intersects",             Flat, CornerSize, Float32, open,   tested, Unsorted}),
    Rule{"three-box3",          "three.js Box3.intersectsBox",        Any,  MinMax,     Float64, closed, tested, Unsorted},
    Rule{"bullet-aabb",         "Bullet TestAabbAgainstAabb2",        Any,  MinMax,     Float32, closed, tested, Unsorted},
    Rule{"box2d-aabb",          "Box2D b2AABB_Overlaps",              Flat, MinMax,     Float32, closed, tested, Unsorted},
    Rule{"bevy-aabb",           "Bevy Aabb3d::intersects",            Any,  MinMax,     Float32, closed, tested, Unsorted},
    Rule{"raylib-box",          "raylib CheckCollisionBoxes",         Any,  MinMax,     Float32, closed, tested, Unsorted},
    yDown(Rule{"raylib-rect",   "raylib CheckCollisionRecs",          Flat, CornerSize, Float32, open,   tested, Unsorted}),
    yDown(Rule{"sdl2-rect",     "SDL2 SDL_HasIntersection",           Flat, CornerSize, Int32,   open,   never,  NeverHits}),
    yDown(Rule{"sdl3-frect",    "SDL3 SDL_HasRectIntersectionFloat",  Flat, CornerSize, Float32, closed, tested, NeverHits,
         HighEnd::Edge, 0x1p30}),
    yDown(Rule{"pygame-rect",   "pygame Rect.colliderect",            Flat, CornerSize, Int32Truncated, open, never, Sorted}),
    yDown(Rule{"qt-rect",       "Qt QRect::intersects",               Flat, CornerSize, Int32,   closed,
         ZeroSize::NeverHitsIfAllZero, Sorted, HighEnd::LastPixel}),
    yDown(Rule{"qt-rectf",      "Qt QRectF::intersects",              Flat, CornerSize, Float64, open,
         ZeroSize::NeverHitsOnceEndsMeet, Sorted}),
    yDown(Rule{"phaser-rect",   "Phaser RectangleToRectangle",        Flat, CornerSize, Float64, closed, never,  NeverHits}),
    yDown(Rule{"monogame-rect", "MonoGame Rectangle.Intersects",      Flat, CornerSize, Int32,   open,   tested, Unsorted}),
    yDown(Rule{"godot-physics2d", "Godot 2D physics",                 Flat, MinMax,     Float32, closed, tested, Unsorted}),
};
// clang-format on

} // namespace rule_table

} // namespace

std::span<const Rule> allRules() {
    return rule_table::table;
}

const Rule* findRule(std::string_view id) {
    const auto found =
        std::ranges::find_if(rule_table::table, [&](const Rule& rule) { return id == rule.id; });
    return found == rule_table::table.end() ? nullptr : &*found;
}

const Rule& integerRule() {
    return rule_table::table[0];
}

const Rule& exactRule() {
    return rule_table::table[1];
}

} // namespace hitscope
