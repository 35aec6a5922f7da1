#include "core/formats/importers/tiled/object.h"

#include "core/formats/translation.h"
#include "core/rules/paper.h"

namespace hitscope::importers::tiled {
namespace {

std::vector<Triple> pointsIn(const Element& outline) {
    std::vector<Triple> points;
    const QString text = outline.text(u"points").simplified();
    for (const QStringView pair : QStringView(text).split(u' ', Qt::SkipEmptyParts)) {
        const auto number = [&](QStringView part) {
            const std::optional<double> read = readNumber(part.toString().toStdString());
            if (!read || !isInRange(*read)) {
                outline.refuse(u"points", Text::tr("pairs of numbers, such as 0,0 4,0 0,3"));
            }
            return Decimal::paper(*read);
        };
        const qsizetype comma = std::max<qsizetype>(pair.indexOf(u','), 0);
        points.push_back(triple(number(pair.first(comma)), number(pair.sliced(comma + 1))));
    }
    return points;
}

} // namespace

bool Object::takeKindFrom(const Element& element) {
    // The tags are in the order of Kind. A text counts as a rectangle, and is skipped.
    static const QStringList tags{"text", "ellipse", "capsule", "point", "polygon", "polyline"};
    for (int index = 0; index < tags.size(); ++index) {
        if (const Element* child = element.child(tags[index])) {
            kind = static_cast<Kind>(index);
            points = pointsIn(*child);
            const bool isOutline = kind == Kind::Polygon || kind == Kind::Polyline;
            skippedAs = child->tag == u"text" || (isOutline && points.empty()) ? child->tag : QString();
            return true;
        }
    }
    return false;
}

Transform Object::placement(const Grid& grid) const {
    // The object rotates on screen, which on an isometric grid differs from rotating in the map.
    return Transform::shift(grid.toScreen()(position)) * Transform::rotation(Turn::ofDegrees(degrees)) *
           grid.toScreen();
}

std::vector<WorldShape> Object::shapes(const Transform& transform) const {
    const ShapePlacer corner{transform, AxisSet::xy(), Form::CornerSize, Precision::Exact};
    const ShapePlacer center = corner.at(triple(half(size[Axis::X]), half(size[Axis::Y])));
    const Decimal width = abs(size[Axis::X]);
    const Decimal height = abs(size[Axis::Y]);
    switch (kind) {
    case Kind::Rectangle:
        break;
    case Kind::Ellipse:
        return {center.ellipse(width, height)};
    case Kind::Capsule:
        return {center.capsule(width > height ? Axis::X : Axis::Y, abs(width - height),
                               half(std::min(width, height)))};
    case Kind::Point:
        return {corner.ball({})};
    case Kind::Polygon:
        return {corner.polygon(points)};
    case Kind::Polyline:
        return corner.chain(points);
    }
    return {center.box(size)};
}

void Object::addTo(Import& import, const Transform& transform, const std::string& rowName, Row row) const {
    if (!skippedAs.isEmpty()) {
        return import.skip(skippedAs, rowName);
    }
    const std::vector<WorldShape> parts = shapes(transform);
    row.line = static_cast<std::uint32_t>(origin.line);
    row.body = row.body == 0 && parts.size() > 1 ? import.file.recording.addText(rowName) : row.body;
    for (const WorldShape& part : parts) {
        row.name = import.uniqueName(rowName);
        import.add(row, part);
    }
}

} // namespace hitscope::importers::tiled
