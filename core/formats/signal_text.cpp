#include "core/formats/signal_text.h"

#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "core/rules/names.h"

#include <algorithm>

namespace hitscope {
namespace {

QString silentSignalText(const PhysicsPair& objects, const Directions& sees, Role listener) {
    const std::vector<std::string>& connected = objects[listener]->signalNames;
    const PhysicsObject& partner = *objects[other(listener)];
    if (connected.empty() || objects[listener]->kind != BodyKind::Area || partner.kind == BodyKind::Cast) {
        return {};
    }
    const QString own = spokenName(*objects[listener], listener);
    const QString theirs = spokenName(partner, other(listener));
    const bool isArea = partner.kind == BodyKind::Area;
    const auto fitting = std::ranges::find_if(
        connected, [&](const std::string& name) { return name.starts_with(isArea ? "area_" : "body_"); });
    if (fitting != connected.end()) {
        const std::optional<BlindSpot> spot = blindSpotOf(*objects[listener], partner);
        const QString cure = spot ? u' ' + cureOf(*spot, own, theirs) : QString();
        return sees[listener] ? QString()
                              : Text::tr("Only %1 sees %2, but %3 is connected on %2, so it is not sent.")
                                        .arg(theirs, own, spoken(*fitting)) +
                                    cure;
    }
    // An area that does not see the other has no event to miss, and two that wait for bodies, as coins do,
    // mean nothing to each other.
    if (!sees[listener] || (isArea && partner.signalNames == connected)) {
        return {};
    }
    return (isArea ? Text::tr("%1 has %3 connected, which is never sent for an area. For %2, connect "
                              "area_entered.")
                   : Text::tr("%1 has %3 connected, which is never sent for a body. For %2, connect "
                              "body_entered."))
        .arg(own, theirs, spoken(connected.front()));
}

} // namespace

QString spoken(const std::string& name) {
    return excerpt(QString::fromStdString(name)).removeIf([](QChar each) {
        return each.category() == QChar::Other_Control || each.isNonCharacter();
    });
}

QString spokenName(const PhysicsObject& object, Role role) {
    const QString name = spoken(object.name);
    return name.isEmpty() ? QString(idOf(role)).toUpper() : name;
}

QString cureOf(BlindSpot spot, const QString& watcher, const QString& seen) {
    return Text::tr("Tick %1 on %2.")
        .arg(spot == BlindSpot::NotMonitoring ? "Monitoring" : "Monitorable",
             spot == BlindSpot::NotMonitorable ? seen : watcher);
}

QString silentSignalsText(const PhysicsPair& objects, const Directions& sees) {
    return (silentSignalText(objects, sees, Role::A) + u' ' + silentSignalText(objects, sees, Role::B))
        .trimmed();
}

} // namespace hitscope
