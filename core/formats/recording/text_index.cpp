#include "core/formats/recording/text_index.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <utility>

namespace hitscope {
namespace {

template <class Visit>
void forEachText(std::deque<Row>& rows, Visit visit) {
    for (Row& row : rows) {
        for (std::uint32_t* text : {&row.name, &row.group, &row.body}) {
            if (*text != 0) {
                visit(*text);
            }
        }
    }
}

/// Drops the texts that no row uses and renumbers the rest, in order. Text number 1 is `texts[first]`.
void compactTexts(std::deque<Row>& rows, std::vector<std::string>& texts, std::size_t first) {
    std::vector<std::uint32_t> renumbered(texts.size() - first + 1);
    forEachText(rows, [&](std::uint32_t text) { renumbered[text] = 1; });
    std::vector<std::string> kept(first);
    for (std::size_t text = 1; text < renumbered.size(); ++text) {
        if (renumbered[text] != 0) {
            kept.push_back(std::move(texts[first + text - 1]));
            renumbered[text] = static_cast<std::uint32_t>(kept.size() - first);
        }
    }
    forEachText(rows, [&](std::uint32_t& text) { text = renumbered[text]; });
    texts = std::move(kept);
}

} // namespace

void appendBatch(Arrivals& batch, Arrivals more) {
    const auto offset = static_cast<std::uint32_t>(batch.texts.size());
    forEachText(more.rows, [offset](std::uint32_t& text) { text += offset; });
    batch.setup = more.setup;
    batch.reporting = std::move(more.reporting);
    batch.unlistedProblems += more.unlistedProblems;
    batch.rows.insert(batch.rows.end(), more.rows.begin(), more.rows.end());
    std::ranges::move(more.texts, std::back_inserter(batch.texts));
    std::ranges::move(more.problems, std::back_inserter(batch.problems));
}

Arrivals takeFront(Arrivals& batch, std::size_t rowCount) {
    const auto end = batch.rows.begin() + static_cast<std::ptrdiff_t>(rowCount);
    Arrivals front{batch.setup,
                   {batch.rows.begin(), end},
                   {},
                   std::exchange(batch.problems, {}),
                   batch.reporting,
                   std::exchange(batch.unlistedProblems, 0)};
    batch.rows.erase(batch.rows.begin(), end);
    std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
    forEachText(front.rows, [&](std::uint32_t& text) {
        const auto [entry, isNew] =
            renumbered.try_emplace(text, static_cast<std::uint32_t>(front.texts.size() + 1));
        if (isNew) {
            front.texts.push_back(batch.texts[text - 1]);
        }
        text = entry->second;
    });
    return front;
}

void dropUnusedTexts(Arrivals& batch) {
    compactTexts(batch.rows, batch.texts, 0);
}

std::size_t holdToLimit(Recording& recording, std::size_t limit) {
    if (recording.rows.size() <= limit) {
        return 0;
    }
    const std::size_t dropped = recording.holdTo(limit);
    compactTexts(recording.rows, recording.texts, 1);
    recording.index();
    return dropped;
}

TextIndex::TextIndex(const Recording& recording) {
    for (std::uint32_t text = 1; text < recording.texts.size(); ++text) {
        m_indices.emplace(recording.texts[text], text);
    }
}

Arrivals TextIndex::continuing(Arrivals batch) {
    std::vector<std::uint32_t> renumbered{0};
    for (std::string& text : std::exchange(batch.texts, {})) {
        const auto [entry, isNew] =
            m_indices.try_emplace(text, static_cast<std::uint32_t>(m_indices.size() + 1));
        if (isNew) {
            batch.texts.push_back(std::move(text));
        }
        renumbered.push_back(entry->second);
    }
    forEachText(batch.rows, [&](std::uint32_t& text) { text = renumbered[text]; });
    return batch;
}

} // namespace hitscope
