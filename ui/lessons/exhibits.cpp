#include "ui/lessons/exhibits.h"

#include "core/formats/translation.h"
#include "core/geometry/orderings.h"
#include "core/scene/pair_report.h"
#include "ui/lessons/plots.h"
#include "ui/picture/drawing.h"
#include "ui/text/names.h"

#include <QPainter>
#include <QPainterPath>

namespace hitscope {

namespace {

constexpr Interval<double> fixedA{3, 7};
/// B in each of the 13 ways that it can lie against fixedA, from left to right.
constexpr std::array<Interval<double>, 13> thirteenWays{{{0, 2},
                                                         {1, 3},
                                                         {1, 5},
                                                         {1, 7},
                                                         {1, 9},
                                                         {3, 5},
                                                         {3, 7},
                                                         {3, 9},
                                                         {4, 6},
                                                         {5, 7},
                                                         {5, 9},
                                                         {7, 9},
                                                         {8, 10}}};

/// The index in thirteenWays of the pair's first tested axis. Returns nothing if the pair is not judged or a
/// box has no length there.
std::optional<std::size_t> currentWay(const Verdict& verdict) {
    if (!verdict.isJudged()) {
        return std::nullopt;
    }
    const Axis axis = verdict.tested.list().front();
    const unsigned ordering = orderingOf(verdict.endsOn(axis, Role::A), verdict.endsOn(axis, Role::B));
    const auto way = std::ranges::find(thirteenWays, ordering,
                                       [](const Interval<double>& b) { return orderingOf(fixedA, b); });
    return way == thirteenWays.end() ? std::nullopt : std::optional<std::size_t>(way - thirteenWays.begin());
}

QRectF rowOf(const QRectF& rect, std::size_t index, std::size_t count) {
    const double height = rect.height() / static_cast<double>(count);
    return {rect.left(), rect.top() + height * static_cast<double>(index), rect.width(), height};
}

void markRow(QPainter& painter, const QRectF& row, const Theme& theme) {
    painter.setPen(QPen(theme.text, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(row, 4, 4);
}

void paintOrderings(QPainter& painter, const QRectF& rect, const Verdict& verdict, const Theme& theme) {
    const auto barIn = [&](const QRectF& row, const Interval<double>& ends) {
        const double unit = (row.width() - 70) / 10;
        return QRectF(row.left() + 34 + unit * ends.lo, row.center().y() - row.height() * 0.3,
                      unit * ends.length(), row.height() * 0.6);
    };
    const std::size_t rows = thirteenWays.size() + 1;
    const QFont font =
        theme.font(static_cast<int>(std::clamp(rowOf(rect, 0, rows).height() * 0.8, 8.0, 14.0)), QFont::Bold);
    const QRectF a = barIn(rowOf(rect, 0, rows), fixedA);
    painter.fillRect(QRectF(a.topLeft(), QPointF(a.right(), rect.bottom())),
                     withAlpha(theme.box[Role::A], 0.13));
    painter.fillRect(a, theme.box[Role::A]);
    paintText(painter, a.translated(-14, 0), Qt::AlignLeft, nameOf(Role::A), font, theme.ink(Role::A));
    for (std::size_t way = 0; way < thirteenWays.size(); ++way) {
        const QRectF row = rowOf(rect, way + 1, rows);
        const bool hit = testAxis(Method::MinMax, fixedA, thirteenWays[way], verdict.setup.touchInForce());
        painter.fillRect(barIn(row, thirteenWays[way]), theme.box[Role::B]);
        paintText(painter, row.adjusted(6, 0, 0, 0), Qt::AlignLeft, QString::number(way + 1), font,
                  theme.muted);
        paintText(painter, row.adjusted(0, 0, -8, 0), Qt::AlignRight, markOf(hit), font,
                  theme.tone[toneOf(hit)]);
        if (currentWay(verdict) == way) {
            markRow(painter, row, theme);
        }
    }
}

void paintCombinations(QPainter& painter, const QRectF& rect, const Verdict& verdict, const Theme& theme) {
    const std::vector<Axis> axes = verdict.tested.list();
    const std::size_t count = std::size_t{1} << axes.size();
    for (std::size_t code = 0; code < count; ++code) {
        const QRectF row = rowOf(rect, code, count);
        const QFont font =
            theme.font(static_cast<int>(std::clamp(row.height() * 0.6, 9.0, 15.0)), QFont::Bold);
        QRectF cell(row.topLeft(), QSizeF(row.width() / static_cast<double>(axes.size() + 1), row.height()));
        bool current = verdict.isJudged();
        for (std::size_t index = 0; index < axes.size(); ++index) {
            const bool truth = ((code >> (axes.size() - 1 - index)) & 1U) == 0;
            current = current && verdict.find(termOf(axes[index]))->holds == truth;
            paintText(painter, cell, Qt::AlignHCenter, nameOf(axes[index]) + u' ' + markOf(truth), font,
                      theme.tone[toneOf(truth)]);
            cell.translate(cell.width(), 0);
        }
        paintText(painter, cell, Qt::AlignLeft, "=  " + nameOf(code == 0 ? Outcome::Hit : Outcome::Miss),
                  font, theme.tone[toneOf(code == 0)]);
        if (current) {
            markRow(painter, row, theme);
        }
    }
}

/// Paints the regions, around A's centre, in which B's centre hits as a box and as a circle.
void paintBoxesAndCircles(QPainter& painter, const QRectF& rect, const Verdict& spheres, const Theme& theme) {
    const auto* distance = spheres.evidence<DistanceEvidence>(TermId::Shapes);
    if (!distance) {
        return;
    }
    const auto reachOn = [&](Axis axis) {
        return half(spheres.endsOn(axis, Role::A).length() + spheres.endsOn(axis, Role::B).length())
            .toDouble();
    };
    const QPointF reach(reachOn(Axis::X), reachOn(Axis::Y));
    const double radius = std::sqrt(distance->limitSquared.value.toDouble());
    const QPointF offset(distance->delta[Axis::X].toDouble(), -distance->delta[Axis::Y].toDouble());
    const QRectF map = rect.adjusted(0, 0, -130, 0);
    const double extent =
        std::max({reach.x(), reach.y(), radius, std::abs(offset.x()), std::abs(offset.y()), 1e-300});
    const double scale = (std::min(map.width(), map.height()) / 2 - 8) / extent;
    QPainterPath box;
    QPainterPath circle;
    box.addRect(QRectF(map.center() - reach * scale, map.center() + reach * scale));
    circle.addEllipse(map.center(), radius * scale, radius * scale);
    const std::array regions{
        std::tuple(box, withAlpha(theme.box[Role::A], 0.75), Text::tr("only boxes hit")),
        std::tuple(circle, withAlpha(theme.box[Role::B], 0.85), Text::tr("only circles hit")),
        std::tuple(box.intersected(circle), theme.grid, Text::tr("both hit"))};
    QRectF key(map.right() + 4, rect.center().y() - 42, 12, 12);
    for (const auto& [shape, color, name] : regions) {
        painter.fillPath(shape, color);
        painter.fillRect(key, color);
        paintText(painter, key.translated(18, 0), Qt::AlignLeft, name, theme.font(12), theme.text);
        key.translate(0, 24);
    }
    painter.setPen(QPen(theme.panel, 2));
    painter.setBrush(theme.text);
    for (const QPointF at : {map.center() + offset * scale, key.center()}) {
        painter.drawEllipse(at, 5, 5);
    }
    paintText(painter, key.translated(18, 0), Qt::AlignLeft, Text::tr("B's centre"), theme.font(12),
              theme.text);
}

} // namespace

QString exhibitCaption(Exhibit exhibit, const Scene& scene, double slider) {
    if (hasSlider(exhibit)) {
        return plotCaption(exhibit, slider);
    }
    const Verdict boxes = judgedAs(scene, Shape::Box);
    if (exhibit == Exhibit::Orderings) {
        const auto way = currentWay(boxes);
        return way ? Text::tr("B lies in way %1 of 13").arg(*way + 1)
                   : Text::tr("The 13 ways need two boxes with a length");
    }
    if (exhibit == Exhibit::Combinations) {
        return Text::tr("%1 combinations, and one hits").arg(1 << boxes.tested.size());
    }
    return Text::tr("As boxes: %1. As circles: %2.")
        .arg(nameOf(boxes.answer()), nameOf(judgedAs(scene, Shape::Sphere).answer()));
}

void paintExhibit(QPainter& painter, const QRectF& rect, Exhibit exhibit, const Scene& scene, double slider,
                  const Theme& theme) {
    constexpr double captionHeight = 26;
    const QString caption = exhibitCaption(exhibit, scene, slider);
    int pixels = 14;
    while (pixels > 8 && textWidth(theme.font(pixels, QFont::Bold), caption) > rect.width()) {
        --pixels;
    }
    paintText(painter, {rect.topLeft(), QSizeF(rect.width(), captionHeight - 6)}, Qt::AlignLeft, caption,
              theme.font(pixels, QFont::Bold), theme.text);
    const QRectF body = rect.adjusted(0, captionHeight, 0, 0);
    switch (exhibit) {
    case Exhibit::Orderings:
        return paintOrderings(painter, body, judgedAs(scene, Shape::Box), theme);
    case Exhibit::Combinations:
        return paintCombinations(painter, body, judgedAs(scene, Shape::Box), theme);
    case Exhibit::BoxesAndCircles:
        return paintBoxesAndCircles(painter, body, judgedAs(scene, Shape::Sphere), theme);
    default:
        return paintPlot(painter, body, exhibit, slider, theme);
    }
}

} // namespace hitscope
