#pragma once

#include "ui/text/term_wording.h"

namespace hitscope {

/// The wording of a filter, which explains a pair that overlaps and is ignored. Sentences call a collider by
/// its owner's name in the engine, where it has one. Cards have little room, and say A and B.
class FilterWording : public TermWording {
public:
    FilterWording(const TermWording& base, PhysicsPair objects)
        : TermWording(base), m_objects(std::move(objects)) {}

    QString why() const override;
    QString remark() const override;
    std::optional<FormulaPart> formulaPart() const override {
        return hasCard() ? TermWording::formulaPart() : std::nullopt;
    }

protected:
    const PhysicsPair& objects() const { return m_objects; }
    /// Returns null for a collider that is from no engine.
    const PhysicsObject* object(Role role) const { return m_objects[role].get(); }
    QString who(Role role) const;
    /// A card's headline, such as "A sees B".
    QString directionsText(const Directions& sees) const;
    /// A sentence for when exactly one direction works.
    QString onlyOneSees(const Directions& sees) const;

private:
    PhysicsPair m_objects;
};

} // namespace hitscope
