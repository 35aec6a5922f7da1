#include "ui/figure/arrangement.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace hitscope {

namespace {

constexpr double spacing = 10;
constexpr double leastCardWidth = 290;
constexpr QSizeF leastView{280, 260};
/// The extra height, beyond its minimum, that still makes a card easier to read.
constexpr double cardEase = 56;
constexpr double shrinkStep = 0.96;

std::vector<QRectF> split(const QRectF& area, int count, Qt::Orientation direction) {
    const bool across = direction == Qt::Horizontal;
    const double step = ((across ? area.width() : area.height()) + spacing) / std::max(count, 1);
    std::vector<QRectF> parts;
    for (int index = 0; index < count; ++index) {
        const double start = std::round(step * index);
        const double extent = std::round(step * (index + 1)) - spacing - start;
        parts.push_back(across ? QRectF(area.left() + start, area.top(), extent, area.height())
                               : QRectF(area.left(), area.top() + start, area.width(), extent));
    }
    return parts;
}

/// The least height of all the cards together at this width, each with the space below it.
double cardsHeight(const LayoutNeeds& needs, double width, Qt::Orientation direction) {
    const std::vector<double> heights = needs.cardHeights(width);
    return direction == Qt::Horizontal
               ? std::ranges::max(heights) + spacing
               : std::accumulate(heights.begin(), heights.end(), needs.cards * spacing);
}

std::vector<QRectF> splitAmongCards(const LayoutNeeds& needs, const QRectF& area, Qt::Orientation direction) {
    std::vector<QRectF> cards = split(area, needs.cards, direction);
    if (direction == Qt::Vertical && !cards.empty()) {
        const std::vector<double> heights = needs.cardHeights(area.width());
        const double mean = std::accumulate(heights.begin(), heights.end(), 0.0) / needs.cards;
        double shift = 0;
        for (std::size_t index = 0; index < cards.size(); ++index) {
            const double above = std::exchange(shift, shift + heights[index] - mean);
            cards[index].adjust(0, std::round(above), 0, std::round(shift));
        }
    }
    return cards;
}

struct Body {
    std::vector<QRectF> views;
    std::vector<QRectF> cards;
};

/// Puts the cards at the bottom of the area, and the view in the space above them.
Body cardsBelow(const LayoutNeeds& needs, const QRectF& area, Qt::Orientation direction) {
    const int rows = direction == Qt::Vertical ? needs.cards : 1;
    const double least =
        cardsHeight(needs, split(area, needs.cards, direction).front().width(), direction) - spacing;
    const double height = std::round(
        least + std::clamp((area.height() - least - 1.5 * leastView.height()) / 2, 0.0, rows * cardEase));
    return {{area.adjusted(0, 0, 0, -height - spacing)},
            splitAmongCards(needs, area.adjusted(0, area.height() - height, 0, 0), direction)};
}

Body cardsBeside(const LayoutNeeds& needs, const QRectF& area) {
    const double width =
        std::round(needs.cardStretch * std::clamp(0.34 * area.width(), leastCardWidth, 440.0));
    const double height = std::min(area.height(), cardsHeight(needs, width, Qt::Vertical) +
                                                      needs.cards * (3 * cardEase - spacing));
    return {{area.adjusted(0, 0, -width - spacing, 0)},
            splitAmongCards(needs, {area.right() - width, area.top(), width, height}, Qt::Vertical)};
}

std::vector<Body> candidates(const LayoutNeeds& needs, const QRectF& area) {
    if (needs.views > 0 && needs.cards > 0) {
        return {cardsBeside(needs, area), cardsBelow(needs, area, Qt::Horizontal),
                cardsBelow(needs, area, Qt::Vertical)};
    }
    std::vector<Body> bodies;
    for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
        bodies.push_back({split(area, needs.views, direction), splitAmongCards(needs, area, direction)});
    }
    if (needs.views == 3) {
        // As on a technical drawing: the top view below the front, and the side view beside it.
        const std::vector<QRectF> rows = split(area, 2, Qt::Vertical);
        const std::vector<QRectF> upper = split(rows[0], 2, Qt::Horizontal);
        bodies.push_back({{upper[0], split(rows[1], 2, Qt::Horizontal)[0], upper[1]}, {}});
    }
    return bodies;
}

bool fits(const Body& body, const LayoutNeeds& needs) {
    const auto indexOf = [&](const QRectF& card) {
        return static_cast<std::size_t>(&card - body.cards.data());
    };
    return std::ranges::all_of(body.views,
                               [](const QRectF& view) {
                                   return view.width() >= leastView.width() &&
                                          view.height() >= leastView.height();
                               }) &&
           std::ranges::all_of(body.cards, [&](const QRectF& card) {
               return card.width() >= leastCardWidth &&
                      card.height() + 1 >= needs.cardHeights(card.width())[indexOf(card)];
           });
}

/// Scores an arrangement by how large a picture its first view, or else its first card, can show.
double merit(const Body& body) {
    return body.views.empty() ? std::min(body.cards.front().width() / 2, body.cards.front().height())
                              : std::min(body.views.front().width() / 1.2, body.views.front().height());
}

std::optional<Arrangement> arrangeAt(const LayoutNeeds& needs, QSizeF size, double scale) {
    QRectF area =
        QRectF({}, size / scale).marginsRemoved(QMarginsF() + (needs.barHeight ? spacing : spacing / 2));
    if (area.width() < leastCardWidth) {
        return std::nullopt;
    }
    const QRectF head(area.topLeft(), QSizeF(area.width(), needs.headHeight(area.width())));
    const double barHeight = needs.barHeight ? std::ceil(needs.barHeight(area.width())) : -spacing;
    const QRectF bar(area.left(), area.bottom() - barHeight, area.width(), barHeight);
    area.adjust(0, head.height(), 0, -barHeight - spacing);
    std::vector<Body> bodies = candidates(needs, area);
    std::erase_if(bodies, [&](const Body& body) { return !fits(body, needs); });
    if (bodies.empty()) {
        return std::nullopt;
    }
    const Body best = std::ranges::max(bodies, {}, merit);
    return Arrangement{scale, head, best.views, best.cards, bar};
}

} // namespace

Arrangement arrangeAtMost(const LayoutNeeds& needs, QSizeF size, double scale) {
    for (;; scale *= shrinkStep) {
        if (const auto arrangement = arrangeAt(needs, size, scale)) {
            return *arrangement;
        }
    }
}

Arrangement arrange(const LayoutNeeds& needs, QSizeF size) {
    const double comfortableArea = 260'000.0 * needs.views + (needs.views == 1 ? 220'000 : 0) +
                                   100'000.0 * needs.cards + (needs.barHeight ? 90'000 : 0);
    // Smaller text is worth it only for a much larger picture.
    const auto worth = [](const Arrangement& each) {
        return merit({each.views, each.cards}) * std::pow(each.scale, 3);
    };
    std::vector<Arrangement> found;
    for (double scale = std::max(1.0, std::sqrt(size.width() * size.height() / comfortableArea));
         found.size() < 5; scale = found.back().scale * shrinkStep) {
        found.push_back(arrangeAtMost(needs, size, scale));
    }
    return std::ranges::max(found, {}, worth);
}

} // namespace hitscope
