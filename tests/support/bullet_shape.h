#pragma once

#include "core/rules/shapes/geometry.h"

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include <memory>

namespace hitscope::testing {

inline btVector3 toBullet(const Vector& point) {
    return {static_cast<btScalar>(point[Axis::X]), static_cast<btScalar>(point[Axis::Y]),
            static_cast<btScalar>(point[Axis::Z])};
}

/// One of Bullet's own convex shapes, with no margin but its radius, and where it stands.
struct BulletPiece {
    std::shared_ptr<btConvexShape> shape;
    btTransform transform = btTransform::getIdentity();
};

/// A box must not be sheared. A flat shape lies in the plane z = 0.
inline std::vector<BulletPiece> toBullet(const Geometry& geometry) {
    std::vector<BulletPiece> pieces(1);
    BulletPiece& only = pieces.front();
    if (const Box* box = boxOf(geometry)) {
        Bounds ends;
        for (const Axis axis : allAxes) {
            ends[axis] = endsOf(box->form, (*box)[{axis, Slot::Place}], (*box)[{axis, Slot::Extent}]);
        }
        only.shape = std::make_shared<btBoxShape>(toBullet(sizeOf(ends) * 0.5));
        only.shape->setMargin(0);
        only.transform.setOrigin(toBullet(centerOf(ends)));
        if (const auto* turned = std::get_if<TurnedBox>(&geometry)) {
            const auto& [x, y, z] = turned->orientation.columns().values;
            only.transform.setBasis(btMatrix3x3(toBullet(x), toBullet(y), toBullet(z)).transpose());
        }
    } else if (const auto* sphere = std::get_if<SphereShape>(&geometry)) {
        only.shape = std::make_shared<btSphereShape>(sphere->radius);
        only.transform.setOrigin(toBullet(sphere->center));
    } else if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        const btVector3 along = toBullet(capsule->to - capsule->from);
        only.shape = std::make_shared<btCapsuleShape>(capsule->radius, along.length());
        only.transform = btTransform(shortestArcQuat({0, 1, 0}, along.normalized()).normalized(),
                                     toBullet((capsule->from + capsule->to) * 0.5));
    } else {
        const auto& polygon = std::get<PolygonShape>(geometry);
        pieces.resize(polygon.pieces()->size());
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const auto hull = std::make_shared<btConvexHullShape>();
            hull->setMargin(0);
            for (const std::uint32_t vertex : (*polygon.pieces())[index]) {
                hull->addPoint(toBullet(polygon.vertices()[vertex]));
            }
            pieces[index].shape = hull;
        }
    }
    return pieces;
}

} // namespace hitscope::testing
