#pragma once

#include "core/scene/keep_going.h"

#include <QtGlobal>

#include <memory>

namespace hitscope {

/// Runs one piece of work at a time off the GUI thread, as a Qt future with progress and cancelling.
///
/// The work is a plain function, so it can capture nothing. It owns its input and hands back its output,
/// and shares no other state with the thread that started it.
class Task {
public:
    Task();
    /// Cancels the work, and waits until it has stopped.
    ~Task();
    Q_DISABLE_COPY_MOVE(Task)

    /// Cancels what is running. Unless this work is cancelled too, `done(output)` is called on this thread.
    template <class Input, class Output, class Done>
    void start(Output (*work)(Input&&, const KeepGoing&), std::type_identity_t<Input> input, Done done) {
        static_assert(std::is_class_v<Input>, "a worker must own its input");
        run(
            [work, owned = std::make_shared<Input>(std::move(input))](const KeepGoing& keepGoing) {
                // The input is moved out, so that it is gone by the time the output is handed back.
                return std::make_shared<Output>(work(Input(std::move(*owned)), keepGoing));
            },
            [done = std::move(done)](const AnyOutput& output) {
                done(std::move(*static_cast<Output*>(output.get())));
            });
    }

    /// Returns at once. The work stops when it next asks whether to go on, and its output is dropped.
    void cancel();
    /// Cancels, and waits until the work has stopped.
    void stop();
    /// Waits for the work, and calls `done` now.
    void finish();

    /// True from start() until `done` is called or the work is cancelled.
    bool isRunning() const { return m_done != nullptr; }
    /// Progress runs from 0 to 1.
    double progress() const;

private:
    /// Qt's future templates are slow to compile, so one instantiation serves every type of output.
    using AnyOutput = std::shared_ptr<void>;

    void run(std::function<AnyOutput(const KeepGoing&)> work, std::function<void(const AnyOutput&)> done);

    struct Future;
    std::unique_ptr<Future> m_future;
    std::function<void(const AnyOutput&)> m_done;
};

} // namespace hitscope
