#pragma once

#include "core/scene/recording.h"

#include <map>
#include <string>

namespace hitscope {

// A live game may give every bullet a new name, for hours. So that old names can be freed, a reader hands
// over batches that each bring all of their own texts, and remembers none. A batch is an Arrivals whose rows
// refer to its `texts` alone, counted from 1.

/// Puts `more` at the end of `batch`.
void appendBatch(Arrivals& batch, Arrivals more);

/// Removes the first `rowCount` rows and all the problems, and returns them as a batch of their own.
/// `batch` must have that many rows, and keeps all its texts.
Arrivals takeFront(Arrivals& batch, std::size_t rowCount);

/// Frees the texts that none of the batch's rows refers to.
void dropUnusedTexts(Arrivals& batch);

/// Calls Recording::holdTo and returns its count of dropped frames. It also frees the texts that only the
/// dropped rows used, so the other texts get new indices.
std::size_t holdToLimit(Recording& recording, std::size_t limit);

/// Maps a recording's texts to their indices, so that a name means the same box in every batch.
class TextIndex {
public:
    TextIndex() = default;
    explicit TextIndex(const Recording& recording);

    /// Renumbers the batch's texts to follow the recording's. The result must be appended to that recording.
    Arrivals continuing(Arrivals batch);

private:
    /// A tree, because a hash table with a million names would stall the window each time it grew.
    std::map<std::string, std::uint32_t> m_indices;
};

} // namespace hitscope
