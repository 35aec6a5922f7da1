#pragma once

#include "core/scene/recording.h"

#include <string>
#include <unordered_map>

namespace hitscope {

// A live game may give every bullet a new name, for hours. So that old names can be freed, a reader hands
// over batches that each bring all of their own texts, and remembers none. A batch is an Arrivals whose rows
// refer to its `texts` alone, counted from 1.

/// Puts `more` at the end of `batch`.
void appendBatch(Arrivals& batch, Arrivals more);

/// Frees the texts that none of the batch's rows refers to.
void dropUnusedTexts(Arrivals& batch);

/// As Recording::holdTo, and frees the texts that only the dropped rows used. The others get new indices.
std::size_t holdToLimit(Recording& recording, std::size_t limit);

/// Finds a recording's texts, so that a name is the same box in every batch.
class TextIndex {
public:
    TextIndex() = default;
    explicit TextIndex(const Recording& recording);

    /// The batch as arrivals that continue the recording, to which they must then be appended.
    Arrivals continuing(Arrivals batch);

private:
    std::unordered_map<std::string, std::uint32_t> m_indices;
};

} // namespace hitscope
