#pragma once

#include "core/formats/pasted/libraries.h"

// The tables behind libraries.h. A new spelling is a row here.

namespace hitscope::pasted::library_table {

/// Sets of languages, by what a call in them can look like.
enum Languages : unsigned { C = 1, CSharp = 2, Java = 4, Script = 8, Python = 16, Rust = 32, Any = 63 };

/// When a row counts for a call of its type.
enum class Claim {
    Sole,   ///< always, and nothing else does
    Shared, ///< if the language fits, beside the readings of no library
    OnCue,  ///< only if the text has one of its cues
};
using enum Claim;

struct TypeRow {
    const char* types;
    Claim claim;
    Constructor constructor;
    unsigned languages = Any;
    /// Words that settle the matter, in the call's path or else anywhere in the text. "points" stands for two
    /// arguments of a point type, and "printed" for a size such as 3x4.
    const char* cues = "";
};

inline constexpr const char* cornerSize = "position size";
inline constexpr const char* minMax = "min max";
inline constexpr const char* centerSize = "center size";
inline constexpr const char* centerHalf = "center half";

// clang-format off
inline constexpr std::array typeRows{
    TypeRow{"Rect2",                Sole,   {cornerSize, {"Godot Rect2", "godot-rect2"}, 2}},
    TypeRow{"Rect2i Rect2I",        Sole,   {cornerSize, {"Godot Rect2i", "godot-rect2i"}, 2}},
    TypeRow{"AABB Aabb",            Shared, {cornerSize, {"Godot AABB", "godot-aabb"}, 3}, Python | CSharp, "godot func gd"},
    TypeRow{"AABB",                 Shared, {minMax,     {"Minecraft AABB", "minecraft-aabb"}, 3}, Java, "minecraft blockpos getentitiesofclass .move .inflate"},
    TypeRow{"Box",                  OnCue,  {minMax,     {"Minecraft Box", "minecraft-aabb"}, 3}, Java, "minecraft blockpos"},
    TypeRow{"box createCuboidShape", OnCue, {"sixteenths sixteenths", {"Minecraft AABB", "minecraft-aabb"}, 3}, Java, "block"},
    TypeRow{"AxisAlignedBB",        Sole,   {minMax,     {"Minecraft AABB", "minecraft-aabb"}, 3}},
    TypeRow{"Rect",                 Shared, {cornerSize, {"pygame Rect", "pygame-rect"}, 2}, Python, "pygame pg colliderect collidepoint"},
    TypeRow{"rect",                 OnCue,  {cornerSize, {"pygame Rect", "pygame-rect"}, 2}, Python, "<rect("},
    TypeRow{"rect",                 OnCue,  {centerSize, {"p5.js rect"}, 2}, Any, "rectmode(center)"},
    TypeRow{"rect",                 OnCue,  {centerHalf, {"p5.js rect"}, 2}, Any, "rectmode(radius)"},
    TypeRow{"rect",                 OnCue,  {minMax,     {"p5.js rect"}, 2}, Any, "rectmode(corners)"},
    TypeRow{"Rect",                 Shared, {cornerSize, {"Unity Rect", "unity-rect"}, 2}, CSharp, "unity unityengine monobehaviour minmaxrect"},
    TypeRow{"Rect RectF",           Shared, {minMax,     {"Android Rect"}, 2}, Java, "android"},
    TypeRow{"Rect",                 OnCue,  {cornerSize, {"SFML Rect", "sfml-rect"}, 2}, C, "sf sfml"},
    TypeRow{"Rect Rect_ Rect2f Rect2d Rectangle", OnCue, {minMax, {}, 2}, Any, "points"},
    TypeRow{"Rectangle",            OnCue,  {cornerSize, {"MonoGame Rectangle", "monogame-rect"}, 2}, CSharp, "points"},
    TypeRow{"Rect Rect_ Rect2f Rect2d", OnCue, {cornerSize, {"OpenCV Rect"}, 2}, Any, "cv opencv"},
    TypeRow{"Rect IRect URect",     OnCue,  {minMax,     {"Bevy Rect"}, 2}, Rust, "bevy"},
    TypeRow{"Rect",                 OnCue,  {minMax,     {"kurbo Rect"}, 2}, Rust, "kurbo druid"},
    TypeRow{"FRect",                Sole,   {cornerSize, {"pygame-ce FRect", "pygame-frect", Rounding::SixDecimals}, 2}},
    TypeRow{"RectInt",              Sole,   {cornerSize, {"Unity RectInt", "unity-rectint"}, 2}},
    TypeRow{"Bounds",               Shared, {centerSize, {"Unity Bounds", "unity-bounds"}}, CSharp, "unity unityengine monobehaviour vector3 vector2"},
    TypeRow{"BoundsInt",            Sole,   {cornerSize, {"Unity BoundsInt"}, 3}},
    TypeRow{"OverlapBox OverlapBoxAll", Sole, {"center size angle", {"Unity OverlapBox"}, 2}},
    TypeRow{"FloatRect",            Sole,   {cornerSize, {"SFML FloatRect", "sfml-rect"}, 2}},
    TypeRow{"IntRect",              Shared, {cornerSize, {"SFML IntRect", "sfml-rect"}, 2}, Any, "sf sfml"},
    TypeRow{"SDL_Rect",             Sole,   {cornerSize, {"SDL_Rect", "sdl2-rect"}, 2}},
    TypeRow{"SDL_FRect",            Sole,   {cornerSize, {"SDL_FRect", "sdl3-frect"}, 2}},
    TypeRow{"QRect",                OnCue,  {"min last", {"QRect", "qt-rect"}, 2}, Any, "points"},
    TypeRow{"QRect",                Sole,   {cornerSize, {"QRect", "qt-rect"}, 2}},
    TypeRow{"QRectF",               OnCue,  {minMax,     {"QRectF", "qt-rectf"}, 2}, Any, "points"},
    TypeRow{"QRectF",               OnCue,  {cornerSize, {"QRectF", "qt-rectf", Rounding::SixDigits}, 2}, Any, "printed"},
    TypeRow{"QRectF",               Sole,   {cornerSize, {"QRectF", "qt-rectf"}, 2}},
    TypeRow{"Rectangle",            Shared, {cornerSize, {"Java AWT Rectangle", "awt-rect"}, 2}, Java, "awt swing jpanel jframe"},
    TypeRow{"Rectangle",            Shared, {cornerSize, {"MonoGame Rectangle", "monogame-rect"}, 2}, CSharp, "monogame xna spritebatch"},
    TypeRow{"Rectangle",            Shared, {cornerSize, {".NET Rectangle", "dotnet-rect"}, 2}, CSharp, "drawing intersectswith"},
    TypeRow{"Rectangle",            Shared, {cornerSize, {"libGDX Rectangle", "libgdx-rect"}, 2}, Java, "gdx libgdx badlogic overlaps"},
    TypeRow{"Rectangle",            Shared, {cornerSize, {"Phaser Rectangle", "phaser-rect"}, 2}, Script, "phaser"},
    TypeRow{"Rectangle",            Shared, {cornerSize, {"raylib Rectangle", "raylib-rect"}, 2}, C, "raylib checkcollisionrecs"},
    TypeRow{"RectangleF",           Shared, {cornerSize, {".NET RectangleF", "dotnet-rectf"}, 2}, CSharp, "drawing intersectswith"},
    TypeRow{"rectangle",            OnCue,  {centerSize, {"Matter.js rectangle"}, 2}, Script, "bodies"},
    TypeRow{"rectangle",            OnCue,  {centerSize, {"Phaser game object", "phaser-arcade"}, 2}, Script, "add"},
    TypeRow{"newRectangleShape",    OnCue,  {centerSize, {"LÖVE RectangleShape"}, 2}, Any, "physics"},
    TypeRow{"newRect",              OnCue,  {centerSize, {"Solar2D rectangle"}, 2}, Any, "display"},
    TypeRow{"FlxRect",              Sole,   {cornerSize, {"HaxeFlixel FlxRect", "flixel-rect"}, 2}},
    TypeRow{"FlxObject",            Sole,   {cornerSize, {"HaxeFlixel FlxObject", "flixel-rect"}, 2}},
    TypeRow{"CGRect CGRectMake NSRect NSMakeRect DOMRect Rectangle2D", Sole, {cornerSize, {}, 2}},
    TypeRow{"RECT SetRect",         Sole,   {minMax,     {"Windows RECT"}, 2}},
    TypeRow{"Envelope",             Sole,   {"minX maxX minY maxY", {"JTS Envelope"}, 2}},
    TypeRow{"Box3",                 Sole,   {minMax,     {"three.js Box3", "three-box3"}, 3}},
    TypeRow{"Box2",                 OnCue,  {minMax,     {"three.js Box2", "float64"}, 2}, Script, "three"},
    TypeRow{"BoundingBox",          Shared, {minMax,     {"raylib BoundingBox", "raylib-box"}, 3}, C, "raylib checkcollisionboxes"},
    TypeRow{"BoundingBox",          OnCue,  {minMax,     {"MonoGame BoundingBox", "float32"}, 3}, CSharp, "monogame xna"},
    TypeRow{"b2AABB",               Sole,   {minMax,     {"Box2D b2AABB", "box2d-aabb"}, 2}},
    TypeRow{"FBox",                 Sole,   {minMax,     {"Unreal FBox", "unreal-box"}, 3}},
    TypeRow{"FBox2D Region3",       Sole,   {minMax,     {"", "float64"}}},
    TypeRow{"Aabb3d",               Sole,   {centerHalf, {"Bevy Aabb3d", "bevy-aabb"}, 3}},
    TypeRow{"Aabb2d",               Sole,   {centerHalf, {"Bevy Aabb2d", "bevy-aabb"}, 2}},
};

/// Words in a type's name that say what shape it makes. An earlier row wins.
struct ShapeWords {
    const char* words;
    Primitive primitive;
    /// For a box, the likeliest form.
    Form form = Form::CornerSize;
};
inline constexpr std::array shapeWords{
    ShapeWords{"circle sphere ball disc arc ellipse oval",       Primitive::Sphere},
    ShapeWords{"capsule",                                        Primitive::Capsule},
    ShapeWords{"segment line",                                   Primitive::Segment},
    ShapeWords{"polygon triangle poly",                          Primitive::Polygon},
    ShapeWords{"polyline",                                       Primitive::Chain},
    ShapeWords{"obb oriented rotated",                           Primitive::Box, Form::CenterSize},
    ShapeWords{"rect rectangle rec square hitbox hurtbox collider", Primitive::Box},
    ShapeWords{"aabb bbox bb bounding bounds extent extents region", Primitive::Box, Form::MinMax},
    ShapeWords{"box",                                            Primitive::Box},
};

/// Functions whose names say what their numbers are, whatever their type.
struct Factory {
    const char* names;
    const char* parameters;
};
inline constexpr std::array factories{
    Factory{"fromltrb ltrb makeltrb setltrb minmaxrect fromminmax setminmax fromedges setcoords", minMax},
    Factory{"fromcorners withcorners fromtwopos frompoints createfrompoints", "corner corner"},
    Factory{"fromltwh fromxywh xywh makexywh fromminsize fromoriginsize frompositionsize setbounds setrect "
            "setframe", cornerSize},
    Factory{"fromcentersize setfromcenterandsize fromcenter withcenter", centerSize},
    Factory{"fromcenterhalfsize fromhalfextents fromcenterhalfextents buildaabb", centerHalf},
};

/// How libraries print named fields. The first row whose marks are all there counts.
struct PrintRow {
    const char* opening;
    char bracket;
    const char* name;
    Library library;
    const char* type = "";
    int axes = 0;
};
inline constexpr std::array printRows{
    PrintRow{"Center:",   0,   "extents", {"Unity Bounds", "unity-bounds", Rounding::FixedDecimals}},
    PrintRow{"m_Center:", 0,   "extent",  {"Unity Bounds", "unity-bounds", Rounding::FixedDecimals}},
    PrintRow{"x:#,",      '(', "width",   {"Unity Rect", "unity-rect unity-rectint", Rounding::FixedDecimals}},
    PrintRow{"x: # |",    '(', "w",       {"HaxeFlixel FlxRect", "flixel-rect exact", Rounding::UpToThreeDecimals}},
    PrintRow{"P:",        0,   "",        {"Godot Rect2", "godot-rect2 godot-rect2i", Rounding::Godot}, "", 2},
    PrintRow{"P:",        0,   "",        {"Godot AABB", "godot-aabb", Rounding::Godot}},
    PrintRow{"",          0,   "",        {"three.js Box3", "three-box3"}, "Box3"},
    PrintRow{"",          0,   "",        {"Bevy Aabb3d", "bevy-aabb"}, "Aabb3d"},
    PrintRow{"",          '{', "",        {"Bevy Aabb", "float32"}, "Aabb"},
    PrintRow{"",          '{', "",        {"Bevy Aabb", "float32"}, "Aabb2d"},
    PrintRow{"",          0,   "type5",   {"Phaser Rectangle", "phaser-rect exact"}, "", 2},
    PrintRow{"",          0,   "isbody",  {"Phaser Arcade body", "phaser-arcade exact"}, "", 2},
    PrintRow{"bbox_",     0,   "",        {"GameMaker bounding box", "gamemaker-bbox"}, "", 2},
    PrintRow{"X:# Y:",    '{', "width",   {"MonoGame Rectangle", "monogame-rect float32"}, "", 2},
    PrintRow{"X=#,",      '{', "width",   {".NET Rectangle", "dotnet-rect dotnet-rectf exact"}, "", 2},
    PrintRow{"Min:{X:",   0,   "",        {".NET", "float32"}},
    PrintRow{"Min=(X=",   0,   "isvalid", {"Unreal FBox", "unreal-box float64", Rounding::FixedDecimals}, "", 3},
    PrintRow{"Min=(X=",   0,   "",        {"Unreal FBox", "float64 unreal-box", Rounding::FixedDecimals}},
    PrintRow{"min\":[",   0,   "",        {"JSON", "float64"}},
    PrintRow{"max\":[",   0,   "",        {"JSON", "float64"}},
};
// clang-format on

} // namespace hitscope::pasted::library_table
