#pragma once

#include <atomic>
#include <cstddef>
#include <utility>

namespace hitscope {

/// An optional value that never changes, and that its copies share. Unlike std::shared_ptr it compares by
/// value and takes the room of one pointer, which is all that a recording's row has to spare.
template <class Value>
class Shared {
public:
    constexpr Shared() = default;
    explicit Shared(Value value) : m_block(new Block{std::move(value)}) {}
    constexpr Shared(const Shared& other) : m_block(other.m_block) {
        if (m_block) {
            m_block->owners.fetch_add(1, std::memory_order_relaxed);
        }
    }
    constexpr Shared(Shared&& other) noexcept : m_block(std::exchange(other.m_block, nullptr)) {}
    constexpr Shared& operator=(Shared other) noexcept {
        std::swap(m_block, other.m_block);
        return *this;
    }
    constexpr ~Shared() {
        if (m_block && m_block->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete m_block;
        }
    }

    explicit operator bool() const { return m_block != nullptr; }
    /// Returns null if there is no value.
    const Value* get() const { return m_block ? &m_block->value : nullptr; }
    const Value& operator*() const { return m_block->value; }
    const Value* operator->() const { return &m_block->value; }

    bool operator==(const Shared& other) const {
        return m_block == other.m_block || (m_block && other.m_block && **this == *other);
    }

private:
    struct Block {
        const Value value;
        std::atomic<std::size_t> owners = 1;
    };

    Block* m_block = nullptr;
};

} // namespace hitscope
