#include "core/rules/shapes/contact.h"

#include "core/rules/shapes/gjk.h"
#include "core/rules/shapes/proxy_contact.h"

namespace hitscope {
namespace {

Contact exactContact(const ConvexPair<Decimal>& pair, const ConvexPair<double>& rounded, double slack) {
    const ClosestPoints<Decimal> closest = closestPoints(pair);
    const Decimal reach = pair.radius * closest.scale;
    const auto order = dot(closest.between, closest.between) <=> reach * reach;
    if (std::is_neq(order) || !pair.radius.isZero()) {
        return std::is_gt(order) ? Contact::Gap : std::is_lt(order) ? Contact::Overlap : Contact::Touch;
    }
    // The cores meet and have no radius. They only touch if they merely meet on some axis, or if there is no
    // axis, as for two points.
    const double span = spanOf(rounded);
    bool tested = false;
    bool overlaps = true;
    pair.forEachAxis([&](AxisEdges edges) {
        if (!overlaps) {
            return;
        }
        // A polygon may have thousands of edges, and doubles settle nearly all of them.
        if (const auto [edge, normal] = rounded.factorsOf(edges);
            edges.size() == 1 &&
            rounded.coreOverlap(cross(edge, normal)) > slack * (norm(edge) + 2 * span + 2 * slack)) {
            tested = true;
            return;
        }
        const auto [first, second] = pair.factorsOf(edges);
        if (const PerAxis<Decimal> axis = cross(first, second); axis != PerAxis<Decimal>()) {
            tested = true;
            overlaps = pair.coreOverlap(axis).sign() > 0;
        }
    });
    return tested && overlaps ? Contact::Overlap : Contact::Touch;
}

} // namespace

Contact contactOfProxies(const RoundedProxy& a, const RoundedProxy& b, AxisSet tested,
                         const std::function<ExactProxies()>& exact, Witness& witness) {
    const double slack = a.slack + b.slack;
    std::vector<PerRole<std::size_t>> undecided;
    const auto overlaps = [&](const PerRole<std::size_t>& pieces) {
        const std::optional<Contact> contact =
            roundedContact({a.proxy, b.proxy, pieces, tested}, slack, witness);
        if (!contact) {
            undecided.push_back(pieces);
        }
        return contact == Contact::Overlap;
    };
    const auto boundsOf = [&](Role role) { return pieceBounds((role == Role::A ? a : b).proxy); };
    if (anyNearPieces({{a.proxy.pieceCount(), b.proxy.pieceCount()}}, boundsOf, slack, overlaps)) {
        return Contact::Overlap;
    }
    if (undecided.empty()) {
        return Contact::Gap;
    }
    const ExactProxies shapes = exact();
    Contact found = Contact::Gap;
    for (const PerRole<std::size_t>& pieces : undecided) {
        const Contact contact = exactContact({shapes[Role::A], shapes[Role::B], pieces, tested},
                                             {a.proxy, b.proxy, pieces, tested}, slack);
        if (contact == Contact::Overlap ||
            (contact == Contact::Touch && overlapsAtSeam(shapes, pieces, tested))) {
            return Contact::Overlap;
        }
        found = contact == Contact::Touch ? contact : found;
    }
    return found;
}

ExactProxies exactProxies(const Geometry& a, const Geometry& b, AxisSet tested) {
    return {{projected(exactProxy(a), tested), projected(exactProxy(b), tested)}};
}

Contact contactBetween(const Geometry& a, const Geometry& b, AxisSet tested) {
    const auto exact = [&] { return exactProxies(a, b, tested); };
    Witness witness;
    return contactOfProxies(roundedProxy(a, tested), roundedProxy(b, tested), tested, std::cref(exact),
                            witness);
}

} // namespace hitscope
