#pragma once

#include <functional>

namespace hitscope {

/// A long task calls this now and then with its progress, from 0 to 1, and stops if it returns false.
using KeepGoing = std::function<bool(double done)>;

inline bool toTheEnd(double /*done*/) {
    return true;
}

} // namespace hitscope
