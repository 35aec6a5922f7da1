// Times scans of levels of tiles, of crowds that jump, and of a million rows.

#include "core/formats/recording/recording_file.h"
#include "core/scene/scan.h"
#include "core/scene/track.h"
#include "tests/bench/measure.h"

#include <QBuffer>
#include <QLocale>

#include <cmath>
#include <cstdio>
#include <random>
#include <string_view>

using namespace hitscope;

namespace {

/// The number as a log with four decimals would give it.
double logged(double value) {
    return std::round(value * 1e4) / 1e4;
}

void addRow(Recording& recording, std::int64_t frame, std::uint32_t name, const Box& box) {
    recording.texts.resize(std::max<std::size_t>(recording.texts.size(), name + 1), "box");
    Row& row = recording.rows.emplace_back(Row::of(box));
    row.frame = frame;
    row.name = name;
}

struct Timed {
    double cpu = 0;
    double wall = 0;
    ScanResult result;
};

/// Indexes and scans each recording in turn, several times over, and gives the medians.
std::vector<Timed> timeScans(std::vector<Recording>& recordings) {
    std::vector<Timed> timed(recordings.size());
    std::vector<std::vector<double>> cpu(recordings.size());
    std::vector<std::vector<double>> wall(recordings.size());
    for (int round = 0; round < 5; ++round) {
        for (std::size_t each = 0; each < recordings.size(); ++each) {
            wall[each].push_back(bench::milliseconds([&] {
                cpu[each].push_back(bench::cpuMilliseconds([&] {
                    recordings[each].index();
                    timed[each].result = scan(recordings[each], {});
                }));
            }));
            timed[each].cpu = bench::median(cpu[each]);
            timed[each].wall = bench::median(wall[each]);
        }
    }
    return timed;
}

struct TileStyle {
    const char* name;
    double size;
    Touch touch;
    /// The places keep the error of multiplying in doubles, as in 0.48000000000000004.
    bool hasEveryDigit = false;

    Box boxAt(double x, double y, double width, double height) const {
        const auto scaled = [this](double tiles) {
            return hasEveryDigit ? tiles * size : logged(tiles * size);
        };
        return Box::flatCornerSize(scaled(x), scaled(y), scaled(width), scaled(height));
    }
};

constexpr std::array tileStyles{
    TileStyle{"16, touch hits", 16, Touch::Hit}, TileStyle{"16, touch misses", 16, Touch::Miss},
    TileStyle{"0.16, touch hits", 0.16, Touch::Hit}, TileStyle{"0.16, touch misses", 0.16, Touch::Miss},
    TileStyle{"0.16, every digit", 0.16, Touch::Miss, true}};
constexpr std::uint32_t moverCount = 50;

/// Floors that are 200 tiles long and 4 thick, one every 10 tiles.
void addTiles(Recording& recording, const TileStyle& style, std::uint32_t count, std::int64_t frame) {
    for (std::uint32_t tile = 0; tile < count; ++tile) {
        const std::uint32_t line = tile / 200;
        const std::uint32_t y = line / 4 * 10 + line % 4;
        addRow(recording, frame, 1 + moverCount + tile, style.boxAt(tile % 200, y, 1, 1));
    }
}

/// Runners stand on the floors, hop, and land a little inside them. Every tenth mover is a bullet that
/// crosses the floors.
void addMovers(Recording& recording, const TileStyle& style, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        for (std::uint32_t mover = 0; mover < moverCount; ++mover) {
            const double x = std::abs(std::remainder(37.0 * mover + frame * (1 + mover % 3) / 16.0, 398));
            const std::uint32_t floor = mover / 2;
            const int phase = (frame + 7 * static_cast<int>(mover)) % 120;
            const double hop = phase < 32 ? std::min(phase, 32 - phase) / 8.0 : phase < 35 ? -0.125 : 0;
            const Box box =
                mover % 10 == 0
                    ? style.boxAt(x, std::abs(std::remainder(mover + frame * 1.625, 500)), 0.25, 0.25)
                    : style.boxAt(x, 10 * floor + 4 + hop, 0.75, 1.5);
            addRow(recording, frame, 1 + mover, box);
        }
    }
}

/// The CPU time of reading a flat recording from CSV in memory.
double timeReading(const Recording& recording) {
    QByteArray text = "frame,name,x,y,w,h\n";
    for (const Row& row : recording.rows) {
        text += (row.frame == Row::everyFrame ? QByteArray() : QByteArray::number(qint64{row.frame})) +
                ",box" + QByteArray::number(row.name);
        for (const Slot slot : bothSlots) {
            for (const Axis axis : {Axis::X, Axis::Y}) {
                text +=
                    ',' + QByteArray::number(row.numbers[axis][slot], 'f', QLocale::FloatingPointShortest);
            }
        }
        text += '\n';
    }
    std::vector<double> times;
    for (int round = 0; round < 3; ++round) {
        QBuffer buffer(&text);
        buffer.open(QIODevice::ReadOnly);
        times.push_back(bench::cpuMilliseconds([&] { readRecording(buffer).orThrow(); }));
    }
    return bench::median(times);
}

void timeLevels() {
    std::puts("20,000 static tiles and 50 movers over 10,000 frames (bound 2)");
    for (const TileStyle& style : tileStyles) {
        std::vector<Recording> recordings(3);
        for (std::size_t each = 0; each < recordings.size(); ++each) {
            recordings[each].setup.touch = style.touch;
            addTiles(recordings[each], style, each == 1 ? 0 : 20'000, Row::everyFrame);
            addMovers(recordings[each], style, each == 0 ? 0 : 10'000);
        }
        const std::vector<Timed> timed = timeScans(recordings);
        Track track;
        const double lanes = bench::cpuMilliseconds(
            [&] { extendTrack(track, recordings[2], recordings[2].setup, {{BoxId{50}, BoxId{20'000}}}); });
        std::printf("  %-19s %zu hits and %zu tunnels; one pair's lanes take %.0f ms\n", style.name,
                    timed[2].result.hits.size(), timed[2].result.tunnels.size(), lanes);
        for (const bool reads : {false, true}) {
            std::array<double, 3> times{};
            for (std::size_t each = 0; each < times.size(); ++each) {
                times[each] = timed[each].cpu + (reads ? timeReading(recordings[each]) : 0);
            }
            std::printf("    %-21s tiles %3.0f ms, movers %3.0f ms, both %3.0f ms: %.2f\n",
                        reads ? "reading and scanning" : "scanning", times[0], times[1], times[2],
                        times[2] / (times[0] + times[1]));
        }
    }
}

void timeSeams() {
    for (const bool isStatic : {true, false}) {
        std::printf("2,000 abutting tiles, %s, and 50 movers over 100 frames\n",
                    isStatic ? "static" : "logged in each frame");
        std::vector<Recording> recordings;
        for (const TileStyle& style : tileStyles) {
            Recording& recording = recordings.emplace_back();
            recording.setup.touch = style.touch;
            for (int frame = 0; frame < (isStatic ? 1 : 100); ++frame) {
                addTiles(recording, style, 2000, isStatic ? Row::everyFrame : frame);
            }
            addMovers(recording, style, 100);
            std::ranges::stable_sort(recording.rows, {}, &Row::frame);
        }
        const std::vector<Timed> timed = timeScans(recordings);
        for (std::size_t each = 0; each < timed.size(); ++each) {
            std::printf("  %-19s %5.1f ms: %.2f times the first\n", tileStyles[each].name, timed[each].cpu,
                        timed[each].cpu / timed[0].cpu);
        }
    }
}

struct Crowd {
    const char* name;
    /// How far each group jumps along x, and how much it rises for each unit of that.
    std::vector<double> jumps;
    double slope = 0;
    /// The groups' lines alternate, so that each box passes between two whole lines of other groups.
    bool isInterleaved = false;

    /// A grid of boxes. Each line jumps there and back along itself, so that no two boxes meet.
    Recording recordingOf(std::uint32_t count) const {
        Recording recording;
        const auto side = static_cast<std::uint32_t>(std::sqrt(count));
        for (int frame = 0; frame < 20; ++frame) {
            for (std::uint32_t box = 0; box < count; ++box) {
                const std::uint32_t line = box / side;
                const std::size_t group =
                    isInterleaved ? line % jumps.size() : line * jumps.size() / (count / side + 1);
                const double x = 4.0 * (box % side) + frame % 2 * jumps[group];
                addRow(recording, frame, 1 + box, Box::flatCornerSize(x, 4.0 * line + slope * x, 1, 1));
            }
        }
        return recording;
    }
};

void timeJumps() {
    std::puts(
        "1,000 and 10,000 boxes that jump in each of 20 frames (bound 15 for those that jump together)");
    for (const Crowd& crowd : {Crowd{"together, along x", {5000}}, Crowd{"together, diagonally", {5000}, 1},
                               Crowd{"three groups, diagonally", {5000, -3000, 9000}, 1},
                               Crowd{"beside still boxes, diagonally", {5000, 0}, 1},
                               Crowd{"through other groups, along x", {5000, -3000, 9000}, 0, true},
                               Crowd{"through still boxes, along x", {5000, 0}, 0, true},
                               Crowd{"through still boxes, diagonally", {5000, 0}, 1, true}}) {
        std::vector<Recording> recordings{crowd.recordingOf(1000), crowd.recordingOf(10'000)};
        const std::vector<Timed> timed = timeScans(recordings);
        std::printf("  %-31s %5.1f ms and %6.1f ms: %.1f   %zu tunnels\n", crowd.name, timed[0].cpu,
                    timed[1].cpu, timed[1].cpu / timed[0].cpu, timed[1].result.tunnels.size());
    }
}

/// The boxes of scan_bench.cpp: 100 that bounce in a room, of which every tenth is small and fast.
void timeMillionRows() {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit;
    std::vector<std::array<double, 3>> draws(300);
    for (auto& each : draws) {
        each = {unit(random), unit(random), unit(random)};
    }
    std::vector<Recording> recordings(1);
    for (std::uint32_t row = 0; row < 1'000'000; ++row) {
        const std::uint32_t frame = row / 100;
        const bool bullet = row % 10 == 0;
        Box box;
        for (const Axis axis : allAxes) {
            const auto [start, speed, extent] = draws[3 * (row % 100) + static_cast<unsigned>(axis)];
            box.numbers[axis] = {
                {logged(std::abs(std::remainder(200 * start + frame * speed * (bullet ? 12 : 0.5), 200))),
                 logged(bullet ? 0.5 : 3 + 9 * extent)}};
        }
        addRow(recordings[0], frame, 1 + row % 100, box);
    }
    const Timed timed = timeScans(recordings).front();
    std::printf("10,000 frames of 100 boxes: %.0f ms of CPU, %.0f ms on the clock   %zu hits, %zu tunnels\n",
                timed.cpu, timed.wall, timed.result.hits.size(), timed.result.tunnels.size());
}

} // namespace

/// Runs the part that is named, or all of them.
int main(int argc, char** argv) {
    for (const auto& [name, part] :
         {std::pair{"levels", &timeLevels}, std::pair{"seams", &timeSeams}, std::pair{"jumps", &timeJumps},
          std::pair{"million", &timeMillionRows}}) {
        if (argc < 2 || std::string_view(argv[1]) == name) {
            part();
        }
    }
}
