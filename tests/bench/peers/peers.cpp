#include "tests/bench/peers/peers.h"

#include <CGAL/box_intersection_d.h>
#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/iterator/function_output_iterator.hpp>

// Both peers get floats, which hold these whole numbers exactly and are quicker than doubles.

namespace hitscope::bench {

namespace {

std::array<float, 3> corner(const Bounds& box, End end) {
    return {static_cast<float>(box[Axis::X][end]), static_cast<float>(box[Axis::Y][end]),
            static_cast<float>(box[Axis::Z][end])};
}

} // namespace

std::size_t countWithCgal(const std::vector<Bounds>& boxes, int cutoff) {
    using CgalBox = CGAL::Box_intersection_d::Box_d<float, 3>;
    std::vector<CgalBox> items;
    items.reserve(boxes.size());
    for (const Bounds& box : boxes) {
        items.emplace_back(corner(box, End::Low).data(), corner(box, End::High).data());
    }
    std::size_t pairs = 0;
    CGAL::box_self_intersection_d(
        items.begin(), items.end(), [&](const CgalBox&, const CgalBox&) { ++pairs; }, std::ptrdiff_t{cutoff});
    return pairs;
}

std::size_t countWithRtree(const std::vector<Bounds>& boxes) {
    namespace geometry = boost::geometry;
    using Point = geometry::model::point<float, 3, geometry::cs::cartesian>;
    using Item = std::pair<geometry::model::box<Point>, unsigned>;
    const auto pointOf = [](const std::array<float, 3>& at) { return Point(at[0], at[1], at[2]); };
    std::vector<Item> items;
    items.reserve(boxes.size());
    for (const Bounds& box : boxes) {
        items.emplace_back(Item::first_type(pointOf(corner(box, End::Low)), pointOf(corner(box, End::High))),
                           items.size());
    }
    // Built packed, and queried in its own order, which keeps its nodes in the cache.
    const geometry::index::rtree<Item, geometry::index::quadratic<16>> tree(items);
    std::size_t pairs = 0;
    for (const Item& item : tree) {
        tree.query(geometry::index::intersects(item.first),
                   boost::make_function_output_iterator(
                       [&](const Item& met) { pairs += std::size_t{met.second > item.second}; }));
    }
    return pairs;
}

} // namespace hitscope::bench
