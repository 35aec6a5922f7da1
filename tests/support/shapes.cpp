#include "tests/support/shapes.h"

#include "core/rules/decimal.h"

#include <QStringList>

namespace hitscope::testing {
namespace {

QString digitsOf(const Vector& point) {
    QStringList numbers;
    for (const double each : point.values) {
        numbers << QString::fromStdString(Decimal::paper(each).toString());
    }
    return numbers.join(',');
}

} // namespace

int effort() {
    static const int factor = std::max(1, qEnvironmentVariableIntValue("SHAPE_EFFORT"));
    return factor;
}

QString spelled(const Geometry& geometry) {
    QStringList parts;
    if (const Box* box = boxOf(geometry)) {
        parts << QString("box of form %1").arg(static_cast<int>(box->form));
        for (const Slot slot : bothSlots) {
            parts << digitsOf(at((*box)[{Axis::X, slot}], (*box)[{Axis::Y, slot}], (*box)[{Axis::Z, slot}]));
        }
    }
    if (const auto* turned = std::get_if<TurnedBox>(&geometry)) {
        parts << "columns";
        for (const Vector& column : turned->orientation.columns().values) {
            parts << digitsOf(column);
        }
    } else if (const auto* sphere = std::get_if<SphereShape>(&geometry)) {
        parts << "sphere" << digitsOf(sphere->center) << QString::number(sphere->radius, 'g', 17);
    } else if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        parts << "capsule" << digitsOf(capsule->from) << digitsOf(capsule->to)
              << QString::number(capsule->radius, 'g', 17);
    } else if (const auto* polygon = std::get_if<PolygonShape>(&geometry)) {
        parts << (polygon->closure() == PolygonShape::Closure::Open ? "chain" : "polygon");
        for (const Vector& vertex : polygon->vertices()) {
            parts << digitsOf(vertex).section(',', 0, 1);
        }
    }
    return parts.join(' ');
}

QString spelled(const PerRole<Geometry>& pair) {
    return spelled(pair[Role::A]) + " | " + spelled(pair[Role::B]);
}

} // namespace hitscope::testing
