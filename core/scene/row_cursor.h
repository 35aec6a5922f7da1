#pragma once

#include "core/scene/recording.h"

// This header is not installed.

namespace hitscope {

/// Looks rows up by index. For consecutive indices it is much quicker than the deque's own lookup.
class RowCursor {
public:
    /// The rows must not change while this is used.
    explicit RowCursor(const std::deque<Row>& rows) : m_rows(rows), m_next(rows.begin()) {}

    const Row& operator[](std::uint32_t index) {
        if (index != m_nextIndex) {
            m_next = m_rows.begin() + index;
        }
        m_nextIndex = index + 1;
        const Row& row = *m_next;
        ++m_next;
        return row;
    }

private:
    const std::deque<Row>& m_rows;
    std::deque<Row>::const_iterator m_next;
    std::uint32_t m_nextIndex = 0;
};

} // namespace hitscope
