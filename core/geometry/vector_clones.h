#pragma once

#include <array>
#include <cstdint>

// What the loops that test many boxes at once share. This header is not installed.

// The compiler turns a loop over lanes into vector code. On x86, a function marked HITSCOPE_VECTOR_CLONES
// gets a second copy for AVX2, which is chosen at run time; on Arm, NEON is always there.
// HITSCOPE_INSIDE_CLONES inlines a helper into both copies. ThreadSanitizer gets no copies, since the choice
// is made before it has started and would crash it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__)
#define HITSCOPE_VECTOR_CLONES __attribute__((target_clones("avx2", "default")))
#define HITSCOPE_INSIDE_CLONES inline __attribute__((always_inline))
#else
#define HITSCOPE_VECTOR_CLONES
#define HITSCOPE_INSIDE_CLONES inline
#endif

namespace hitscope {

/// The bit of each lane. A table can be read by vector code, where a shift by the lane cannot always be.
inline constexpr auto laneBits = [] {
    std::array<std::uint32_t, 32> bits{};
    for (std::size_t lane = 0; lane < bits.size(); ++lane) {
        bits[lane] = 1U << lane;
    }
    return bits;
}();

} // namespace hitscope
