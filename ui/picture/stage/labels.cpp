#include "ui/picture/stage/labels.h"

#include "ui/picture/drawing.h"

#include <QTransform>

#include <algorithm>

namespace hitscope {

namespace {

constexpr double edgeMargin = 6;
constexpr double obstacleCost = 70;

QSizeF sizeOf(const Label& label, const Theme& theme) {
    return label.pill
               ? pillSize(theme, label.text, label.fontPixels)
               : QSizeF(std::ceil(textWidth(theme.font(label.fontPixels, label.weight), label.text)) + 8,
                        label.fontPixels + 6);
}

/// Long text shrinks a little before it is cut. Only names are ever that long.
Label fitted(Label label, double room, const Theme& theme) {
    const int smallest = std::min(label.fontPixels, 10);
    while (label.fontPixels > smallest && sizeOf(label, theme).width() > room) {
        --label.fontPixels;
    }
    if (sizeOf(label, theme).width() > room) {
        label.text =
            elided(theme.font(label.fontPixels, label.weight), label.text, room - 2 * label.fontPixels);
    }
    label.rect.setSize(sizeOf(label, theme));
    return label;
}

/// The separating-axis test, for a rectangle and a convex outline.
bool covers(const QRectF& rect, const QPolygonF& outline) {
    if (!rect.intersects(outline.boundingRect().adjusted(-1, -1, 1, 1))) {
        return false;
    }
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const QPointF edge = outline[(index + 1) % outline.size()] - outline[index];
        const QPointF outward(edge.y(), -edge.x());
        const double reach =
            (std::abs(outward.x()) * rect.width() + std::abs(outward.y()) * rect.height()) / 2;
        if (QPointF::dotProduct(rect.center() - outline[index], outward) > reach) {
            return false;
        }
    }
    return true;
}

std::optional<QLineF> leaderTo(const QPolygonF& target, const QRectF& rect) {
    constexpr double plainlyBeside = 17;
    const auto lineTo = [&](QPointF point) {
        return QLineF({std::clamp(point.x(), rect.left(), rect.right()),
                       std::clamp(point.y(), rect.top(), rect.bottom())},
                      point);
    };
    const QLineF nearest =
        lineTo(std::ranges::min(target, {}, [&](QPointF point) { return lineTo(point).length(); }));
    return nearest.length() > plainlyBeside ? std::optional(nearest) : std::nullopt;
}

class Placer {
public:
    Placer(const std::vector<QPolygonF>& obstacles, QSizeF picture)
        : m_obstacles(obstacles),
          m_area(QRectF(QPointF(), picture).adjusted(edgeMargin, edgeMargin, -edgeMargin, -edgeMargin)) {}

    void add(const LabelWish& wish, const Theme& theme) {
        const bool isName = !wish.label.pill && wish.label.weight == QFont::Bold && wish.target.size() > 1;
        Label label = fitted(wish.label, m_area.width() * (isName ? 0.48 : 1), theme);
        m_best.reset();
        m_bestCost = std::numeric_limits<double>::infinity();
        tryAround(wish, label.rect.size());
        if (!m_best) {
            tryAnywhere(wish, label.rect.size());
        }
        if (m_best) {
            label.rect = *m_best;
            label.leader =
                label.pill || label.weight != QFont::Bold ? std::nullopt : leaderTo(wish.target, label.rect);
            m_labels.push_back(label);
        }
    }

    const std::vector<Label>& labels() const { return m_labels; }

private:
    void tryAround(const LabelWish& wish, QSizeF size) {
        for (const double further : {0.0, 12.0, 30.0}) {
            for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8}) {
                const QPointF side = QTransform().rotate(22.5 * turn).map(wish.side);
                const QPointF outermost = std::ranges::max(
                    wish.target, {}, [&](QPointF point) { return QPointF::dotProduct(point, side); });
                const QPointF corner(std::clamp(side.x() * 1.5, -1.0, 1.0) * size.width(),
                                     std::clamp(side.y() * 1.5, -1.0, 1.0) * size.height());
                consider(outermost + side * (wish.distance + further) + corner / 2, size,
                         4 * std::abs(turn) + further);
            }
        }
    }

    void tryAnywhere(const LabelWish& wish, QSizeF size) {
        constexpr int steps = 24;
        for (int row = 0; row <= steps; ++row) {
            for (int column = 0; column <= steps; ++column) {
                const QPointF center =
                    m_area.topLeft() + QPointF(m_area.width() * column, m_area.height() * row) / steps;
                consider(center, size, (center - wish.target.front()).manhattanLength());
            }
        }
    }

    void consider(QPointF center, QSizeF size, double cost) {
        if (cost >= m_bestCost) {
            return;
        }
        const QPointF wanted = center - QPointF(size.width(), size.height()) / 2;
        const QRectF rect(
            {std::round(std::max(m_area.left(), std::min(wanted.x(), m_area.right() - size.width()))),
             std::round(std::max(m_area.top(), std::min(wanted.y(), m_area.bottom() - size.height())))},
            size);
        if (std::ranges::any_of(m_labels, [&](const Label& placed) {
                return placed.rect.adjusted(-2, -2, 2, 2).intersects(rect);
            })) {
            return;
        }
        cost += (rect.topLeft() - wanted).manhattanLength() / 2;
        cost += obstacleCost * static_cast<double>(std::ranges::count_if(
                                   m_obstacles, [&](const QPolygonF& each) { return covers(rect, each); }));
        if (cost < m_bestCost) {
            m_bestCost = cost;
            m_best = rect;
        }
    }

    const std::vector<QPolygonF>& m_obstacles;
    QRectF m_area;
    std::vector<Label> m_labels;
    std::optional<QRectF> m_best;
    double m_bestCost = 0;
};

} // namespace

std::vector<Label> placeLabels(const std::vector<LabelWish>& wishes, const std::vector<QPolygonF>& obstacles,
                               QSizeF picture, const Theme& theme) {
    Placer placer(obstacles, picture);
    for (const LabelWish& wish : wishes) {
        placer.add(wish, theme);
    }
    return placer.labels();
}

} // namespace hitscope
