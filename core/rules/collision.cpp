#include "core/rules/collision.h"

#include "core/rules/judge.h"
#include "core/rules/names.h"
#include "core/rules/rule_ends.h"

namespace hitscope {

namespace {

std::string describe(const std::vector<BoxError>& errors) {
    constexpr EnumArray<Fault, const char*, 3> faults{{" is negative", " is a fraction", " is out of range"}};
    std::string text;
    for (const BoxError& error : errors) {
        text += text.empty() ? "" : "; ";
        text += error.box == Role::A ? "box A: " : "box B: ";
        text += fieldId(error);
        text += faults[error.fault];
    }
    return text;
}

} // namespace

bool Collision::set(double x, double y, double z, double w, double h, double d) {
    m_box = Box::cornerSize(x, y, z, w, h, d);
    m_reason = describe(findErrors(integerRule(), *m_box, Role::A));
    return m_reason.empty();
}

bool Collision::check(double x, double y, double z, double w, double h, double d) {
    return test(Method::Endpoints, Box::cornerSize(x, y, z, w, h, d));
}

bool Collision::otherCheck(double x, double y, double z, double w, double h, double d) {
    return test(Method::Mirrored, Box::cornerSize(x, y, z, w, h, d));
}

bool Collision::test(Method method, const Box& box) {
    if (!m_box) {
        m_reason = "no box has been set";
        return false;
    }
    const Verdict verdict = judge({.method = method}, *m_box, box);
    m_reason = verdict.outcome == Outcome::Miss ? "apart on " + axesId(verdict.separating())
                                                : describe(verdict.errors);
    return verdict.hit();
}

} // namespace hitscope
