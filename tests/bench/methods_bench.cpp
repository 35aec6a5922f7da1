// Times the five methods, as bare formulas on doubles and as whole verdicts in exact arithmetic.

#include "core/rules/judge.h"
#include "core/rules/names.h"
#include "tests/bench/measure.h"

#include <cstdio>
#include <random>

using namespace hitscope;

namespace {

using Ends = PerAxis<Interval<double>>;
constexpr std::size_t boxCount = 1500;

/// The method is a constant, as it is in a game's code.
template <Method Chosen>
void report(const std::vector<Box>& boxes, const std::vector<Ends>& ends) {
    long hits = 0;
    std::vector<double> bare;
    std::vector<double> whole;
    for (int round = 0; round < 9; ++round) {
        hits = 0;
        bare.push_back(bench::milliseconds([&] {
            for (const Ends& a : ends) {
                for (const Ends& b : ends) {
                    hits += std::ranges::all_of(
                        allAxes, [&](Axis axis) { return testAxis(Chosen, a[axis], b[axis], Touch::Hit); });
                }
            }
        }));
        whole.push_back(bench::milliseconds([&] {
            for (const Box& b : boxes) {
                hits += judge({.method = Chosen}, boxes.front(), b).hit();
            }
        }));
    }
    std::printf("%-10s %6.2f ns a pair on doubles  %6.2f µs a verdict  (%ld hits)\n", idOf(Chosen),
                bench::median(bare) * 1e6 / (boxCount * boxCount), bench::median(whole) * 1e3 / boxCount,
                hits);
}

} // namespace

int main() {
    std::mt19937 random(1);
    std::vector<Box> boxes(boxCount);
    std::vector<Ends> ends(boxCount);
    for (std::size_t index = 0; index < boxCount; ++index) {
        for (const Axis axis : allAxes) {
            const auto corner = static_cast<double>(random() % 100);
            const auto size = static_cast<double>(random() % 60);
            boxes[index].numbers[axis] = {{corner, size}};
            ends[index][axis] = {corner, corner + size};
        }
    }
    report<Method::Endpoints>(boxes, ends);
    report<Method::Mirrored>(boxes, ends);
    report<Method::MinMax>(boxes, ends);
    report<Method::Absolute>(boxes, ends);
    report<Method::Squared>(boxes, ends);
}
