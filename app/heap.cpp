#include "app/heap.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <memory>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace hitscope {

void expectAllocations([[maybe_unused]] std::size_t bytes) {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    constexpr int usualMappings = 65'536;
    // One block is taken from the top of the heap, marked, and given back there for the small pieces. Pages
    // that are never touched cost nothing.
    std::size_t room = std::min(bytes, std::size_t{1} << 30);
    if (room < 8 * hugePage) {
        return;
    }
    mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
    mallopt(M_MMAP_MAX, 0);
    const std::unique_ptr<void, decltype(&std::free)> block(std::malloc(room), std::free);
    mallopt(M_MMAP_MAX, usualMappings);
    if (void* start = block.get(); start && std::align(hugePage, hugePage, start, room)) {
        madvise(start, room - room % hugePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace hitscope
