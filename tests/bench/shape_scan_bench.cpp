// Times a scan in memory of mixed shapes that move and turn, beside a scan of their bounding boxes.

#include "core/scene/scan.h"
#include "tests/bench/measure.h"
#include "tests/bench/moving_shapes.h"

#include <cstdio>

using namespace hitscope;
using bench::MovingShapes;

namespace {

constexpr std::uint32_t frames = 2000;

template <class Change>
Recording record(const MovingShapes& shapes, Change change) {
    Recording recording;
    recording.texts.resize(MovingShapes::count + 1, "shape");
    for (std::uint32_t index = 0; index < MovingShapes::count * frames; ++index) {
        Row& row = recording.rows.emplace_back();
        row.frame = index / MovingShapes::count;
        row.name = 1 + index % MovingShapes::count;
        row.setGeometry(change(shapes.shapeAt(index % MovingShapes::count, index / MovingShapes::count)));
    }
    recording.index();
    return recording;
}

double hitsInAFrame(const ScanResult& result) {
    double sum = 0;
    for (const Encounter& hit : result.hits) {
        sum += hit.frames.length() + 1;
    }
    return sum / frames;
}

void compare(const char* name, MovingShapes::Kinds kinds, double room) {
    const MovingShapes shapes(kinds, room);
    const std::array recordings{record(shapes, std::identity()), record(shapes, boundingBox)};
    std::array<ScanResult, 2> results;
    std::array<std::vector<double>, 2> times;
    std::vector<double> ratios;
    for (int round = 0; round < 9; ++round) {
        for (std::size_t each = 0; each < 2; ++each) {
            times[each].push_back(
                bench::cpuMilliseconds([&] { results[each] = scan(recordings[each], {}); }));
        }
        ratios.push_back(times[0].back() / times[1].back());
    }
    std::printf("%-14s %4.0f ms, bounding boxes %4.0f ms: %.2f (bound 2)   a frame has %.1f candidates and "
                "%.1f hits; %zu and %zu tunnels\n",
                name, bench::median(times[0]), bench::median(times[1]), bench::median(ratios),
                hitsInAFrame(results[1]), hitsInAFrame(results[0]), results[0].tunnels.size(),
                results[1].tunnels.size());
}

} // namespace

int main() {
    compare("3D", MovingShapes::Kinds::Solid, 100);
    compare("3D, crowded", MovingShapes::Kinds::Solid, 60);
    compare("flat", MovingShapes::Kinds::FlatWithPolygons, 400);
    compare("flat, crowded", MovingShapes::Kinds::FlatWithPolygons, 180);
}
