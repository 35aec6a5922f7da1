#include "ui/picture/drawing.h"
#include "ui/picture/stage/builder.h"
#include "ui/text/names.h"
#include "ui/text/picture_labels.h"

#include <algorithm>

// The steps that write what a World adds to the picture: the legend, the logged values and the crowd's names.

namespace hitscope {
namespace {

constexpr int captionPixels = 12;
constexpr double captionMargin = 6;
constexpr double captionLineHeight = captionPixels + 6;
constexpr int crowdNamePixels = 11;

/// A label at the origin, cut to `room` pixels.
Label captionOf(const QString& text, const QColor& color, double room, const Theme& theme,
                int pixels = captionPixels) {
    const QFont font = theme.font(pixels);
    const QString shown = textWidth(font, text) + 8 > room ? elided(font, text, room - 8) : text;
    return {.text = shown,
            .rect = {0, 0, std::ceil(textWidth(font, shown)) + 8, pixels + 6.0},
            .fontPixels = pixels,
            .weight = QFont::Normal,
            .pill = std::nullopt,
            .color = color,
            .tooltip = text};
}

/// Puts as many entries as fit into two rows of this width.
std::vector<Label> legendOf(const World& world, double width, const Theme& theme) {
    std::vector<Label> legend;
    QPointF next(captionMargin, captionMargin);
    const auto append = [&](Label label, double spare) {
        if (next.x() + label.rect.width() > width && next.y() == captionMargin) {
            next = {captionMargin, captionMargin + captionLineHeight + 1};
        }
        label.rect.moveTopLeft(next);
        const bool fits = label.rect.right() + (next.y() == captionMargin ? 0 : spare) <= width;
        if (fits) {
            next.rx() += label.rect.width() + 2;
            legend.push_back(label);
        }
        return fits;
    };
    for (std::size_t index = 0; index < world.groups.size(); ++index) {
        const auto& [name, color, isShown] = world.groups[index];
        Label entry = captionOf((isShown ? QStringLiteral("■ ") : QStringLiteral("□ ")) + name,
                                isShown ? color : theme.muted, width / 2, theme);
        entry.tooltip = labels::groupSwitch(name);
        entry.group = index;
        if (!append(entry, index + 1 < world.groups.size() ? 44 : 0)) {
            Label more =
                captionOf(QStringLiteral("+%1").arg(world.groups.size() - index), theme.muted, width, theme);
            more.tooltip = labels::moreGroups();
            append(more, 0);
            return legend;
        }
    }
    if (!world.hitting.empty()) {
        append(captionOf(labels::otherHits(), theme.tone[Tone::True], width, theme), 0);
    }
    return legend;
}

struct Nameable {
    std::size_t collider = 0;
    QRectF outline;
    QRgb color = 0;
};

/// A name goes inside its box if it fits there. Otherwise it goes above or below, where it must cover
/// nothing.
std::optional<QRectF> placeForName(const Nameable& box, QSizeF size, const std::vector<Nameable>& all,
                                   const std::vector<QRectF>& taken, const QRectF& picture) {
    const auto isFree = [&](const QRectF& rect) {
        return picture.contains(rect) &&
               std::ranges::none_of(taken, [&](const QRectF& each) { return each.intersects(rect); }) &&
               std::ranges::none_of(all, [&](const Nameable& each) {
                   // A room or a trigger that holds the whole box is no obstacle to its name.
                   return &each != &box && each.outline.intersects(rect) &&
                          !each.outline.contains(box.outline);
               });
    };
    QRectF rect({}, size);
    rect.moveCenter((box.outline & picture).center());
    if (box.outline.contains(rect) && isFree(rect)) {
        return rect;
    }
    // Beside a row of tiles, a name would not show which tile it means.
    const QRectF padded = box.outline + QMarginsF(2, 2, 2, 2);
    if (std::ranges::any_of(all, [&](const Nameable& each) {
            return &each != &box && each.color == box.color && each.outline.intersects(padded);
        })) {
        return std::nullopt;
    }
    for (const double top : {box.outline.top() - size.height() - 1, box.outline.bottom() + 1}) {
        rect.moveTop(top);
        if (isFree(rect)) {
            return rect;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Label> worldCaptions(const StageBuilder& builder, const World& world) {
    const double width = builder.projection().size().width();
    std::vector<Label> captions = legendOf(world, width * (world.mayLog ? 0.55 : 0.85), builder.theme);
    double left = captionMargin;
    for (const Label& entry : captions) {
        left = std::max(left, entry.rect.right() + captionMargin);
    }
    double top = captionMargin;
    const auto addLine = [&](const QString& text, const QColor& color) {
        captions.push_back(captionOf(text, color, width - left - captionMargin, builder.theme));
        captions.back().rect.moveTopRight({width - captionMargin, top});
        top += captionLineHeight + 1;
    };
    for (const Role role : bothRoles) {
        if (!world.logged[role].isEmpty()) {
            addLine(nameOf(role) + ": " + world.logged[role], builder.theme.ink(role));
        }
    }
    if (!world.notes.isEmpty()) {
        addLine(QStringLiteral("⚑ ") + world.notes, builder.theme.text);
    }
    return captions;
}

void addCrowdNames(StageBuilder& builder, const World& world) {
    // These limits keep a frame quick. A picture with more boxes has little room for names anyway.
    constexpr std::size_t mostBoxesToSearch = 4000;
    constexpr std::size_t mostTried = 48;
    Stage& stage = builder.stage;
    if (!world.nameOf || stage.crowd.size() + stage.crowdShapes.size() > mostBoxesToSearch ||
        !stage.specks.empty()) {
        return;
    }
    std::vector<Nameable> all;
    QHash<QRgb, int> members;
    const auto list = [&](const FaintBox& box) {
        all.push_back({box.index, stage.projection.roughOutlineOf(box.bounds).value_or(QRectF()), box.color});
        ++members[box.color];
    };
    std::ranges::for_each(stage.crowd, list);
    std::ranges::for_each(stage.crowdShapes, list);
    // The boxes of small groups come first, so that enemies are named before tiles.
    std::ranges::stable_sort(all, {}, [&](const Nameable& each) { return members.value(each.color); });
    std::vector<QRectF> taken;
    std::ranges::transform(stage.labels, std::back_inserter(taken), &Label::rect);
    std::ranges::transform(builder.obstacles, std::back_inserter(taken), &QPolygonF::boundingRect);
    const QRectF picture = QRectF({}, stage.projection.size()) - (QMarginsF() + captionMargin);
    for (const Nameable& box : std::span(all).first(std::min(all.size(), mostTried))) {
        const QString name = world.nameOf(box.collider);
        Label label = captionOf(name, QColor(box.color), 140, builder.theme, crowdNamePixels);
        if (const auto rect =
                name.isEmpty() ? std::nullopt : placeForName(box, label.rect.size(), all, taken, picture)) {
            label.rect = {rect->topLeft().toPoint(), rect->size()};
            taken.push_back(label.rect + QMarginsF(2, 1, 2, 1));
            stage.labels.push_back(label);
        }
    }
}

} // namespace hitscope
