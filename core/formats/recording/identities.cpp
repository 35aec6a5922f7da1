#include "core/formats/recording/identities.h"

#include "core/formats/translation.h"

#include <algorithm>
#include <iterator>

namespace hitscope::recording {

void Identities::add(std::size_t row, std::string id) {
    m_added.push_back({row, std::move(id)});
}

void Identities::enterFrame(std::span<const Added> added, const Arrivals& batch) {
    // A live frame may come in several batches.
    if (const std::int64_t frame = batch.rows[added.front().row].frame;
        std::exchange(m_frame, frame) != frame) {
        m_before.swap(m_now);
        m_now.clear();
        ++m_step;
    }
    for (const Added& each : added) {
        const Key& key = m_now.emplace_back(each.id, batch.texts[batch.rows[each.row].name - 1]);
        m_idsLast = m_idsLast || (!each.id.empty() && std::ranges::binary_search(m_before, key));
    }
    std::ranges::sort(m_now);
    for (std::size_t index = 1; index < m_now.size() && m_now[index].first.empty(); ++index) {
        const std::string& name = m_now[index].second;
        if (name == m_now[index - 1].second && !std::exchange(m_names[name].isKind, true) && !m_doubt) {
            m_doubt = {
                Text::tr("“%1” stands for several boxes in one frame, so they are not followed from frame to "
                         "frame. Give each box a “name” or an “id” of its own")
                    .arg(excerpt(QString::fromStdString(name)))};
        }
    }
    const auto repeats = std::ranges::unique(m_now);
    m_now.erase(repeats.begin(), repeats.end());
}

/// Whether another name has gained or lost this id since the frame before, as happens to places in a list.
bool Identities::hasIdMoved(const std::string& id, const std::string& name) const {
    const auto othersIn = [&](const std::vector<Key>& keys) {
        std::vector<Key> others;
        std::ranges::copy_if(std::ranges::equal_range(keys, id, {}, &Key::first), std::back_inserter(others),
                             [&](const Key& key) { return key.second != name; });
        return others;
    };
    return othersIn(m_now) != othersIn(m_before);
}

void Identities::settleRow(Row& row, const Key& key, const Intern& intern) {
    const auto& [id, name] = key;
    NameUse& use = m_names.try_emplace(name, NameUse{id}).first->second;
    const bool followsOn = std::exchange(use.usedIn, m_step) + 1 == m_step;
    if (id.empty() || id == use.holder) {
        return;
    }
    const bool isShared = std::ranges::binary_search(m_now, Key(use.holder, name));
    if (isShared || (use.sharedIn && m_idsLast)) {
        use.sharedIn = m_step;
        row.name = intern(name + " #" + id);
        return;
    }
    if (use.sharedIn == m_step - 1) {
        row.teleport = true;
    } else if (followsOn && m_idsLast && !hasIdMoved(id, name) && !hasIdMoved(use.holder, name)) {
        if (!std::exchange(row.teleport, true) && !m_doubt) {
            m_doubt = {Text::tr("“%1” has a new id, so it is taken for a new box and is not swept from the "
                                "old one's place")
                           .arg(excerpt(QString::fromStdString(name))),
                       static_cast<int>(row.line)};
        }
    }
    use.holder = id;
}

void Identities::settle(Arrivals& batch, const Intern& intern) {
    const auto frameOf = [&](const Added& each) { return batch.rows[each.row].frame; };
    if (!std::ranges::is_sorted(m_added, {}, frameOf)) {
        std::ranges::stable_sort(m_added, {}, frameOf);
    }
    for (auto first = m_added.begin(); first != m_added.end();) {
        const auto last = std::ranges::upper_bound(first, m_added.end(), frameOf(*first), {}, frameOf);
        enterFrame({first, last}, batch);
        for (; first != last; ++first) {
            Row& row = batch.rows[first->row];
            settleRow(row, {first->id, batch.texts[row.name - 1]}, intern);
        }
    }
    for (const Added& each : std::exchange(m_added, {})) {
        if (Row& row = batch.rows[each.row]; each.id.empty() && m_names[batch.texts[row.name - 1]].isKind) {
            row.name = 0;
        }
    }
    // A live game may give every bullet a new name, so names that have gone out of use are forgotten.
    constexpr std::size_t fewNames = 4096;
    if (m_names.size() > 2 * m_namesAfterPruning + fewNames) {
        std::erase_if(m_names, [&](const auto& entry) { return entry.second.usedIn + 1 < m_step; });
        m_namesAfterPruning = m_names.size();
    }
}

} // namespace hitscope::recording
