#pragma once

#include <functional>

namespace hitscope {

/// Long work calls this now and then with the share that is done, from 0 to 1, and stops if it says false.
using KeepGoing = std::function<bool(double done)>;

inline bool toTheEnd(double /*done*/) {
    return true;
}

} // namespace hitscope
