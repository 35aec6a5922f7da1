#pragma once

#include <cstddef>

namespace hitscope {

/// Tells the allocator that about this many bytes will be asked for in small pieces, and kept until the
/// process ends. With glibc they then come in huge pages, which saves a fifth of the time of a large scan.
/// Elsewhere it does nothing.
void expectAllocations(std::size_t bytes);

} // namespace hitscope
