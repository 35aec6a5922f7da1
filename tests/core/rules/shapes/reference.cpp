#include "tests/core/rules/shapes/reference.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

namespace hitscope::testing {
namespace {

using Whole =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

struct Point {
    Whole x;
    Whole y;
    Whole z;

    bool operator==(const Point&) const = default;
    Point operator+(const Point& b) const { return {x + b.x, y + b.y, z + b.z}; }
    Point operator-(const Point& b) const { return {x - b.x, y - b.y, z - b.z}; }
    Point operator*(const Whole& factor) const { return {x * factor, y * factor, z * factor}; }
    Whole dot(const Point& b) const { return x * b.x + y * b.y + z * b.z; }
    Point cross(const Point& b) const { return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x}; }
};
using Points = std::vector<Point>;

/// A shape on paper: the corners of a convex core, or the vertices of a polygon or a chain.
struct PaperShape {
    std::vector<PerAxis<Decimal>> points;
    Decimal radius;
};

PerAxis<Decimal> onPaper(const Vector& point) {
    return {{Decimal::paper(point[Axis::X]), Decimal::paper(point[Axis::Y]), Decimal::paper(point[Axis::Z])}};
}

PaperShape onPaper(const Geometry& geometry) {
    if (const auto* sphere = std::get_if<SphereShape>(&geometry)) {
        return {{onPaper(sphere->center)}, Decimal::paper(sphere->radius)};
    }
    if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        return {{onPaper(capsule->from), onPaper(capsule->to)}, Decimal::paper(capsule->radius)};
    }
    PaperShape shape;
    if (const auto* polygon = std::get_if<PolygonShape>(&geometry)) {
        shape.points.reserve(polygon->vertices().size());
        for (const Vector& vertex : polygon->vertices()) {
            shape.points.push_back(onPaper(vertex));
        }
        return shape;
    }
    const auto* turned = std::get_if<TurnedBox>(&geometry);
    const Box& box = turned ? turned->box : std::get<Box>(geometry);
    const PerAxis<Vector> columns = (turned ? turned->orientation : Orientation()).columns();
    shape.points.resize(box.flat ? 4 : 8);
    for (const Axis own : box.axes().list()) {
        const auto [place, extent] = box.numbers[own].values;
        const Interval<Decimal> ends = endsOf(box.form, Decimal::paper(place), Decimal::paper(extent));
        for (std::size_t corner = 0; corner < shape.points.size(); ++corner) {
            const Decimal reach =
                ends[static_cast<End>((corner >> static_cast<unsigned>(own)) & 1U)] - ends.center();
            PerAxis<Decimal>& point = shape.points[corner];
            point[own] = point[own] + ends.center();
            for (const Axis axis : allAxes) {
                point[axis] = point[axis] + reach * Decimal::paper(columns[own][axis]);
            }
        }
    }
    return shape;
}

/// The number times 10^places, which must be whole.
Whole wholeOf(const Decimal& number, int places) {
    std::string text = abs(number).toString();
    if (const std::size_t mark = text.find('e'); mark != std::string::npos) {
        places += std::stoi(text.substr(mark + 1));
        text.resize(mark);
    }
    if (const std::size_t mark = text.find('.'); mark != std::string::npos) {
        places -= static_cast<int>(text.size() - mark - 1);
        text.erase(mark, 1);
    }
    Whole digits;
    for (const char digit : text + std::string(static_cast<std::size_t>(places), '0')) {
        digits = digits * 10 + (digit - '0');
    }
    return digits * number.sign();
}

/// A point as a fraction.
struct Nearest {
    Point numerator;
    Whole denominator;
    /// The points of which it is a mean with positive weights.
    Points support;

    bool isNearerThan(const Nearest& b) const {
        return numerator.dot(numerator) * b.denominator * b.denominator <
               b.numerator.dot(b.numerator) * denominator * denominator;
    }
};

/// The foot of the perpendicular from the origin on a simplex, if it falls strictly inside.
std::optional<Nearest> footOn(const Points& corners) {
    std::vector<Whole> weights{1};
    const Point& a = corners.front();
    if (corners.size() == 2) {
        const Point& b = corners[1];
        weights = {b.dot(b - a), a.dot(a - b)};
    } else if (corners.size() > 2) {
        const Point& b = corners[1];
        const Point& c = corners[2];
        const Point normal = (b - a).cross(c - a);
        if (corners.size() == 3) {
            weights = {normal.dot(b.cross(c)), normal.dot(c.cross(a)), normal.dot(a.cross(b))};
        } else {
            const Point d = corners[3] * normal.dot(corners[3] - a).sign();
            weights = {d.dot(b.cross(c)), d.dot(c.cross(a)), d.dot(a.cross(b)),
                       -a.dot(b.cross(c)) * normal.dot(corners[3] - a).sign()};
        }
    }
    Nearest foot{{}, 0, corners};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        if (weights[index] <= 0) {
            return std::nullopt;
        }
        foot.numerator = foot.numerator + corners[index] * weights[index];
        foot.denominator += weights[index];
    }
    return foot;
}

/// The point of the hull that is nearest to the origin. Each round tries every face of the support and one
/// more point, and comes strictly nearer, so the search ends.
Nearest nearestIn(const Points& cloud) {
    Nearest best{cloud.front(), 1, {cloud.front()}};
    while (true) {
        const Point& next =
            *std::ranges::min_element(cloud, {}, [&](const Point& each) { return each.dot(best.numerator); });
        if (next.dot(best.numerator) * best.denominator >= best.numerator.dot(best.numerator)) {
            return best;
        }
        const Points support = best.support;
        for (unsigned subset = 0; subset < 1U << support.size(); ++subset) {
            Points corners{next};
            for (unsigned index = 0; index < support.size(); ++index) {
                if (((subset >> index) & 1U) != 0) {
                    corners.push_back(support[index]);
                }
            }
            if (const auto foot = footOn(corners); foot && foot->isNearerThan(best)) {
                best = *foot;
            }
        }
    }
}

/// Whether no plane through the origin has the whole cloud on one side.
bool surroundsOrigin(const Points& cloud) {
    bool spansAPlane = false;
    for (std::size_t one = 0; one < cloud.size(); ++one) {
        for (std::size_t another = 0; another < one; ++another) {
            const Point normal = cloud[one].cross(cloud[another]);
            const auto reaches = [&](int side) {
                return std::ranges::any_of(
                    cloud, [&](const Point& each) { return normal.dot(each).sign() == side; });
            };
            if (normal != Point()) {
                spansAPlane = true;
                if (!reaches(1) || !reaches(-1)) {
                    return false;
                }
            }
        }
    }
    return spansAPlane;
}

int sideOf(const Point& from, const Point& to, const Point& point) {
    return (to - from).cross(point - from).z.sign();
}

/// A shape in whole numbers.
struct Cut {
    std::vector<Points> pieces;
    /// The diagonals between a polygon's triangles.
    std::vector<Points> seams;
    /// Each point that the shape passes through, between the two on either side of it, if it has no area.
    std::vector<Points> bends;
};

Cut triangulated(Points ring) {
    Whole area;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        area += ring[index].cross(ring[(index + 1) % ring.size()]).z;
    }
    if (area < 0) {
        std::ranges::reverse(ring);
    }
    Cut cut;
    for (; ring.size() > 3; std::ranges::rotate(ring, ring.begin() + 1)) {
        if (sideOf(ring[0], ring[1], ring[2]) > 0 &&
            std::none_of(ring.begin() + 3, ring.end(), [&](const Point& each) {
                return sideOf(ring[0], ring[1], each) >= 0 && sideOf(ring[1], ring[2], each) >= 0 &&
                       sideOf(ring[2], ring[0], each) >= 0;
            })) {
            cut.pieces.push_back({ring[0], ring[1], ring[2]});
            cut.seams.push_back({ring[0], ring[2]});
            ring.erase(ring.begin() + 1);
        }
    }
    cut.pieces.push_back(ring);
    return cut;
}

Cut cutOf(const Geometry& geometry, Points points, AxisSet tested) {
    const auto* polygon = std::get_if<PolygonShape>(&geometry);
    if (!polygon || tested.size() == 1) {
        return {{points}, {}, {}};
    }
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (polygon->closure() == PolygonShape::Closure::Closed) {
        points.resize(points.size() - (points.front() == points.back() ? 1 : 0));
        return triangulated(points);
    }
    Cut cut{{{points.front()}}, {}, {}};
    for (std::size_t index = 1; index < points.size(); ++index) {
        cut.pieces.push_back({points[index - 1], points[index]});
        if (index > 1) {
            cut.bends.push_back({points[index - 2], points[index - 1], points[index]});
        }
    }
    return cut;
}

/// Whether a piece lies on the line of a seam, and shares a point with it other than the seam's ends.
bool liesInSeam(const Points& piece, const Points& seam) {
    const Point along = seam[1] - seam[0];
    return std::ranges::all_of(piece,
                               [&](const Point& each) { return sideOf(seam[0], seam[1], each) == 0; }) &&
           std::ranges::any_of(piece, [&](const Point& each) { return along.dot(each - seam[0]) > 0; }) &&
           std::ranges::any_of(piece, [&](const Point& each) { return along.dot(each - seam[1]) < 0; });
}

/// Whether a point lies strictly inside the angle that opens counter-clockwise from `first` to `last`.
bool isInAngle(const Point& first, const Point& tip, const Point& last, const Point& point) {
    const bool afterFirst = sideOf(tip, first, point) > 0;
    const bool beforeLast = sideOf(tip, last, point) < 0;
    return sideOf(tip, first, last) >= 0 ? afterFirst && beforeLast : afterFirst || beforeLast;
}

/// Whether `another` passes through a bend's tip from one of its sides to the other.
bool crossesBend(const Points& bend, const Cut& another) {
    const Point& tip = bend[1];
    const auto passes = [&](const Point& from, const Point& to) {
        return isInAngle(bend[0], tip, bend[2], from) && isInAngle(bend[2], tip, bend[0], to);
    };
    for (const Points& piece : another.pieces) {
        for (const Point& from : piece) {
            if (std::ranges::any_of(piece, [&](const Point& to) {
                    return sideOf(from, to, tip) == 0 && (from - tip).dot(to - tip) < 0 && passes(from, to);
                })) {
                return true;
            }
        }
    }
    return std::ranges::any_of(another.bends, [&](const Points& each) {
        return each[1] == tip && (passes(each[0], each[2]) || passes(each[2], each[0]));
    });
}

bool overlapsBetweenPieces(const Cut& one, const Cut& another) {
    for (const Points& seam : one.seams) {
        if (std::ranges::any_of(another.pieces,
                                [&](const Points& piece) { return liesInSeam(piece, seam); })) {
            return true;
        }
    }
    return std::ranges::any_of(one.bends, [&](const Points& bend) { return crossesBend(bend, another); });
}

/// The quotient as a double, however large the two are.
double ratioOf(const Whole& numerator, const Whole& denominator) {
    const int shift = std::max(0, 64 + static_cast<int>(msb(denominator)) - static_cast<int>(msb(numerator)));
    return std::ldexp(((numerator << shift) / denominator).convert_to<double>(), -shift);
}

ReferenceAnswer answerForPieces(const Points& a, const Points& b, const Whole& radius, const Whole& unit,
                                AxisSet tested) {
    Points cloud;
    for (const Point& one : a) {
        for (const Point& another : b) {
            if (Point difference = one - another; std::ranges::find(cloud, difference) == cloud.end()) {
                cloud.push_back(std::move(difference));
            }
        }
    }
    const auto [numerator, denominator, support] = nearestIn(cloud);
    const Whole squared = numerator.dot(numerator);
    const Whole limit = radius * radius * denominator * denominator;
    if (squared > limit) {
        return {Contact::Gap, std::sqrt(ratioOf(squared, denominator * denominator * unit * unit)) -
                                  (radius == 0 ? 0 : ratioOf(radius, unit))};
    }
    // An axis that is not tested separates nothing, as if the cloud had a length along it.
    for (const Axis axis : allAxes) {
        if (const Point along{int{axis == Axis::X}, int{axis == Axis::Y}, int{axis == Axis::Z}};
            !tested.contains(axis)) {
            cloud.insert(cloud.begin(), {along, along * -1});
        }
    }
    return {squared < limit || (radius == 0 && surroundsOrigin(cloud)) ? Contact::Overlap : Contact::Touch};
}

} // namespace

ReferenceAnswer referenceAnswer(const PerRole<Geometry>& pair, AxisSet tested) {
    const PerRole<PaperShape> paper{{onPaper(pair[Role::A]), onPaper(pair[Role::B])}};
    int places = 0;
    for (const PaperShape& shape : paper.values) {
        for (const auto& [point] : shape.points) {
            places = std::max({places, shape.radius.decimals(), point[0].decimals(), point[1].decimals(),
                               point[2].decimals()});
        }
    }
    PerRole<Cut> cuts;
    for (const Role role : bothRoles) {
        Points points;
        points.reserve(paper[role].points.size());
        for (const PerAxis<Decimal>& point : paper[role].points) {
            const auto on = [&](Axis axis) {
                return tested.contains(axis) ? wholeOf(point[axis], places) : Whole();
            };
            points.push_back({on(Axis::X), on(Axis::Y), on(Axis::Z)});
        }
        cuts[role] = cutOf(pair[role], std::move(points), tested);
    }
    const Whole radius = wholeOf(paper[Role::A].radius, places) + wholeOf(paper[Role::B].radius, places);
    const Whole unit = wholeOf(Decimal(1), places);
    ReferenceAnswer nearest{Contact::Gap, std::numeric_limits<double>::infinity()};
    for (const Points& a : cuts[Role::A].pieces) {
        for (const Points& b : cuts[Role::B].pieces) {
            const ReferenceAnswer answer = answerForPieces(a, b, radius, unit, tested);
            if (answer.contact == Contact::Overlap) {
                return answer;
            }
            nearest = {std::max(nearest.contact, answer.contact),
                       std::min(nearest.distance, answer.distance)};
        }
    }
    if (nearest.contact == Contact::Touch && (overlapsBetweenPieces(cuts[Role::A], cuts[Role::B]) ||
                                              overlapsBetweenPieces(cuts[Role::B], cuts[Role::A]))) {
        return {Contact::Overlap};
    }
    return nearest;
}

} // namespace hitscope::testing
