#pragma once

#include "ui/text/language.h"

#include <QThreadPool>

#include <deque>
#include <functional>
#include <future>

namespace hitscope {

/// Does some work for each frame of an animation, on several threads.
struct FrameWork {
    std::size_t count = 1;
    /// With one thread, all the work is done on the caller's.
    int threads = 1;
    /// Called on the caller's thread before each frame is taken. It may throw to stop the work.
    std::function<void()> onFrame;

    /// Calls `take(frame, make(frame))` for each frame. `make` runs on any thread, a few frames ahead. `take`
    /// runs on the caller's, in order. An exception from either comes out here.
    template <class Make, class Take>
    void run(Make make, Take take) const {
        using Made = std::invoke_result_t<Make, std::size_t>;
        QThreadPool pool;
        pool.setMaxThreadCount(threads);
        std::deque<std::future<Made>> ahead;
        for (std::size_t frame = 0; frame < count; ++frame) {
            while (threads > 1 && frame + ahead.size() < count && std::ssize(ahead) < 2 * threads) {
                const auto task = std::make_shared<std::packaged_task<Made()>>(
                    [&make, next = frame + ahead.size(), language = currentLanguage()] {
                        const LanguageScope scope(language);
                        return make(next);
                    });
                ahead.push_back(task->get_future());
                pool.start([task] { (*task)(); });
            }
            onFrame();
            take(frame, ahead.empty() ? make(frame) : ahead.front().get());
            if (!ahead.empty()) {
                ahead.pop_front();
            }
        }
    }
};

} // namespace hitscope
