#include "ui/figure/composition.h"
#include "ui/text/names.h"

#include <QPainter>

#include <map>
#include <ranges>

// A figure of several panels: their grid, and what makes them comparable.

namespace hitscope {
namespace {

/// Panels share a range or a room if that is at most this much longer than the longest of their own.
constexpr double sharingSlack = 1.5;
constexpr double headingRoom = 40;

struct Grid {
    int columns = 1;
    int rows = 1;
};

Grid gridOf(const FigureOptions& first, std::size_t panels) {
    const int count = static_cast<int>(panels);
    const bool areWide =
        first.layout == Layout::Line || first.layout == Layout::Axes || first.layout == Layout::Projections;
    const int usual = areWide ? 1 : count <= 3 ? count : static_cast<int>(std::ceil(std::sqrt(count)));
    const int columns = std::min(first.columns.value_or(usual), count);
    return {columns, (count + columns - 1) / columns};
}

/// The interval that `own` becomes: the hull of all if they lie close together, or else one of their greatest
/// length. `placed` are in the coordinates of `own`.
Interval<double> sharedInterval(const Interval<double>& own, const std::vector<Interval<double>>& placed) {
    const double longest = std::ranges::max(placed, {}, &Interval<double>::length).length();
    Interval<double> all = own;
    for (const Interval<double>& each : placed) {
        all = hull(all, each);
    }
    return all.length() <= sharingSlack * longest ? all : endsOf(Form::CenterSize, own.center(), longest);
}

void shareRooms(const std::vector<FigureContent*>& panels) {
    std::vector<StageTransform> before;
    std::ranges::transform(panels, std::back_inserter(before), &FigureContent::transform);
    for (FigureContent* panel : panels) {
        StageTransform& own = panel->transform;
        for (const Axis axis : own.drawn.list()) {
            std::vector<Interval<double>> rooms;
            for (const StageTransform& each : before) {
                const double shift = (each.origin[axis] - own.origin[axis]).toDouble() / own.unit;
                const double scale = std::min(each.unit / own.unit, 1e30);
                if (each.drawn == own.drawn) {
                    rooms.push_back({shift + each.room[axis].lo * scale, shift + each.room[axis].hi * scale});
                }
            }
            own.room[axis] = sharedInterval(own.room[axis], rooms);
        }
    }
}

/// A miss keeps the angles that show its gap, and any other panel looks from where the first miss does.
void shareAngles(const std::vector<FigureContent*>& panels) {
    const auto isMiss = [](const FigureContent* panel) {
        return panel->all.front().report.verdict.answer() == Answer::Miss;
    };
    for (FigureContent* panel : panels) {
        const auto leader = std::ranges::find_if(panels, [&](const FigureContent* each) {
            return isMiss(each) && each->transform.drawn == panel->transform.drawn;
        });
        if (panel->hasOpeningAngles && !isMiss(panel) && leader != panels.end() &&
            (*leader)->hasOpeningAngles) {
            panel->camera.angles = (*leader)->camera.angles;
        }
    }
}

/// The panels must have one layout, so that their lines are of one width.
void shareRanges(const std::vector<FigureContent*>& panels) {
    // The lines of the layout `line` belong together, whichever axis each shows.
    std::map<std::optional<TermId>, std::vector<NumberLine*>> groups;
    for (FigureContent* panel : panels) {
        for (CardContent& card : panel->all.front().cards) {
            if (card.line) {
                groups[card.isFramed ? std::optional(card.id) : std::nullopt].push_back(&*card.line);
            }
        }
    }
    for (const auto& [id, lines] : groups) {
        Interval<Decimal> all = lines.front()->range;
        Decimal longest;
        for (const NumberLine* line : lines) {
            all = hull(all, line->range);
            longest = std::max(longest, line->range.length());
        }
        for (NumberLine* line : lines) {
            const bool areClose = all.length().toDouble() <= sharingSlack * longest.toDouble();
            line->range = areClose ? all : Interval<Decimal>{line->range.lo, line->range.lo + longest};
        }
    }
}

/// Lays the panels out with text of one size, their titles and bars level, and their pictures at one scale.
void arrangeAlike(std::vector<Composition>& panels, QSizeF cell, const KeepGoing& keepGoing) {
    std::vector<LayoutNeeds> own;
    own.reserve(panels.size());
    for (const Composition& panel : panels) {
        own.push_back(panel.needs(keepGoing));
    }
    const auto tallest = [&own](std::function<double(double)> LayoutNeeds::* height) {
        return [&own, height](double width) {
            double most = 0;
            for (const LayoutNeeds& each : own) {
                most = std::max(most, each.*height ? (each.*height)(width) : 0);
            }
            return most;
        };
    };
    std::vector<LayoutNeeds> level = own;
    double textScale = std::numeric_limits<double>::infinity();
    for (LayoutNeeds& needs : level) {
        needs.headHeight = tallest(&LayoutNeeds::headHeight);
        if (needs.barHeight) {
            needs.barHeight = tallest(&LayoutNeeds::barHeight);
        }
        textScale = std::min(textScale, arrange(needs, cell).scale);
    }
    double pictureScale = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < panels.size(); ++index) {
        panels[index].setArrangement(arrangeAtMost(level[index], cell, textScale));
        pictureScale = std::min(pictureScale, panels[index].fittingScale());
    }
    for (Composition& panel : panels) {
        panel.setScale(pictureScale);
    }
}

} // namespace

QSize sizeOfPanels(const FigureOptions& first, std::size_t count) {
    const auto [columns, rows] = gridOf(first, count);
    const QSize panel = first.designSize();
    const int heading = oneLine(first.heading).isEmpty() ? 0 : static_cast<int>(headingRoom);
    return first.totalSize.value_or(QSize(panel.width() * columns, panel.height() * rows + heading));
}

Painting paintingOfPanels(const std::vector<FigurePanel>& panels, const KeepGoing& keepGoing) {
    const FigureOptions& first = panels.front().options;
    const auto compositions = std::make_shared<std::vector<Composition>>();
    compositions->reserve(panels.size());
    std::vector<FigureContent*> withViews;
    std::map<Layout, std::vector<FigureContent*>> byLayout;
    for (const FigurePanel& panel : panels) {
        FigureContent& content =
            compositions->emplace_back(panel.frames, panel.options, Company::AmongPanels).content();
        byLayout[panel.options.layout].push_back(&content);
        if (panel.options.hasView()) {
            withViews.push_back(&content);
        }
    }
    shareRooms(withViews);
    shareAngles(withViews);
    std::ranges::for_each(byLayout | std::views::values, shareRanges);

    const QSizeF size = sizeOfPanels(first, panels.size());
    const Grid grid = gridOf(first, panels.size());
    const Theme theme = figureTheme(first);
    // The heading is a little larger than the panels' titles, whose size depends on the room that it leaves.
    const auto arrangeBelow = [&](double height) {
        const QSizeF cell(size.width() / grid.columns, (size.height() - height) / grid.rows);
        arrangeAlike(*compositions, cell, keepGoing);
        return cell;
    };
    QSizeF cell = arrangeBelow(0);
    const double headingScale = 1.2 * compositions->front().textScale();
    const double top =
        std::min(std::ceil(headingScale * titleHeight(first.heading, size.width() / headingScale, theme)),
                 size.height() / 2);
    cell = top > 0 ? arrangeBelow(top) : cell;
    return [=, heading = first.heading](QPainter& painter, std::size_t /*frame*/) {
        painter.save();
        painter.scale(headingScale, headingScale);
        paintTitle(painter, QRectF(2, 4, size.width() / headingScale, top), heading, theme);
        painter.restore();
        for (int index = 0; index < std::ssize(*compositions); ++index) {
            const auto [row, column] = std::div(index, grid.columns);
            painter.save();
            painter.translate(std::round(cell.width() * column), std::round(top + cell.height() * row));
            (*compositions)[static_cast<std::size_t>(index)].paint(painter, 0);
            painter.restore();
        }
    };
}

} // namespace hitscope
