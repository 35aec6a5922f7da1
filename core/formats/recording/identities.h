#pragma once

#include "core/formats/result.h"
#include "core/scene/recording.h"

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace hitscope::recording {

/// Works out which rows are one box, where the name alone does not say.
///
/// Of the boxes that have one name and different ids in a frame, the first keeps the name and the others are
/// labelled "name #id". An id may also be a mere row counter or a place in a list, so a change of id means a
/// new box only once ids have been seen to last. A name with no id that came from a column such as `entity`,
/// and that repeats within a frame, is a kind of box: its rows become unnamed.
class Identities {
public:
    /// Returns the index of a text in the batch, to which it is added if need be.
    using Intern = std::function<std::uint32_t(const std::string&)>;

    /// Notes a waiting row whose name needs to be looked at.
    void add(std::size_t row, std::string id);
    /// Sets `name` and `teleport` in the rows that were added since the last call. They must have their
    /// frames.
    void settle(Arrivals& batch, const Intern& intern);
    Failure doubt() const { return m_doubt; }

private:
    struct Added {
        std::size_t row = 0;
        std::string id;
    };
    /// An id, and then a name.
    using Key = std::pair<std::string, std::string>;
    struct NameUse {
        /// The id of the box that goes by the name alone.
        std::string holder;
        /// The values of m_step in which the name was last used, and last used by several boxes.
        std::size_t usedIn = 0;
        std::optional<std::size_t> sharedIn{};
        bool isKind = false;
    };

    void enterFrame(std::span<const Added> added, const Arrivals& batch);
    void settleRow(Row& row, const Key& key, const Intern& intern);
    bool hasIdMoved(const std::string& id, const std::string& name) const;

    std::vector<Added> m_added;
    std::map<std::string, NameUse> m_names;
    std::size_t m_namesAfterPruning = 0;
    /// The current frame, and how many frames have been entered.
    std::optional<std::int64_t> m_frame;
    std::size_t m_step = 0;
    /// The sorted keys of the current frame and of the one before it.
    std::vector<Key> m_now;
    std::vector<Key> m_before;
    bool m_idsLast = false;
    Failure m_doubt;
};

} // namespace hitscope::recording
