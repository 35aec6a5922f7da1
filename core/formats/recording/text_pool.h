#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hitscope::recording {

/// Decodes bytes as UTF-8 if they are valid UTF-8, and otherwise as Windows-1252.
QString decoded(std::string_view bytes);

/// The text trimmed, in UTF-8 and in one Unicode normal form, since one name may arrive in several.
std::string normalisedName(std::string_view bytes);

/// Gives each name of a batch one index, however it was spelled.
class TextPool {
public:
    /// Returns the place of the normalised text in `texts`, counted from 1, and adds it if it is new. Empty
    /// text has index 0. Pass the same `texts` until clear() is called.
    std::uint32_t indexOf(std::string_view bytes, std::vector<std::string>& texts) {
        if (bytes.empty()) {
            return 0;
        }
        std::size_t hash = 0;
        for (const char byte : bytes) {
            hash = hash * 31 + static_cast<unsigned char>(byte);
        }
        const Entry*& recent = m_recent[hash % m_recent.size()];
        if (!recent || recent->first != bytes) {
            recent = &entryOf(bytes, texts);
        }
        return recent->second;
    }

    void clear();

private:
    using Entry = std::pair<const std::string, std::uint32_t>;
    struct Hash {
        using is_transparent = void;
        std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
    };

    const Entry& entryOf(std::string_view bytes, std::vector<std::string>& texts);

    std::unordered_map<std::string, std::uint32_t, Hash, std::equal_to<>> m_indices;
    /// Nearly every row repeats recent names, which are found here in a fraction of the map's time.
    std::array<const Entry*, 2048> m_recent{};
};

} // namespace hitscope::recording
