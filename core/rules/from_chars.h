#pragma once

#include <charconv>

// libc++, the standard library of macOS, has long had no from_chars for floating point. The fast_float
// library has the same function, except that before its version 4 a number out of range gives infinity or 0
// and no error. This header is not installed.

#ifdef __cpp_lib_to_chars
namespace hitscope::floating {
using std::from_chars;
}
#else
#include <fast_float/fast_float.h>

namespace hitscope::floating {
using fast_float::from_chars;
}
#endif
