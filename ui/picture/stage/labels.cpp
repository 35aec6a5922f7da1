#include "ui/picture/stage/labels.h"

#include "ui/picture/drawing.h"
#include "ui/picture/stage/plane_geometry.h"

#include <QTransform>

#include <algorithm>

namespace hitscope {

namespace {

constexpr double edgeMargin = 6;
constexpr double obstacleCost = 70;
constexpr double misleadingCost = 55;
constexpr double insideCost = 35;
constexpr double noteObstacleCost = 1000;
constexpr double lineCost = 14;
constexpr double crossingCost = 150;

/// Long text shrinks a little before it is cut. Only names are ever that long.
Label fitted(Label label, double room, const Theme& theme) {
    const int smallest = std::min(label.fontPixels, 10);
    QSizeF size = sizeOf(label, theme);
    while (label.fontPixels > smallest && size.width() > room) {
        --label.fontPixels;
        size = sizeOf(label, theme);
    }
    if (size.width() > room && !label.note) {
        label.text =
            elided(theme.font(label.fontPixels, label.weight), label.text, room - 2 * label.fontPixels);
        size = sizeOf(label, theme);
    }
    label.rect.setSize(size);
    return label;
}

std::optional<QLineF> leaderTo(const QPolygonF& target, const QRectF& rect) {
    constexpr double plainlyBeside = 17;
    const QLineF nearest = lineFrom(
        rect, std::ranges::min(target, {}, [&](QPointF point) { return lineFrom(rect, point).length(); }));
    return nearest.length() > plainlyBeside && distanceOutside(target, rect.center()) > plainlyBeside
               ? std::optional(nearest)
               : std::nullopt;
}

/// The leader line ends well inside the target, because two boxes may share an edge. A target may be any
/// distance outside the picture, so the line is cut at `longest`.
QLineF leaderInto(const QPolygonF& target, const QRectF& rect, double longest) {
    QLineF line = lineFrom(rect, target.boundingRect().center());
    if (line.length() > longest) {
        line.setLength(longest);
    }
    const double whole = line.length();
    constexpr int depth = 16;
    for (int reach = 0; reach + depth < whole; reach += 4) {
        if (distanceOutside(target, line.pointAt(reach / whole)) == 0) {
            line.setLength(reach + depth);
            break;
        }
    }
    return line;
}

/// Whether the outline is that of a box seen face on, which has no edges inside it.
bool isFlatOutline(const QPolygonF& outline) {
    return outline.size() == 4;
}

class Placer {
public:
    Placer(const std::vector<LabelRequest>& labelRequests, const std::vector<QPolygonF>& obstacles,
           QSizeF picture, std::vector<Label> fixed, std::vector<QLineF> lines)
        : m_requests(labelRequests),
          m_area(QRectF(QPointF(), picture).adjusted(edgeMargin, edgeMargin, -edgeMargin, -edgeMargin)),
          m_labels(std::move(fixed)), m_lines(std::move(lines)) {
        for (const QPolygonF& outline : obstacles) {
            m_obstacles.push_back({outline});
        }
    }

    void add(const LabelRequest& request, const Theme& theme) {
        Label label = fitted(request.label, m_area.width() * (request.namesBox ? 0.48 : 1), theme);
        m_best.reset();
        m_bestCost = std::numeric_limits<double>::infinity();
        const QSizeF size = label.rect.size();
        if (request.isOptional) {
            const QRectF rect = rectAround(*request.place, size);
            m_best = m_area.contains(rect) && isFree(rect) ? std::optional(rect) : std::nullopt;
        } else if (request.place) {
            tryNear(request, size);
        } else {
            tryAround(request, size);
        }
        if (request.namesBox) {
            tryInside(request, size);
        }
        if (!request.isOptional && (!m_best || (label.note && m_bestCost >= noteObstacleCost))) {
            tryAnywhere(request, size);
        }
        if (m_best) {
            label.rect = *m_best;
            const bool isOnFlatBox = request.namesBox && isFlatOutline(request.target) &&
                                     request.target.boundingRect().contains(label.rect);
            label.hasPatch = label.hasPatch && !isOnFlatBox && label.part != PicturePart::Ticks;
            if (label.note) {
                label.leader = lineFrom(label.rect, request.target.front());
            } else if (request.place || request.measures) {
                const QLineF leader = lineFrom(label.rect, request.target.front());
                label.leader = leader.length() > 9 ? std::optional(leader) : std::nullopt;
            } else if (misleads(request, label.rect)) {
                label.leader = leaderInto(request.target, label.rect, m_area.width() + m_area.height());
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

    static QRectF rectAround(QPointF center, QSizeF size) {
        return {{std::round(center.x() - size.width() / 2), std::round(center.y() - size.height() / 2)},
                size};
    }

    bool isFree(const QRectF& rect) const {
        return std::ranges::none_of(m_labels, [&](const Label& placed) {
            return placed.rect.adjusted(-2, -2, 2, 2).intersects(rect);
        });
    }

    /// What it costs to put a label here, for what it would cover and what its leader would cross.
    double coveringCost(const LabelRequest& request, const QRectF& rect) const {
        if (request.place) {
            return 0;
        }
        const auto coveredLines = [&] {
            return std::ranges::count_if(m_lines, [&](const QLineF& line) { return crosses(line, rect); });
        };
        if (request.measures) {
            return lineCost * static_cast<double>(std::min<std::ptrdiff_t>(coveredLines(), 3));
        }
        const auto covered =
            std::ranges::count_if(m_obstacles, [&](const ConvexOutline& each) { return covers(rect, each); });
        if (!request.label.note) {
            return obstacleCost * static_cast<double>(covered);
        }
        const QLineF leader = lineFrom(rect, request.target.front());
        const auto crossed = std::ranges::count_if(m_labels, [&](const Label& placed) {
            return crosses(leader, placed.rect) ||
                   (placed.leader && (crosses(*placed.leader, rect) || crosses(leader, *placed.leader)));
        });
        return noteObstacleCost * static_cast<double>(covered) +
               crossingCost * static_cast<double>(crossed + (coveredLines() > 0 ? 2 : 0));
    }

    void tryNear(const LabelRequest& request, QSizeF size) {
        for (int distance = 0; distance < 90 && distance < m_bestCost; distance += 4) {
            for (int turn = 0; turn < (distance == 0 ? 1 : 8); ++turn) {
                consider(request,
                         *request.place + QTransform().rotate(45 * turn).map(request.side) * distance, size,
                         distance);
            }
        }
    }

    void tryAround(const LabelRequest& request, QSizeF size) {
        constexpr std::array besideTarget{0.0, 12.0, 30.0};
        constexpr std::array onLeader{24.0, 44.0, 68.0, 96.0, 130.0, 170.0, 220.0, 280.0};
        for (const double further : request.label.note ? std::span<const double>(onLeader) : besideTarget) {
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
                    consider(request, rect.center(), size,
                             (isFlatOutline(request.target) ? insideCost / 4 : insideCost) - obstacleCost);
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
        if (!isFree(rect)) {
            return;
        }
        cost += (rect.topLeft() - wanted).manhattanLength() / 2;
        cost += coveringCost(request, request.label.note ? rect + QMarginsF(6, 6, 6, 6) : rect);
        cost += cost < m_bestCost && misleads(request, rect) ? misleadingCost : 0;
        if (cost < m_bestCost) {
            m_bestCost = cost;
            m_best = rect;
        }
    }

    const std::vector<LabelRequest>& m_requests;
    std::vector<ConvexOutline> m_obstacles;
    QRectF m_area;
    std::vector<Label> m_labels;
    std::vector<QLineF> m_lines;
    std::optional<QRectF> m_best;
    double m_bestCost = 0;
};

} // namespace

QSizeF sizeOf(const Label& label, const Theme& theme) {
    if (label.pill) {
        return pillSize(theme, label.text, label.fontPixels);
    }
    const QFont font = theme.font(label.fontPixels, label.weight);
    QSizeF size(0, 2);
    for (const QString& line : label.text.split(u'\n')) {
        size = {std::max(size.width(), std::ceil(textWidth(font, line)) + 8),
                size.height() + label.lineHeight()};
    }
    return size;
}

std::vector<Label> placeLabels(const std::vector<LabelRequest>& labelRequests,
                               const std::vector<QPolygonF>& obstacles, QSizeF picture, const Theme& theme,
                               std::vector<Label> fixed, std::vector<QLineF> lines) {
    Placer placer(labelRequests, obstacles, picture, std::move(fixed), std::move(lines));
    for (const bool hasPlace : {true, false}) {
        for (const LabelRequest& request : labelRequests) {
            if (request.place.has_value() == hasPlace) {
                placer.add(request, theme);
            }
        }
    }
    return placer.labels();
}

} // namespace hitscope
