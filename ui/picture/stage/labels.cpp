#include "ui/picture/stage/labels.h"

#include "ui/picture/drawing.h"
#include "ui/picture/stage/projection.h"

#include <QTransform>

#include <algorithm>

namespace hitscope {

namespace {

constexpr double edgeMargin = 6;
constexpr double obstacleCost = 70;
constexpr double misleadingCost = 55;
constexpr double insideCost = 35;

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

struct Obstacle {
    /// The outline must be convex.
    QPolygonF outline;
    QRectF bounds = outline.boundingRect() + QMarginsF(1, 1, 1, 1);
};

/// Whether the rectangle overlaps the obstacle, by the separating-axis test.
bool covers(const QRectF& rect, const Obstacle& obstacle) {
    const auto& [outline, bounds] = obstacle;
    if (!rect.intersects(bounds)) {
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

QLineF lineFrom(const QRectF& rect, QPointF point) {
    return {
        {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())},
        point};
}

std::optional<QLineF> leaderTo(const QPolygonF& target, const QRectF& rect) {
    constexpr double plainlyBeside = 17;
    const QLineF nearest = lineFrom(
        rect, std::ranges::min(target, {}, [&](QPointF point) { return lineFrom(rect, point).length(); }));
    return nearest.length() > plainlyBeside && distanceOutside(target, rect.center()) > plainlyBeside
               ? std::optional(nearest)
               : std::nullopt;
}

/// The leader line ends well inside the target, because two boxes may share an edge.
QLineF leaderInto(const QPolygonF& target, const QRectF& rect) {
    QLineF line = lineFrom(rect, target.boundingRect().center());
    if (line.length() > 0) {
        line.setLength(std::min(line.length(), distanceOutside(target, line.p1()) + 24));
    }
    return line;
}

class Placer {
public:
    Placer(const std::vector<LabelRequest>& labelRequests, const std::vector<QPolygonF>& obstacles,
           QSizeF picture, std::vector<Label> fixed)
        : m_requests(labelRequests),
          m_area(QRectF(QPointF(), picture).adjusted(edgeMargin, edgeMargin, -edgeMargin, -edgeMargin)),
          m_labels(std::move(fixed)) {
        for (const QPolygonF& outline : obstacles) {
            m_obstacles.push_back({outline});
        }
    }

    void add(const LabelRequest& request, const Theme& theme) {
        Label label = fitted(request.label, m_area.width() * (request.namesBox ? 0.48 : 1), theme);
        m_best.reset();
        m_bestCost = std::numeric_limits<double>::infinity();
        tryAround(request, label.rect.size());
        if (request.namesBox) {
            tryInside(request, label.rect.size());
        }
        if (!m_best) {
            tryAnywhere(request, label.rect.size());
        }
        if (m_best) {
            label.rect = *m_best;
            if (misleads(request, label.rect)) {
                label.leader = leaderInto(request.target, label.rect);
            } else if (request.namesBox || (!label.pill && label.weight == QFont::Bold)) {
                label.leader = leaderTo(request.target, label.rect);
            }
            m_labels.push_back(label);
        }
    }

    const std::vector<Label>& labels() const { return m_labels; }

private:
    /// Whether a name here would stand nearer to another box than to its own.
    bool misleads(const LabelRequest& request, const QRectF& rect) const {
        return request.namesBox && std::ranges::any_of(m_requests, [&](const LabelRequest& rival) {
                   return rival.namesBox && distanceOutside(rival.target, rect.center()) + 2 <
                                                distanceOutside(request.target, rect.center());
               });
    }

    void tryAround(const LabelRequest& request, QSizeF size) {
        for (const double further : {0.0, 12.0, 30.0}) {
            for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8}) {
                const double cost = 4 * std::abs(turn) + further;
                if (cost >= m_bestCost) {
                    break;
                }
                const QPointF side = QTransform().rotate(22.5 * turn).map(request.side);
                const QPointF outermost = std::ranges::max(
                    request.target, {}, [&](QPointF point) { return QPointF::dotProduct(point, side); });
                const QPointF corner(std::clamp(side.x() * 1.5, -1.0, 1.0) * size.width(),
                                     std::clamp(side.y() * 1.5, -1.0, 1.0) * size.height());
                consider(request, outermost + side * (request.distance + further) + corner / 2, size, cost);
            }
        }
    }

    void tryInside(const LabelRequest& request, QSizeF size) {
        const QRectF bounds = request.target.boundingRect();
        const QPointF play =
            QPointF(bounds.width() - size.width(), bounds.height() - size.height()) / 2 - QPointF(4, 4);
        for (const double row : {-1, 1, 0}) {
            for (const double column : {0, -1, 1}) {
                QRectF rect({}, size);
                rect.moveCenter(bounds.center() + QPointF(column * play.x(), row * play.y()));
                if (std::ranges::all_of(QPolygonF(rect), [&](QPointF corner) {
                        return distanceOutside(request.target, corner) == 0;
                    })) {
                    // A name inside its own box does not pay that box's obstacle cost.
                    consider(request, rect.center(), size, insideCost - obstacleCost);
                }
            }
        }
    }

    void tryAnywhere(const LabelRequest& request, QSizeF size) {
        constexpr int steps = 24;
        for (int row = 0; row <= steps; ++row) {
            for (int column = 0; column <= steps; ++column) {
                const QPointF center =
                    m_area.topLeft() + QPointF(m_area.width() * column, m_area.height() * row) / steps;
                consider(request, center, size, (center - request.target.front()).manhattanLength());
            }
        }
    }

    void consider(const LabelRequest& request, QPointF center, QSizeF size, double cost) {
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
                                   m_obstacles, [&](const Obstacle& each) { return covers(rect, each); }));
        cost += cost < m_bestCost && misleads(request, rect) ? misleadingCost : 0;
        if (cost < m_bestCost) {
            m_bestCost = cost;
            m_best = rect;
        }
    }

    const std::vector<LabelRequest>& m_requests;
    std::vector<Obstacle> m_obstacles;
    QRectF m_area;
    std::vector<Label> m_labels;
    std::optional<QRectF> m_best;
    double m_bestCost = 0;
};

} // namespace

std::vector<Label> placeLabels(const std::vector<LabelRequest>& labelRequests,
                               const std::vector<QPolygonF>& obstacles, QSizeF picture, const Theme& theme,
                               std::vector<Label> fixed) {
    Placer placer(labelRequests, obstacles, picture, std::move(fixed));
    for (const LabelRequest& request : labelRequests) {
        placer.add(request, theme);
    }
    return placer.labels();
}

} // namespace hitscope
