#include "core/formats/importers/tiled/element.h"

#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <algorithm>
#include <cmath>

namespace hitscope::importers::tiled {
namespace {

const QString* find(const Element& element, QStringView name) {
    const auto found =
        std::ranges::find_if(element.attributes, [&](const auto& each) { return each.first == name; });
    return found == element.attributes.end() ? nullptr : &found->second;
}

/// The product of two counts, times the size of a gid, still fits in 64 bits.
constexpr int largestCount = 1'000'000'000;

} // namespace

bool Element::has(QStringView name) const {
    return find(*this, name) != nullptr;
}

QString Element::text(QStringView name) const {
    const QString* value = find(*this, name);
    return value ? *value : QString();
}

double Element::number(QStringView name) const {
    const QString* value = find(*this, name);
    const std::optional<double> read = value ? readNumber(value->trimmed().toStdString()) : 0;
    if (!read || !isInRange(*read)) {
        refuse(name, Text::tr("a number within ±10^15"));
    }
    return *read;
}

std::int64_t Element::whole(QStringView name, Interval<std::int64_t> range) const {
    const double value = number(name);
    if (value != std::trunc(value) || value < static_cast<double>(range.lo) ||
        value > static_cast<double>(range.hi)) {
        refuse(name, Text::tr("a whole number from %1 to %2").arg(range.lo).arg(range.hi));
    }
    return static_cast<std::int64_t>(value);
}

int Element::count(QStringView name) const {
    return static_cast<int>(whole(name, {0, largestCount}));
}

int Element::integer(QStringView name) const {
    return static_cast<int>(whole(name, {-largestCount, largestCount}));
}

std::uint32_t Element::gid(QStringView name) const {
    return static_cast<std::uint32_t>(whole(name, {0, std::numeric_limits<std::uint32_t>::max()}));
}

const Element* Element::child(QStringView childTag) const {
    const auto found =
        std::ranges::find_if(children, [&](const Element& each) { return each.tag == childTag; });
    return found == children.end() ? nullptr : &*found;
}

void Element::refuse(QStringView name, const QString& expected) const {
    throw origin.problem(
        Text::tr("%1 of this %2: expected %3, not “%4”").arg(name, tag, expected, excerpt(text(name))));
}

Element parse(const QByteArray& text, const QString& path, Import& import) {
    const QByteArrayView content = QByteArrayView(text).trimmed();
    if (content.isEmpty()) {
        throw Problem{Text::tr("the file is empty"), 1, path};
    }
    return content.startsWith('{') ? parseJson(text, path, import) : parseXml(text, path, import);
}

} // namespace hitscope::importers::tiled
