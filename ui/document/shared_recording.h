#pragma once

#include "core/scene/recording.h"

#include <atomic>
#include <memory>

namespace hitscope {

/// A recording that the GUI thread may grow, and that other threads read through snapshots. It cannot be
/// changed while a snapshot lives, and is never copied, since it may take gigabytes. Copies of this handle
/// refer to the same recording, and stay on the GUI thread.
class SharedRecording {
public:
    explicit SharedRecording(Recording recording = {})
        : m_state(std::make_shared<State>(std::move(recording))) {}

    const Recording& operator*() const { return m_state->recording; }
    const Recording* operator->() const { return &m_state->recording; }

    std::shared_ptr<const Recording> snapshot() const {
        ++m_state->snapshots;
        return {&m_state->recording,
                [state = m_state](const Recording* /*recording*/) { --state->snapshots; }};
    }

    bool isEditable() const { return m_state->snapshots == 0; }
    /// Null while a snapshot lives.
    Recording* edit() { return isEditable() ? &m_state->recording : nullptr; }

private:
    struct State {
        explicit State(Recording initial) : recording(std::move(initial)) {}

        Recording recording;
        std::atomic<int> snapshots = 0;
    };

    std::shared_ptr<State> m_state;
};

} // namespace hitscope
