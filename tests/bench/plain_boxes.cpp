// Prints the CPU milliseconds that plain boxes take in a scan and in `judge`, and the bytes of a row. It uses
// only the first release's interface, so that against.sh can build it with the core of any commit.

#include "core/rules/judge.h"
#include "core/scene/scan.h"
#include "tests/bench/measure.h"

#include <cstdio>
#include <random>

using namespace hitscope;

namespace {

/// 100 boxes that bounce in a room for 3,000 frames. Every tenth is small and fast.
Recording bouncingBoxes() {
    constexpr std::uint32_t count = 100;
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit;
    std::vector<PerAxis<std::array<double, 3>>> draws(count);
    for (auto& box : draws) {
        for (auto& each : box.values) {
            each = {unit(random), unit(random), unit(random)};
        }
    }
    Recording recording;
    recording.texts.resize(count + 1, "box");
    for (std::uint32_t index = 0; index < count * 3000; ++index) {
        const bool bullet = index % 10 == 0;
        const std::uint32_t frame = index / count;
        Box box;
        for (const Axis axis : allAxes) {
            const auto [start, speed, extent] = draws[index % count][axis];
            box.numbers[axis] = {
                {std::abs(std::remainder(200 * start + frame * speed * (bullet ? 12 : 0.5), 200)),
                 bullet ? 0.5 : 3 + 9 * extent}};
        }
        Row& row = recording.rows.emplace_back(Row::of(box));
        row.frame = frame;
        row.name = 1 + index % count;
    }
    recording.index();
    return recording;
}

} // namespace

int main() {
    const Recording recording = bouncingBoxes();
    std::size_t found = 0;
    const double scanning = bench::cpuMilliseconds([&] {
        const ScanResult result = scan(recording, {});
        found += result.hits.size() + result.tunnels.size();
    });

    std::mt19937 random(1);
    std::vector<Box> boxes(200);
    for (Box& box : boxes) {
        for (const Axis axis : allAxes) {
            box.numbers[axis] = {{static_cast<double>(random() % 100), static_cast<double>(random() % 60)}};
        }
    }
    const double judging = bench::cpuMilliseconds([&] {
        for (const Box& a : boxes) {
            for (const Box& b : boxes) {
                found += judge({}, a, b).hit() ? 1 : 0;
            }
        }
    });
    std::printf("%.2f %.2f %zu %zu\n", scanning, judging, sizeof(Row), found);
}
