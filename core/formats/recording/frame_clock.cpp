#include "core/formats/recording/frame_clock.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QDate>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace hitscope::recording {

namespace {

bool repeatsName(const Arrivals& batch) {
    std::vector<bool> seen(batch.texts.size() + 1);
    return std::ranges::any_of(batch.rows, [&](const Row& row) {
        const bool repeats = row.name != 0 && seen[row.name];
        seen[row.name] = true;
        return repeats;
    });
}

/// Whether a column's numbers rise in steps, and its first two steps begin with boxes of one size.
bool risesLikeTime(const std::deque<Row>& rows, const std::string& column) {
    std::vector<const Row*> steps;
    std::optional<double> last;
    for (const Row& row : rows) {
        const std::string* text = row.logged() ? row.logged()->valueOf(column) : nullptr;
        const std::optional<double> value = text ? readNumber(*text) : std::nullopt;
        if (!value || value < last || row.name != 0) {
            return false;
        }
        if (std::exchange(last, value) != value) {
            steps.push_back(&row);
        }
    }
    return steps.size() > 1 && 2 * steps.size() <= rows.size() &&
           std::ranges::all_of(allAxes, [&](Axis axis) {
               const auto length = [&](const Row* row) { return paperEnds(row->box(), axis).length(); };
               return length(steps[0]) == length(steps[1]);
           });
}

/// Whether rows with no frames seem to show the same boxes again and again.
bool looksLikeLog(const Arrivals& batch) {
    const Logged* first = batch.rows.empty() ? nullptr : batch.rows.front().logged();
    return repeatsName(batch) ||
           (first && first->columns && std::ranges::any_of(*first->columns, [&](const std::string& column) {
                return risesLikeTime(batch.rows, column);
            }));
}

} // namespace

std::optional<double> readClockTime(const QString& text) {
    static const QRegularExpression clock(
        R"(^(?:(\d{4})[-/.](\d\d)[-/.](\d\d)[T _-])?(?:(\d{1,6}):)?(\d{1,6}):(\d\d(?:[.,]\d+)?) ?(?:Z|UTC|([-+]\d\d):?(\d\d))?$)");
    static const QRegularExpression withUnit(R"(^([-+\d.,]+) ?(s|ms|us|µs|ns)$)");
    static const QHash<QString, double> perSecond{
        {"s", 1}, {"ms", 1e3}, {"us", 1e6}, {"µs", 1e6}, {"ns", 1e9}};
    if (const auto match = withUnit.match(text); match.hasMatch()) {
        const std::optional<double> number = readTypedNumber(match.captured(1));
        return number ? std::optional(*number / perSecond[match.captured(2)]) : std::nullopt;
    }
    const auto match = clock.match(text);
    const auto part = [&](int index) { return match.captured(index).toInt(); };
    const QDate epoch(1970, 1, 1);
    const QDate date = match.captured(1).isEmpty() ? epoch : QDate(part(1), part(2), part(3));
    if (!match.hasMatch() || !date.isValid()) {
        return std::nullopt;
    }
    const int zone = 60 * part(7) + (match.captured(7).startsWith(u'-') ? -part(8) : part(8));
    const qint64 minutes = (epoch.daysTo(date) * 24 + part(4)) * 60 + part(5) - zone;
    return 60 * static_cast<double>(minutes) + readTypedNumber(match.captured(6)).value_or(0);
}

bool FrameClock::stamp(std::size_t row, double time, bool counts, Kind kind) {
    const bool isNumber = counts && time == std::trunc(time) && isInRange(time);
    if (kind == Kind::Box) {
        if (!(m_keepsNumbers && isNumber) && !m_numbered.empty() && time < m_numbered.back().time &&
            !std::ranges::binary_search(m_numbered, time, {}, &Numbered::time)) {
            return false;
        }
        m_keepsNumbers = m_keepsNumbers && isNumber;
    }
    Stamp* last = m_stamps.empty() ? nullptr : &m_stamps.back();
    if (last && last->time == time && last->kind == kind && last->first + last->count == row) {
        ++last->count;
    } else {
        m_stamps.push_back({time, row, 1, isNumber && m_keepsNumbers ? Kind::Box : kind});
    }
    return true;
}

void FrameClock::numberNewTimes() {
    std::vector<double> times;
    for (const Stamp& each : m_stamps) {
        if (each.kind == Kind::Box) {
            times.push_back(each.time);
        }
    }
    std::ranges::sort(times);
    for (const double time : times) {
        if (m_numbered.empty() || time > m_numbered.back().time) {
            const std::int64_t next = m_numbered.empty() ? 0 : m_numbered.back().frame + 1;
            m_numbered.push_back({time, m_keepsNumbers ? static_cast<std::int64_t>(time) : next});
        }
    }
}

std::int64_t FrameClock::frameAt(double time, Kind kind) const {
    if (m_keepsNumbers && kind == Kind::Box) {
        return static_cast<std::int64_t>(time);
    }
    const auto later = std::ranges::upper_bound(m_numbered, time, {}, &Numbered::time);
    return m_numbered.empty() ? 0 : (later == m_numbered.begin() ? later : later - 1)->frame;
}

bool FrameClock::isSnapshot(const Arrivals& batch) const {
    const bool areAllAlone = batch.rows.size() > 1 && m_numbered.size() == batch.rows.size() &&
                             std::ranges::all_of(batch.rows, [](const Row& row) { return row.name != 0; });
    return !repeatsName(batch) && (areAllAlone || !std::ranges::is_sorted(m_stamps, {}, &Stamp::time));
}

void FrameClock::countGaps(const Arrivals& batch) {
    std::vector<std::optional<std::int64_t>> lastFrames(batch.texts.size() + 1);
    for (const Row& row : batch.rows) {
        if (row.name == 0 || row.frame == Row::everyFrame) {
            continue;
        }
        if (const auto last = std::exchange(lastFrames[row.name], row.frame)) {
            ++m_followers;
            m_gaps += std::abs(row.frame - *last) > 1 ? 1U : 0U;
        }
    }
}

void FrameClock::number(Arrivals& batch, bool hasEnded) {
    if (m_isNeeded && !hasTimes() && !m_doubt && looksLikeLog(batch)) {
        m_doubt = {
            Text::tr("no column gives a frame or a time, so all rows are in one frame. If this is a log over "
                     "time, name that column “frame” or “time”")};
    }
    if (m_isNeeded && !m_stamps.empty()) {
        const bool isWhole = hasEnded && m_numbered.empty();
        numberNewTimes();
        if (isWhole && isSnapshot(batch)) {
            m_doubt = {Text::tr("no name comes twice and the times do not look like frames, so all rows are "
                                "taken as one frame")};
            m_stamps.clear();
            return;
        }
        for (const Stamp& each : m_stamps) {
            const std::int64_t frame = frameAt(each.time, each.kind);
            std::for_each_n(batch.rows.begin() + static_cast<std::ptrdiff_t>(each.first), each.count,
                            [frame](Row& row) { row.frame = frame; });
        }
        m_doubt.reset();
        if (isWhole && m_numbered.size() > 1 && !repeatsName(batch) && batch.rows.front().name != 0) {
            m_doubt = {Text::tr("the rows are put into frames by their times, but no name comes twice, so no "
                                "box is followed from frame to frame")};
        }
        if (!m_keepsNumbers) {
            countGaps(batch);
        }
        if (m_gaps > 1 && m_gaps > m_followers / 10) {
            m_doubt = {Text::tr(
                "boxes keep missing from frames, as if each row had a time of its own. Only rows "
                "with equal times are compared, so log one time for each frame, or a column “frame”")};
        }
    }
    m_stamps.clear();
    // A live game may run for hours, and no row comes this late.
    constexpr std::ptrdiff_t mostRemembered = 100'000;
    m_numbered.erase(m_numbered.begin(), m_numbered.end() - std::min(std::ssize(m_numbered), mostRemembered));
}

} // namespace hitscope::recording
