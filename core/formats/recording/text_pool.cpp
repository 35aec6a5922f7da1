#include "core/formats/recording/text_pool.h"

#include "core/formats/files.h"

#include <algorithm>

namespace hitscope::recording {

namespace {

bool isPlainAscii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char each) { return each >= ' ' && each <= '~'; });
}

} // namespace

QString decoded(std::string_view bytes) {
    return decodeWestern(QByteArrayView(bytes).toByteArray());
}

std::string normalisedName(std::string_view bytes) {
    if (isPlainAscii(bytes) && !bytes.starts_with(' ') && !bytes.ends_with(' ')) {
        return std::string(bytes);
    }
    return decoded(bytes).normalized(QString::NormalizationForm_C).trimmed().toStdString();
}

const TextPool::Entry& TextPool::entryOf(std::string_view bytes, std::vector<std::string>& texts) {
    if (const auto known = m_indices.find(bytes); known != m_indices.end()) {
        return *known;
    }
    const std::string text = normalisedName(bytes);
    const auto [entry, isNew] =
        m_indices.try_emplace(text, text.empty() ? 0 : static_cast<std::uint32_t>(texts.size() + 1));
    const std::uint32_t index = entry->second;
    if (isNew && index != 0) {
        texts.push_back(text);
    }
    return *m_indices.try_emplace(std::string(bytes), index).first;
}

void TextPool::clear() {
    m_indices.clear();
    m_recent = {};
}

} // namespace hitscope::recording
