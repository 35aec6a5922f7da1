#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <vector>

namespace hitscope {

enum class Axis { X, Y, Z };
inline constexpr std::array allAxes{Axis::X, Axis::Y, Axis::Z};

/// Which of the two boxes under test.
enum class Role { A, B };
inline constexpr std::array bothRoles{Role::A, Role::B};

constexpr Role other(Role role) {
    return role == Role::A ? Role::B : Role::A;
}

/// A fixed array that is indexed by an enum.
template <class Key, class Value, std::size_t Count>
struct EnumArray {
    std::array<Value, Count> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

template <class Value>
using PerAxis = EnumArray<Axis, Value, 3>;
template <class Value>
using PerRole = EnumArray<Role, Value, 2>;

class AxisSet {
public:
    constexpr AxisSet() = default;
    constexpr AxisSet(std::initializer_list<Axis> axes) {
        for (const Axis axis : axes) {
            insert(axis);
        }
    }

    static constexpr AxisSet xy() { return {Axis::X, Axis::Y}; }
    static constexpr AxisSet xyz() { return {Axis::X, Axis::Y, Axis::Z}; }

    constexpr bool contains(Axis axis) const { return m_members[axis]; }
    constexpr void insert(Axis axis) { m_members[axis] = true; }
    constexpr void erase(Axis axis) { m_members[axis] = false; }
    constexpr int size() const {
        return int{contains(Axis::X)} + int{contains(Axis::Y)} + int{contains(Axis::Z)};
    }
    constexpr bool empty() const { return size() == 0; }

    /// The members, in the order x, y, z.
    std::vector<Axis> list() const {
        std::vector<Axis> members;
        members.reserve(allAxes.size());
        for (const Axis axis : allAxes) {
            if (contains(axis)) {
                members.push_back(axis);
            }
        }
        return members;
    }

    bool operator==(const AxisSet&) const = default;

private:
    PerAxis<bool> m_members;
};

} // namespace hitscope
