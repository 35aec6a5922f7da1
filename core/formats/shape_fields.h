#pragma once

#include "core/formats/result.h"
#include "core/rules/names.h"

#include <span>
#include <string_view>

// The numbers that make each shape, under the keys that texts, scene files and recordings share.

namespace hitscope {

enum class ShapeKey { Center, From, To, Radius, Rotation, Quaternion, Matrix, Vertices };
template <>
inline constexpr std::array enumIds<ShapeKey>{"center",   "from",       "to",     "radius",
                                              "rotation", "quaternion", "matrix", "vertices"};

inline constexpr std::array turningKeys{ShapeKey::Rotation, ShapeKey::Quaternion, ShapeKey::Matrix};

/// The shape of this name or of a common other name, such as "Rect", in any letter case.
std::optional<Primitive> primitiveNamed(std::string_view name);

/// Whether a shape that is no box needs this key, unless it is fitted into a box.
bool needsKey(Primitive primitive, ShapeKey key);

/// The two counts of numbers that a key other than `vertices` may have.
std::array<qsizetype, 2> countsOf(ShapeKey key);

/// Throws a Problem if a polygon or a chain may not have this many vertices.
void holdVertexLimit(std::size_t count);

/// What an input says about one shape. Its functions throw a Problem.
class ShapeParts {
public:
    Primitive primitive = Primitive::Box;
    /// The box itself, or the box into which a circle, a sphere or a capsule is fitted.
    std::optional<Box> box;

    /// Vertices come as x, y, x, y and so on.
    void set(ShapeKey key, std::span<const double> numbers);
    bool has(ShapeKey key) const { return m_given[key]; }

    /// The shape that the parts make. It may be invalid, as with a negative radius; `judge` says so.
    Geometry geometry() const;

private:
    struct Place {
        Vector at;
        bool flat = false;
    };

    Geometry fitted() const;
    Geometry unfitted() const;

    EnumArray<ShapeKey, bool, enumIds<ShapeKey>.size()> m_given;
    /// The centre and the two ends.
    EnumArray<ShapeKey, Place, 3> m_places;
    double m_radius = 0;
    std::optional<Orientation> m_orientation;
    std::vector<Vector> m_vertices;
};

/// The numbers under one key, as ShapeParts::set takes them.
struct ShapeValue {
    ShapeKey key = ShapeKey::Center;
    std::vector<double> numbers;
};

/// All of a shape's numbers, except for those of boxOf(geometry).
std::vector<ShapeValue> valuesOf(const Geometry& geometry);

/// Whether the orientation is valid and turns nothing.
bool isIdle(const Orientation& orientation);

/// Whether this is a Box, or a box whose orientation is idle. Either is written as a Box.
bool isUnturnedBox(const Geometry& geometry);

/// Reads a set of 32 bits: decimal, 0x…, 0b…, or a negative number as a signed integer holds it.
std::optional<std::uint32_t> readBits(std::string_view text);
/// Says that `text` is nothing that readBits takes.
QString notBitsText(const QString& text);

} // namespace hitscope
