#include "ui/text/terms/filter_wording.h"

#include "core/formats/signal_text.h"
#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/terms/kinds.h"

#include <algorithm>

namespace hitscope {
namespace {

class EnabledWording final : public FilterWording {
public:
    EnabledWording(const TermWording& base, const EnabledEvidence& evidence)
        : FilterWording(base, evidence.objects), m_on(evidence.enabled) {}

    /// The card appears only when a collider is switched off.
    bool hasCard() const override { return !*term().holds; }

    QString summary() const override {
        return m_on[Role::A] == m_on[Role::B] ? Text::tr("both are switched off")
                                              : Text::tr("%1 is switched off").arg(nameOf(off()));
    }

    QString followUp() const override {
        return object(off()) ? Text::tr("Untick Disabled, unless an animation or a script does that.")
                             : QString();
    }

private:
    Role off() const { return m_on[Role::A] ? Role::B : Role::A; }

    QString cause() const override {
        return m_on[Role::A] == m_on[Role::B] || !object(off())
                   ? summary()
                   : Text::tr("%1's shape is disabled").arg(who(off()));
    }

    PerRole<bool> m_on;
};

class SameBodyWording final : public FilterWording {
public:
    explicit SameBodyWording(const TermWording& base) : FilterWording(base, {}) {}

    bool hasCard() const override { return term().kind == Term::Kind::Factor; }
    QString summary() const override { return Text::tr("one body"); }
    QString remark() const override {
        return hasCard() ? FilterWording::remark()
                         : Text::tr("They are parts of one body, so a scan does not pair them.");
    }

private:
    QString cause() const override { return Text::tr("they are parts of one body"); }
};

} // namespace

QString FilterWording::why() const {
    return Text::tr("They overlap, but %1.").arg(cause());
}

QString FilterWording::remark() const {
    if (*term().holds || !verdict().isJudged() || &verdict().decidingTerm() == &term()) {
        return {};
    }
    const auto first = std::ranges::find_if(
        verdict().terms, [](const Term& each) { return isFilter(each.id) && each.separates(); });
    return (&*first == &term() ? Text::tr("Meeting would not be enough: %1.") : Text::tr("Also, %1."))
        .arg(cause());
}

QString FilterWording::who(Role role) const {
    return m_objects[role] ? spokenName(*m_objects[role], role) : nameOf(role);
}

QString FilterWording::directionsText(const Directions& sees) const {
    if (sees[Role::A] == sees[Role::B]) {
        return sees[Role::A] ? Text::tr("each sees the other") : Text::tr("neither sees the other");
    }
    const Role watcher = sees[Role::A] ? Role::A : Role::B;
    return Text::tr("%1 sees %2").arg(nameOf(watcher), nameOf(other(watcher)));
}

QString FilterWording::onlyOneSees(const Directions& sees) const {
    const Role watcher = sees[Role::A] ? Role::A : Role::B;
    return Text::tr("Only %1 sees %2.").arg(who(watcher), who(other(watcher)));
}

std::unique_ptr<TermWording> wordingFor(const EnabledEvidence& evidence, const TermWording& base) {
    return std::make_unique<EnabledWording>(base, evidence);
}

std::unique_ptr<TermWording> wordingFor(const SameBodyEvidence& /*evidence*/, const TermWording& base) {
    return std::make_unique<SameBodyWording>(base);
}

} // namespace hitscope
