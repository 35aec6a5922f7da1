#include "core/scene/recording.h"

#include "core/scene/row_cursor.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace hitscope {
namespace {

/// A named box's id is the index of its name. An unnamed box's id is this constant plus its row index.
constexpr std::uint32_t firstUnnamed = std::uint32_t{1} << 31;

BoxId idFor(std::uint32_t index, const Row& row) {
    return BoxId{row.name != 0 ? row.name : firstUnnamed + index};
}

/// Exchanges the members that a row has room for.
void swapPacked(Collider& a, Collider& b) {
    std::swap(a.name, b.name);
    std::swap(a.box, b.box);
    std::swap(a.group, b.group);
    std::swap(a.body, b.body);
    std::swap(a.marks, b.marks);
    std::swap(a.filtering, b.filtering);
    std::swap(a.shape, b.shape);
    std::swap(a.logged, b.logged);
}

} // namespace

Row Row::of(const Box& box) {
    Row row;
    row.setBox(box);
    return row;
}

void Row::setBox(const Box& box) {
    numbers = box.numbers;
    form = box.form;
    flat = box.flat;
    radius = box.radius.value_or(std::numeric_limits<double>::quiet_NaN());
}

void Row::setGeometry(Geometry geometry, const Filtering& filtering) {
    setBox(boundingBox(geometry));
    RowExtras more{sharedUnlessPlain(std::move(geometry)), filtering};
    extras = more.shape || filtering.isSet() ? Shared(std::move(more)) : Shared<RowExtras>();
}

Box Row::box() const {
    return {form, numbers, flat, std::isnan(radius) ? std::nullopt : std::optional(radius)};
}

Recording::Recording() = default;
Recording::Recording(const Recording& other) = default;
// NOLINTNEXTLINE(performance-noexcept-move-constructor): moving a deque allocates.
Recording::Recording(Recording&& other) = default;
Recording& Recording::operator=(const Recording& other) = default;
Recording& Recording::operator=(Recording&& other) noexcept = default;
Recording::~Recording() = default;

Recording Recording::of(const Scene& scene) {
    Recording recording;
    recording.setup = scene.setup;
    recording.up = scene.up;
    SharedTexts shared;
    for (const Collider& each : scene.boxes) {
        recording.rows.push_back(recording.rowFor(each, shared));
    }
    recording.index();
    return recording;
}

Row Recording::rowFor(Collider collider, SharedTexts& shared) {
    const auto share = [&](std::string& text) {
        const auto [entry, isNew] = shared.try_emplace(std::exchange(text, {}));
        return isNew ? entry->second = addText(entry->first) : entry->second;
    };
    Row row = Row::of(std::exchange(collider.box, {.uncertainty = collider.box.uncertainty}));
    row.name = addText(std::exchange(collider.name, {}));
    row.group = share(collider.group);
    row.body = share(collider.body);
    row.marks = std::exchange(collider.marks, {});
    collider.setPreviousGeometry(std::nullopt);
    collider.absent = false;
    RowExtras more{std::exchange(collider.shape, {}),
                   std::exchange(collider.filtering, {}),
                   {},
                   std::exchange(collider.logged, {})};
    if (collider != Collider()) {
        more.rest = Shared(std::move(collider));
    }
    if (more.shape || more.filtering.isSet() || more.rest || more.logged) {
        row.extras = Shared(std::move(more));
    }
    return row;
}

Collider Recording::colliderAt(std::uint32_t row) const {
    const Row& packed = rows[row];
    Collider collider{.name = labelOf(row),
                      .box = packed.box(),
                      .group = texts[packed.group],
                      .body = texts[packed.body],
                      .marks = packed.marks};
    if (packed.extras) {
        collider.filtering = packed.extras->filtering;
        collider.shape = packed.extras->shape;
        collider.logged = packed.extras->logged;
    }
    if (packed.extras && packed.extras->rest) {
        Collider whole = *packed.extras->rest;
        collider.box.uncertainty = whole.box.uncertainty;
        swapPacked(whole, collider);
        collider = std::move(whole);
    }
    return collider;
}

std::uint32_t Recording::addText(std::string text) {
    if (text.empty()) {
        return 0;
    }
    texts.push_back(std::move(text));
    return static_cast<std::uint32_t>(texts.size() - 1);
}

std::vector<std::uint32_t> Recording::index() {
    const auto indexAll = [this](bool sorts) {
        m_order.resize(rows.size());
        std::iota(m_order.begin(), m_order.end(), 0U);
        if (sorts) {
            std::ranges::stable_sort(m_order, {}, [&](std::uint32_t row) { return rows[row].frame; });
        }
        m_frames.clear();
        m_starts = {0};
        m_lastSeenIn.clear();
        m_flatRows = 0;
        m_firstBoxes.clear();
        m_everyFrameRowNamed.clear();
        return indexFrom(0);
    };
    // Most recordings are in order already, and then their rows are read only once.
    std::optional<std::vector<std::uint32_t>> repeated = indexAll(false);
    return repeated ? std::move(*repeated) : *indexAll(true);
}

std::optional<std::vector<std::uint32_t>> Recording::indexFrom(std::size_t start) {
    std::vector<std::uint32_t> repeated;
    m_lastSeenIn.resize(texts.size());
    m_starts.pop_back();
    std::size_t kept = start;
    RowCursor cursor(rows);
    for (std::size_t at = start; at < m_order.size(); ++at) {
        const Row& row = cursor[m_order[at]];
        if (!m_frames.empty() && row.frame < m_frames.back()) {
            return std::nullopt;
        }
        m_hasLoggedRows = m_hasLoggedRows || row.logged();
        if (row.name != 0 && std::exchange(m_lastSeenIn[row.name], row.frame) == row.frame) {
            repeated.push_back(m_order[at]);
            continue;
        }
        if (row.frame != Row::everyFrame && (m_frames.empty() || m_frames.back() != row.frame)) {
            m_frames.push_back(row.frame);
            m_starts.push_back(kept);
        }
        if (row.unread) {
            continue;
        }
        if (row.frame == Row::everyFrame && row.name != 0) {
            m_everyFrameRowNamed.resize(std::max(m_everyFrameRowNamed.size(), std::size_t{row.name} + 1));
            m_everyFrameRowNamed[row.name] = m_order[at];
        }
        m_flatRows += row.flat ? 1 : 0;
        if (!hasMoreThanTwoBoxes() && std::ranges::count(m_firstBoxes, idOf(m_order[at])) == 0) {
            m_firstBoxes.push_back(idOf(m_order[at]));
        }
        m_order[kept++] = m_order[at];
    }
    m_order.resize(kept);
    if (m_frames.empty() && kept > 0) {
        m_frames.push_back(0);
        m_starts.push_back(kept);
    }
    m_starts.push_back(kept);
    return repeated;
}

void Recording::fillFrames(std::int64_t count) {
    std::vector<std::size_t> starts;
    starts.reserve(static_cast<std::size_t>(count) + 1);
    std::size_t next = 0;
    for (std::int64_t number = 0; number <= count; ++number) {
        starts.push_back(m_starts[next]);
        if (next < m_frames.size() && m_frames[next] == number) {
            ++next;
        }
    }
    m_starts = std::move(starts);
    m_frames.resize(static_cast<std::size_t>(count));
    std::iota(m_frames.begin(), m_frames.end(), std::int64_t{0});
}

Recording::Growth Recording::append(Arrivals arrivals) {
    setup = arrivals.setup;
    reporting = std::move(arrivals.reporting);
    unlistedProblems += arrivals.unlistedProblems;
    std::ranges::move(arrivals.texts, std::back_inserter(texts));
    std::ranges::move(arrivals.problems, std::back_inserter(problems));
    if (arrivals.rows.empty()) {
        return {};
    }
    const auto firstNew = static_cast<std::uint32_t>(rows.size());
    const bool hasTrueFrames = m_starts.front() < m_order.size();
    if (rows.empty()) {
        rows = std::move(arrivals.rows);
    } else {
        // Taking the rows one at a time frees their memory for the next ones.
        for (; !arrivals.rows.empty(); arrivals.rows.pop_front()) {
            rows.push_back(std::move(arrivals.rows.front()));
        }
    }
    if (hasTrueFrames) {
        const std::size_t start = m_order.size();
        m_order.resize(start + rows.size() - firstNew);
        std::iota(m_order.begin() + static_cast<std::ptrdiff_t>(start), m_order.end(), firstNew);
        if (std::optional<std::vector<std::uint32_t>> repeated = indexFrom(start)) {
            return {std::move(*repeated), true};
        }
    }
    Growth growth{index(), false};
    std::erase_if(growth.repeated, [firstNew](std::uint32_t row) { return row < firstNew; });
    return growth;
}

void Recording::keepNewest(std::size_t count) {
    if (m_frames.empty()) {
        return;
    }
    std::size_t first = 0;
    while (first + 1 < m_frames.size() && m_starts.front() + m_order.size() - m_starts[first] > count) {
        ++first;
    }
    // Rows that were left out for repeating a name are dropped too.
    std::vector<bool> stays(rows.size());
    for (std::size_t at = 0; at < m_order.size(); ++at) {
        stays[m_order[at]] = at < m_starts.front() || at >= m_starts[first];
    }
    std::size_t kept = 0;
    for (std::size_t row = 0; row < stays.size(); ++row) {
        if (stays[row] || (rows[row].unread && rows[row].frame >= m_frames[first])) {
            rows[kept++] = rows[row];
        }
    }
    rows.resize(kept);
    index();
}

std::size_t Recording::holdTo(std::size_t limit) {
    const std::size_t before = m_frames.size();
    if (rows.size() > limit) {
        keepNewest(limit - limit / 10);
    }
    return before - m_frames.size();
}

std::size_t Recording::positionOf(std::int64_t number) const {
    return static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(std::ranges::upper_bound(m_frames, number) - m_frames.begin() - 1, 0));
}

std::vector<std::uint32_t> Recording::rowsIn(std::size_t frame) const {
    const std::span<const std::uint32_t> own = ownRowsIn(frame);
    const std::span<const std::uint32_t> shared = everyFrameRows();
    std::vector<std::uint32_t> found;
    found.reserve(own.size() + shared.size());
    found.assign(own.begin(), own.end());
    auto next = shared.begin();
    for (const std::uint32_t row : overriddenIn(frame)) {
        const auto skipped = std::lower_bound(next, shared.end(), row);
        found.insert(found.end(), next, skipped);
        next = skipped + 1;
    }
    found.insert(found.end(), next, shared.end());
    return found;
}

std::span<const std::uint32_t> Recording::ownRowsIn(std::size_t frame) const {
    return std::span(m_order).first(m_starts[frame + 1]).subspan(m_starts[frame]);
}

std::span<const std::uint32_t> Recording::everyFrameRows() const {
    return std::span(m_order).first(m_starts.front());
}

std::vector<std::uint32_t> Recording::overriddenIn(std::size_t frame) const {
    std::vector<std::uint32_t> found;
    if (m_everyFrameRowNamed.empty()) {
        return found;
    }
    for (const std::uint32_t own : ownRowsIn(frame)) {
        if (const std::optional<std::uint32_t> row = everyFrameRowOf(idOf(own))) {
            found.push_back(*row);
        }
    }
    std::ranges::sort(found);
    return found;
}

std::optional<std::uint32_t> Recording::everyFrameRowOf(BoxId box) const {
    const auto number = static_cast<std::uint32_t>(box);
    if (number < firstUnnamed) {
        return number < m_everyFrameRowNamed.size() ? m_everyFrameRowNamed[number] : std::nullopt;
    }
    const std::uint32_t row = number - firstUnnamed;
    return std::ranges::binary_search(everyFrameRows(), row) && rows[row].name == 0 ? std::optional(row)
                                                                                    : std::nullopt;
}

BoxId Recording::idOf(std::uint32_t row) const {
    return idFor(row, rows[row]);
}

std::optional<std::uint32_t> Recording::rowOf(BoxId box, std::size_t frame) const {
    const std::span<const std::uint32_t> own = ownRowsIn(frame);
    RowCursor cursor(rows);
    const auto found =
        std::ranges::find_if(own, [&](std::uint32_t row) { return idFor(row, cursor[row]) == box; });
    return found != own.end() ? *found : everyFrameRowOf(box);
}

std::string Recording::labelOf(std::uint32_t row) const {
    if (rows[row].name != 0) {
        return texts[rows[row].name];
    }
    return rows[row].line > 0 ? "line " + std::to_string(rows[row].line) : "box " + std::to_string(row);
}

std::string Recording::labelOf(BoxId box) const {
    const auto number = static_cast<std::uint32_t>(box);
    return number < firstUnnamed ? texts[number] : labelOf(number - firstUnnamed);
}

std::string Recording::shortLabelOf(std::uint32_t row) const {
    return shortName(labelOf(row), texts[rows[row].body], rows[row].filter().filtering);
}

BoxId Recording::boxLabelled(const std::string& label) const {
    const bool couldBeUnnamed = label.starts_with("line ") || label.starts_with("box ");
    const auto found = std::ranges::find_if(m_order, [&](std::uint32_t row) {
        return rows[row].name != 0 ? texts[rows[row].name] == label : couldBeUnnamed && labelOf(row) == label;
    });
    return found == m_order.end() ? BoxId::None : idOf(*found);
}

} // namespace hitscope
