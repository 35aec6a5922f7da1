#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

namespace hitscope::bench {

template <class Work>
double milliseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Counts only this process's own time, which other work on the machine disturbs less.
template <class Work>
double cpuMilliseconds(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

inline double median(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

} // namespace hitscope::bench
