#include "core/rules/judge_any.h"
#include "core/rules/shapes/contact.h"
#include "tests/core/rules/shapes/reference.h"
#include "tests/support/cases.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>
#include <numbers>

using namespace hitscope;
using namespace hitscope::testing;

namespace {

// The vertices here are small whole numbers, for which doubles are exact.
using Ring = std::vector<Vector>;

double bendAt(const Vector& from, const Vector& to, const Vector& next) {
    return (to - from)[Axis::X] * (next - from)[Axis::Y] - (to - from)[Axis::Y] * (next - from)[Axis::X];
}

double doubledArea(const Ring& ring) {
    double sum = 0;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        sum += bendAt({}, ring[index], ring[(index + 1) % ring.size()]);
    }
    return std::abs(sum);
}

bool edgesCross(const Ring& ring, std::size_t one, std::size_t another) {
    const auto straddles = [&](std::size_t edge, std::size_t line) {
        const Vector& to = ring[(line + 1) % ring.size()];
        return bendAt(ring[line], to, ring[edge]) * bendAt(ring[line], to, ring[(edge + 1) % ring.size()]) <
               0;
    };
    return straddles(one, another) && straddles(another, one);
}

/// Whether no two edges cross, and no vertex lies on an edge that is not its own.
bool isSimpleRing(const Ring& ring) {
    for (std::size_t edge = 0; edge < ring.size(); ++edge) {
        const std::size_t end = (edge + 1) % ring.size();
        for (std::size_t each = 0; each < ring.size(); ++each) {
            const bool onEdge = bendAt(ring[edge], ring[end], ring[each]) == 0 &&
                                dot(ring[edge] - ring[each], ring[end] - ring[each]) <= 0;
            if (edgesCross(ring, edge, each) || (onEdge && each != edge && each != end)) {
                return false;
            }
        }
    }
    return true;
}

/// Distinct points of a small grid, joined so that no two edges cross. They may still touch.
Ring untangledRing(ShapeSource& source, int count, int reach) {
    Ring ring;
    while (std::ssize(ring) < count) {
        if (const Vector point = source.offset(reach, true); std::ranges::count(ring, point) == 0) {
            ring.push_back(point);
        }
    }
    for (bool tangled = true; std::exchange(tangled, false);) {
        for (int last = 0; last < count; ++last) {
            for (int first = 0; first < last; ++first) {
                if (edgesCross(ring, static_cast<std::size_t>(first), static_cast<std::size_t>(last))) {
                    std::reverse(ring.begin() + first + 1, ring.begin() + last + 1);
                    tangled = true;
                }
            }
        }
    }
    return ring;
}

/// `given` has the polygon's vertices as whole numbers.
void checkPieces(const PolygonShape& polygon, const Ring& given) {
    VERIFY_OR_TELL(polygon.pieces() && !polygon.crossing(), spelled(polygon));
    double area = 0;
    for (const ConvexPiece& piece : *polygon.pieces()) {
        Ring corners(piece.size());
        std::ranges::transform(piece, corners.begin(), [&](std::uint32_t index) { return given.at(index); });
        Interval<double> bends;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const double bend = bendAt(corners[index], corners[(index + 1) % corners.size()],
                                       corners[(index + 2) % corners.size()]);
            bends = hull(bends, {bend, bend});
        }
        VERIFY_OR_TELL((bends.lo == 0) != (bends.hi == 0), spelled(polygon));
        area += doubledArea(corners);
    }
    VERIFY_OR_TELL(area == doubledArea(given), spelled(polygon));
}

} // namespace

class PolygonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void simplePolygonsAreCutIntoConvexPiecesAndOthersRefused() {
        ShapeSource source(8);
        source.grid = ShapeSource::Grid();
        int refused = 0;
        std::map<Contact, int> seen;
        for (int round = 0; round < 700 * effort() && !QTest::currentTestFailed(); ++round) {
            Ring ring = untangledRing(source, 3 + round % 17, 3 + round % 4);
            if (round % 10 == 0) {
                std::swap(ring[0], ring[2]);
            }
            // A polygon whose vertices lie on one line counts as a segment.
            if (std::ranges::all_of(
                    ring, [&](const Vector& each) { return bendAt(ring[0], ring[1], each) == 0; })) {
                continue;
            }
            const bool simple = isSimpleRing(ring);
            if (round % 3 == 0) {
                const int repeated = source.whole(0, static_cast<int>(ring.size()) - 1);
                ring.insert(ring.begin() + repeated, Vector(ring[static_cast<std::size_t>(repeated)]));
                ring.push_back(ring.front());
            }
            // Tenths that are collinear on paper are not so as doubles.
            const double divisor = round % 2 == 0 ? 1 : 10;
            const auto scaled = [&](const Vector& point) {
                return at(point[Axis::X] / divisor, point[Axis::Y] / divisor);
            };
            Ring vertices(ring.size());
            std::ranges::transform(ring, vertices.begin(), scaled);
            const PolygonShape polygon(vertices);
            if (!simple) {
                VERIFY_OR_TELL(!polygon.pieces() && polygon.crossing(), spelled(polygon));
                ++refused;
                continue;
            }
            checkPieces(polygon, ring);
            for (int each = 0; each < 4; ++each) {
                const Vector from = scaled(source.offset(4, true));
                const PerRole<Geometry> pair{
                    {polygon, flatCapsule(from, each == 0 ? scaled(source.offset(4, true)) : from)}};
                const Contact expected = referenceAnswer(pair, AxisSet::xy()).contact;
                VERIFY_OR_TELL(contactBetween(pair[Role::A], pair[Role::B], AxisSet::xy()) == expected,
                               spelled(pair));
                ++seen[expected];
            }
        }
        QVERIFY(refused > 100 && seen[Contact::Gap] > 200 && seen[Contact::Touch] > 100 &&
                seen[Contact::Overlap] > 200);
    }

    void aConvexPolygonIsOnePiece() {
        QCOMPARE(polygonOf({0, 0, 2, 0, 4, 0, 4, 0, 5, 3, 2, 5, 0, 3, 0, 0}).pieces()->size(), 1);
        QCOMPARE(polygonOf({0, 3, 2, 5, 5, 3, 4, 0, 0, 0}).pieces()->size(), 1);
    }

    void aPolygonWithManyEdgesHasItsDepth() {
        ShapeSource source(15);
        Ring wheel(40);
        for (std::size_t index = 0; index < wheel.size(); ++index) {
            wheel[index] = Orientation::ofDegrees(9.0 * static_cast<double>(index)).turn(at(5, 0));
        }
        for (int round = 0; round < 200; ++round) {
            const Geometry inside =
                source.shape(std::array{ShapeKind::TurnedBox, ShapeKind::Segment, ShapeKind::Convex}.at(
                                 static_cast<std::size_t>(round % 3)),
                             true);
            const Verdict verdict = round % 2 == 0 ? judge(under("exact"), PolygonShape(wheel), inside)
                                                   : judge(under("exact"), inside, PolygonShape(wheel));
            const ShapesEvidence& evidence = *verdict.evidence<ShapesEvidence>(TermId::Shapes);
            QVERIFY(verdict.hit());
            for (const TestedAxis& axis : evidence.testedAxes) {
                QVERIFY(axis.shadows[Role::A].hi - axis.shadows[Role::B].lo >
                        evidence.decidingAxis().overlap - 1e-9);
            }
        }
    }

    void theLargestPolygonsAreCutAndJudged_data() {
        QTest::addColumn<Ring>("ring");
        Ring comb{at(2045, -5), at(0, -5)};
        Ring star;
        Ring spiral(maxVertices);
        Ring round;
        for (std::size_t index = 0; index < maxVertices; ++index) {
            const auto step = static_cast<double>(index);
            const auto polar = [](double radius, double angle) {
                return at(std::round(radius * std::cos(angle)), std::round(radius * std::sin(angle)));
            };
            if (comb.size() < maxVertices) {
                comb.push_back(at(step, index % 2 == 0 ? 0 : 50));
            }
            star.push_back(polar(index % 2 == 0 ? 1e5 : 6e4, step * 2 * std::numbers::pi / maxVertices));
            round.push_back(polar(1e7, step * 2 * std::numbers::pi / maxVertices));
            spiral[index % 2 == 0 ? index / 2 : maxVertices - 1 - index / 2] =
                polar(1000 + 10 * step + (index % 2 == 0 ? 0 : 300), std::floor(step / 2) / 10);
        }
        QTest::addRow("comb") << comb;
        QTest::addRow("star") << star;
        QTest::addRow("spiral") << spiral;
        QTest::addRow("round") << round;
    }

    void theLargestPolygonsAreCutAndJudged() {
        QFETCH(Ring, ring);
        const PolygonShape polygon(ring);
        checkPieces(polygon, ring);
        QVERIFY(judge(under("exact"), polygon, SphereShape{ring[700], 30, true}).hit());
        QVERIFY(judge(under("exact"), polygon, movedBy(polygon, at(1, 1))).hit());
        const Box bounds = boundingBox(polygon);
        const double width = bounds[{Axis::X, Slot::Extent}] - bounds[{Axis::X, Slot::Place}];
        QVERIFY(judge(under("exact"), polygon, movedBy(polygon, at(width + 1, 0))).distance() >= 1);
    }
};

HITSCOPE_TEST(PolygonTest, QCoreApplication)
#include "polygon_test.moc"
