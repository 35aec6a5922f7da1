#pragma once

#include "ui/document/workspace.h"
#include "ui/picture/theme.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QGridLayout;

namespace hitscope {

class BitGrid;
class NumberSpinBox;

/// A collider's layer and mask, each as bits and as the stored number, and its on/off switch. It shows only
/// those that the collider has.
class FilterEditor final : public QWidget {
public:
    FilterEditor(Workspace& workspace, Role role);

    void refresh(const Collider& collider, const Theme& theme);

private:
    struct BitSet {
        std::optional<std::uint32_t> Filtering::* member = nullptr;
        NumberSpinBox* number = nullptr;
        BitGrid* bits = nullptr;
    };

    void addBitSet(QGridLayout& grid, std::size_t index, const QString& id, const QString& label,
                   const QString& name);
    void editBits(const BitSet& set, std::uint32_t bits, const QObject* source);

    Workspace& m_workspace;
    Role m_role;
    QWidget* m_layers;
    std::array<BitSet, 2> m_sets{{{&Filtering::layer}, {&Filtering::mask}}};
    QCheckBox* m_allBits;
    /// Whether a bit beyond the first few was set at the last refresh.
    bool m_hadHighBits = false;
    QCheckBox* m_enabled;

    struct AreaSwitch {
        const char* name;
        bool PhysicsObject::* member;
        QCheckBox* box = nullptr;
    };
    std::array<AreaSwitch, 2> m_areaSwitches{
        {{"Monitoring", &PhysicsObject::monitoring}, {"Monitorable", &PhysicsObject::monitorable}}};
};

} // namespace hitscope
