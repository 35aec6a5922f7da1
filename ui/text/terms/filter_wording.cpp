#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/terms/kinds.h"

#include <algorithm>
#include <bit>

namespace hitscope {
namespace {

/// The wording of a filter, which explains a pair that overlaps and is ignored.
class FilterWording : public TermWording {
public:
    explicit FilterWording(const TermWording& base) : TermWording(base) {}

    QString why() const override { return Text::tr("They overlap, but %1.").arg(cause()); }

    QString remark() const override {
        if (*term().holds || !verdict().isJudged() || &verdict().decidingTerm() == &term()) {
            return {};
        }
        const auto first = std::ranges::find_if(
            verdict().terms, [](const Term& each) { return isFilter(each.id) && each.separates(); });
        return (&*first == &term() ? Text::tr("Meeting would not be enough: %1.") : Text::tr("Also, %1."))
            .arg(cause());
    }

private:
    /// Why the filter fails, as a clause: "B is switched off".
    virtual QString cause() const = 0;
};

class EnabledWording final : public FilterWording {
public:
    EnabledWording(const TermWording& base, const EnabledEvidence& evidence)
        : FilterWording(base), m_on(evidence.enabled) {}

    /// That both are on goes without saying.
    bool hasCard() const override { return !*term().holds; }
    std::optional<FormulaPart> formulaPart() const override {
        return hasCard() ? TermWording::formulaPart() : std::nullopt;
    }
    QString summary() const override { return cause(); }

private:
    QString cause() const override {
        return m_on[Role::A] == m_on[Role::B]
                   ? Text::tr("both are switched off")
                   : Text::tr("%1 is switched off").arg(nameOf(m_on[Role::A] ? Role::B : Role::A));
    }

    PerRole<bool> m_on;
};

class SameBodyWording final : public FilterWording {
public:
    using FilterWording::FilterWording;

    bool hasCard() const override { return term().kind == Term::Kind::Factor; }
    QString summary() const override { return Text::tr("one body"); }
    QString remark() const override {
        return hasCard() ? FilterWording::remark()
                         : Text::tr("They are parts of one body, so a scan does not pair them.");
    }

private:
    QString cause() const override { return Text::tr("they are parts of one body"); }
};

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
        : FilterWording(base), m_layers(layers) {}

    QString summary() const override {
        if (sees(Role::A) == sees(Role::B)) {
            return sees(Role::A) ? Text::tr("each sees the other") : Text::tr("neither sees the other");
        }
        return Text::tr("%1 sees %2").arg(nameOf(watcher()), nameOf(other(watcher())));
    }

    /// A direction that fails is left out if the other works.
    std::vector<CardRow> rows() const override {
        std::vector<CardRow> rows;
        for (const Role role : bothRoles) {
            if (sees(role) != *term().holds) {
                continue;
            }
            const Role seen = other(role);
            const std::uint32_t shared = m_layers.seenBy(role);
            rows.push_back({.label = Text::tr("%1's mask").arg(nameOf(role)),
                            .numbers = layerList(m_layers.mask[role]),
                            .decides = true,
                            .bits = BitSet{role, m_layers.mask[role], shared}});
            rows.push_back({.label = Text::tr("%1's layer").arg(nameOf(seen)),
                            .numbers = layerList(m_layers.layer[seen]),
                            .holds = sees(role),
                            .decides = true,
                            .bits = BitSet{seen, m_layers.layer[seen], shared}});
        }
        return rows;
    }

    QString followUp() const override {
        for (const Role role : bothRoles) {
            if (const std::uint32_t layer = m_layers.layer[other(role)]; layer != 0) {
                return Text::tr("For %1 to see %2, add layer %3 to %1's mask.")
                    .arg(nameOf(role), nameOf(other(role)))
                    .arg(std::countr_zero(layer) + 1);
            }
        }
        return Text::tr("Neither is on any layer.");
    }

    QString remark() const override {
        return verdict().hit() && sees(Role::A) != sees(Role::B)
                   ? Text::tr("Only %1 sees %2.").arg(nameOf(watcher()), nameOf(other(watcher())))
                   : FilterWording::remark();
    }

private:
    bool sees(Role role) const { return m_layers.seenBy(role) != 0; }
    Role watcher() const { return sees(Role::A) ? Role::A : Role::B; }
    QString cause() const override { return Text::tr("neither mask has a layer that the other is on"); }

    const LayersEvidence& m_layers;
};

} // namespace

std::unique_ptr<TermWording> wordingFor(const EnabledEvidence& evidence, const TermWording& base) {
    return std::make_unique<EnabledWording>(base, evidence);
}

std::unique_ptr<TermWording> wordingFor(const SameBodyEvidence& /*evidence*/, const TermWording& base) {
    return std::make_unique<SameBodyWording>(base);
}

std::unique_ptr<TermWording> wordingFor(const LayersEvidence& evidence, const TermWording& base) {
    return std::make_unique<LayersWording>(base, evidence);
}

} // namespace hitscope
