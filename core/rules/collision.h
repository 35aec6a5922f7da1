#pragma once

#include "core/geometry/box.h"
#include "core/geometry/methods.h"

#include <optional>
#include <string>

namespace hitscope {

/// The whole-number box test in three calls, for other programs. Boxes are a corner and a size.
/// Touching and containment are hits. A fraction, a negative size or a magnitude above 10^15 is refused.
class Collision {
public:
    /// Stores box A. If it is refused, the earlier box is forgotten too.
    bool set(double x, double y, double z, double w, double h, double d);
    /// Does this box, B, hit A? Asks whether B starts within A, ends within it or covers it.
    bool check(double x, double y, double z, double w, double h, double d);
    /// Gives the same answer as check(), but computes it with A and B exchanged.
    bool otherCheck(double x, double y, double z, double w, double h, double d);

    /// Why the last call answered false, in English. Empty after true.
    const std::string& reason() const { return m_reason; }

private:
    bool test(Method method, const Box& box);

    /// The box last given to set(), valid or not.
    std::optional<Box> m_box;
    std::string m_reason;
};

} // namespace hitscope
