#include "core/formats/signal_text.h"
#include "core/formats/translation.h"
#include "core/rules/filter.h"
#include "ui/text/names.h"
#include "ui/text/terms/filter_wording.h"
#include "ui/text/terms/kinds.h"

#include <bit>
#include <tuple>

namespace hitscope {
namespace {

/// The numbers of the set bits, from 1, with long runs shortened: "1, 3–9".
QString layerList(std::uint32_t bits) {
    QStringList runs;
    for (std::uint64_t rest = bits; rest != 0;) {
        const int first = std::countr_zero(rest);
        const int count = std::countr_one(rest >> first) > 2 ? std::countr_one(rest >> first) : 1;
        runs << (count == 1 ? QString::number(first + 1)
                            : QStringLiteral("%1–%2").arg(first + 1).arg(first + count));
        rest &= ~std::uint64_t{0} << (first + count);
    }
    return runs.empty() ? Text::tr("none") : runs.join(QStringLiteral(", "));
}

class LayersWording final : public FilterWording {
public:
    LayersWording(const TermWording& base, const LayersEvidence& layers)
        : FilterWording(base, layers.objects), m_layers(layers),
          m_sees{{layers.sees(Role::A), layers.sees(Role::B)}} {}

    QString summary() const override {
        return !*term().holds && m_layers.asked[Role::A] != m_layers.asked[Role::B]
                   ? Text::tr("%1 does not see %2").arg(nameOf(watcher()), nameOf(other(watcher())))
                   : directionsText(m_sees);
    }

    /// A hit shows the masks that make it. A miss shows every mask that could have.
    std::vector<CardRow> rows() const override {
        std::vector<CardRow> rows;
        for (const Role role : bothRoles) {
            const std::uint32_t shared = m_layers.seenBy(role);
            if ((!m_layers.asked[role] && !m_layers.eitherMask) || (shared != 0) != *term().holds) {
                continue;
            }
            const Role seen = other(role);
            rows.push_back({.label = Text::tr("%1's mask").arg(nameOf(role)),
                            .numbers = layerList(m_layers.mask[role]),
                            .decides = true,
                            .bits = BitSet{role, m_layers.mask[role], shared}});
            rows.push_back({.label = Text::tr("%1's layer").arg(nameOf(seen)),
                            .numbers = layerList(m_layers.layer[seen]),
                            .holds = shared != 0,
                            .decides = true,
                            .bits = BitSet{seen, m_layers.layer[seen], shared}});
        }
        return rows;
    }

    QString followUp() const override {
        const Role role = watcher();
        if (!object(role)) {
            return m_layers.layer[other(role)] == 0 ? Text::tr("Neither is on any layer.")
                                                    : Text::tr("For %1 to see %2, add layer %3 to %1's mask.")
                                                          .arg(nameOf(role), nameOf(other(role)))
                                                          .arg(wantedLayer());
        }
        // A mask other than the default says which layer was meant.
        if (m_layers.layer[other(role)] == 0 && m_layers.mask[role] > 1) {
            return Text::tr("Tick %1 under Collision ▸ Layer on %2.")
                .arg(QString::number(std::countr_zero(m_layers.mask[role]) + 1), who(other(role)));
        }
        return m_layers.layer[other(role)] == 0 ? Text::tr("Tick a layer under Collision ▸ Layer on %1, and "
                                                           "the same under Collision ▸ Mask on %2.")
                                                      .arg(who(other(role)), who(role))
                                                : Text::tr("Tick %1 under Collision ▸ Mask on %2.")
                                                      .arg(QString::number(wantedLayer()), who(role));
    }

    QString remark() const override {
        // Where there is a `monitoring` term, it knows which directions are left.
        const bool isNews = m_layers.asked == Directions{{true, true}} && !verdict().find(TermId::Monitoring);
        return verdict().hit() && isNews && m_sees[Role::A] != m_sees[Role::B] ? onlyOneSees(m_sees)
                                                                               : FilterWording::remark();
    }

private:
    /// The one that was most likely meant to see the other.
    Role watcher() const {
        // The clues are in order of weight.
        const auto clues = [&](Role role) {
            const PhysicsObject* own = object(role);
            const std::uint32_t mask = m_layers.mask[role];
            const std::uint32_t otherLayer = m_layers.layer[other(role)];
            const bool hasSignals = own && !own->signalNames.empty();
            const bool couldSee = own && !blindSpotOf(*own, *object(other(role)));
            return std::tuple(m_layers.asked[role], m_layers.eitherMask && otherLayer != 0,
                              m_layers.eitherMask && otherLayer == 0 && mask > 1, hasSignals, couldSee,
                              otherLayer != 0, own && mask != 0, own && otherLayer != 1);
        };
        return clues(Role::B) > clues(Role::A) ? Role::B : Role::A;
    }

    /// The first layer that the watched one is on, counted from 1.
    int wantedLayer() const { return std::countr_zero(m_layers.layer[other(watcher())]) + 1; }

    QString cause() const override {
        const Role seen = other(watcher());
        if (!object(seen)) {
            return Text::tr("neither mask has a layer that the other is on");
        }
        if (m_layers.layer[seen] == 0) {
            return Text::tr("%1 is on no layer").arg(who(seen));
        }
        const QString number = QString::number(wantedLayer());
        const auto name = object(seen)->layerNames.find(wantedLayer());
        return name == object(seen)->layerNames.end()
                   ? Text::tr("%1's mask lacks layer %2").arg(who(watcher()), number)
                   : Text::tr("%1's mask lacks layer %2, %3")
                         .arg(who(watcher()), number, spoken(name->second));
    }

    const LayersEvidence& m_layers;
    Directions m_sees;
};

} // namespace

std::unique_ptr<TermWording> wordingFor(const LayersEvidence& evidence, const TermWording& base) {
    return std::make_unique<LayersWording>(base, evidence);
}

} // namespace hitscope
