#include "ui/picture/style.h"

#include "ui/text/names.h"

namespace hitscope {
namespace {

bool isUsual(const PictureStyle& style, PicturePart part) {
    const bool isOnRails =
        part == PicturePart::Ticks || part == PicturePart::Drops || part == PicturePart::Pills;
    return !isOnRails || style.shows(PicturePart::Rails, true);
}

} // namespace

bool PictureStyle::shows(PicturePart part, bool usually) const {
    const auto bit = static_cast<std::size_t>(part);
    return shown[bit] || (usually && !hidden[bit]);
}

bool PictureStyle::shows(PicturePart part) const {
    return shows(part, isUsual(*this, part));
}

void PictureStyle::choose(PicturePart part, bool isShown, bool usually) {
    const auto bit = static_cast<std::size_t>(part);
    shown[bit] = isShown && !usually;
    hidden[bit] = !isShown && usually;
}

void PictureStyle::choose(PicturePart part, bool isShown) {
    if (shows(part) != isShown) {
        choose(part, isShown, isUsual(*this, part));
    }
}

QString PictureStyle::labelOf(const PairReport& report, Role role) const {
    // A box keeps its letter if its symbols have to use that.
    const bool needsLetter =
        labels == Labels::MinMax && notationOf(report).owner(role) != boxName(report, role);
    return shows(PicturePart::Letters) || needsLetter ? boxLabel(report, role) : boxName(report, role);
}

Notation PictureStyle::notationOf(const PairReport& report) const {
    // A longer name would crowd out the clauses.
    constexpr qsizetype longestOwner = 10;
    PerRole<QString> owners{{nameOf(Role::A), nameOf(Role::B)}};
    for (const Role role : bothRoles) {
        const QString name =
            shows(PicturePart::Letters) || !shows(PicturePart::Names) ? QString() : boxName(report, role);
        if (!name.isEmpty() && name.size() <= longestOwner && name != boxName(report, other(role)) &&
            name != nameOf(other(role))) {
            owners[role] = name;
        }
    }
    return {labels, report, owners};
}

bool comparesCenters(const Verdict& verdict) {
    const Method method = verdict.setup.methodInForce();
    return verdict.shape() == Shape::Box && (method == Method::Absolute || method == Method::Squared);
}

const SphereVerdict* spheresOf(const Verdict& verdict) {
    const auto* shapes = verdict.evidence<ShapesEvidence>(TermId::Shapes);
    return shapes && shapes->spheres && verdict.tested.size() > 1
               ? &*shapes->spheres
               : verdict.evidence<DistanceEvidence>(TermId::Shapes);
}

bool usuallyHasCenters(const Verdict& verdict) {
    return verdict.shape() == Shape::Sphere || spheresOf(verdict) || comparesCenters(verdict);
}

} // namespace hitscope
