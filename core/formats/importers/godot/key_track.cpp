#include "core/formats/importers/godot/key_track.h"

#include "core/formats/translation.h"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace hitscope::importers::godot {
namespace {

/// Times are saved as float32, so a key this close to a frame counts as on it.
constexpr double timeNoise = 1e-5;

double eased(double share, double transition) {
    if (transition >= 1) {
        return std::pow(share, transition);
    }
    if (transition > 0) {
        return 1 - std::pow(1 - share, 1 / transition);
    }
    return share < 0.5 ? std::pow(2 * share, -transition) / 2 : 1 - std::pow(2 - 2 * share, -transition) / 2;
}

double mixed(double from, double to, double share) {
    return from + (to - from) * share;
}

/// The Catmull–Rom curve through four values at these times, by Barry and Goldman's pyramid.
double catmullRom(std::array<double, 4> values, const std::array<double, 4>& times, double time) {
    const auto mix = [&](std::size_t value, std::size_t first, std::size_t last) {
        const double span = times[last] - times[first];
        return mixed(values[value], values[value + 1], span > 0 ? (time - times[first]) / span : 0.5);
    };
    values = {mix(0, 0, 1), mix(1, 1, 2), mix(2, 2, 3), 0};
    values = {mix(0, 0, 2), mix(1, 1, 3), 0, 0};
    return mix(0, 1, 2);
}

double cubicBezier(const std::array<double, 4>& points, double share) {
    const auto mix = [&](std::size_t first) {
        return mixed(mixed(points[first], points[first + 1], share),
                     mixed(points[first + 1], points[first + 2], share), share);
    };
    return mixed(mix(0), mix(1), share);
}

/// Blends two quaternions at an even rate, the shorter way round.
std::vector<double> slerp(const std::vector<double>& from, std::vector<double> to, double share) {
    const double cosine = std::inner_product(from.begin(), from.end(), to.begin(), 0.0);
    const double angle = std::acos(std::fmin(std::abs(cosine), 1));
    const auto weight = [&](double part) {
        return angle > 1e-6 ? std::sin(part * angle) / std::sin(angle) : part;
    };
    for (std::size_t index = 0; index < to.size(); ++index) {
        to[index] = from[index] * weight(1 - share) + to[index] * weight(share) * (cosine < 0 ? -1 : 1);
    }
    return to;
}

/// The numbers of a value that Godot blends.
std::vector<double> blendableIn(const Entry& value, Version version) {
    if (value.value == "true" || value.value == "false") {
        return version == Version::Four ? std::vector{value.isTrue() ? 1.0 : 0.0} : std::vector<double>();
    }
    const QByteArrayView type = value.constructor();
    const bool isNumber =
        !value.value.isEmpty() &&
        (value.value.front() == '-' || (value.value.front() >= '0' && value.value.front() <= '9'));
    const bool isList = type.startsWith("Vector") || type.endsWith("Vector2Array") ||
                        type.startsWith("Rect2") || type == "Color" || type.startsWith("Quat");
    return isNumber || isList ? value.numberList() : std::vector<double>();
}

std::vector<double> listIn(const std::vector<Entry>& members, QByteArrayView key, std::size_t group = 1) {
    const Entry* list = findEntry(members, key);
    return list ? list->numberList(group) : std::vector<double>();
}

} // namespace

std::unique_ptr<KeyTrack> KeyTrack::read(const PropertyIndex& animation, const QByteArray& prefix,
                                         const QByteArray& key, const ClipTiming& timing) {
    const auto own = [&](const char* name) { return QByteArray(prefix + name); };
    const std::optional<Property> keys = animation.property(own("keys"));
    if (!keys) {
        return nullptr;
    }
    auto track = std::make_unique<KeyTrack>();
    // Godot 4 adds 3 and 4, which are 1 and 2 for angles.
    const std::int64_t interpolation = wholeOf(animation, own("interp"), 1);
    track->m_timing = timing;
    track->m_curve = interpolation == 0       ? Curve::Nearest
                     : interpolation % 2 == 0 ? Curve::Cubic
                                              : Curve::Linear;
    track->m_isAngle = interpolation > 2;
    track->m_wraps = timing.loop == ClipTiming::Loop::Repeat && flagOf(animation, own("loop_wrap"), true);
    track->m_key = key;
    track->m_document = keys->document;
    const QString type = textOf(animation, own("type"));
    if (type == u"value") {
        track->readValueKeys(*keys->entry);
    } else if (type == u"bezier") {
        track->readBezierKeys(*keys->entry);
    } else if (type == u"rotation_3d") {
        track->readTransformKeys(*keys->entry, "Quaternion", 4);
    } else {
        track->readTransformKeys(*keys->entry, "Vector3", 3);
    }
    std::ranges::stable_sort(track->m_keys, {}, &Key::time);
    std::erase_if(track->m_keys, [&](const Key& each) { return each.time > timing.length + timeNoise; });
    return track->m_needsCapture ? nullptr : std::move(track);
}

void KeyTrack::readValueKeys(const Entry& keys) {
    const std::vector<Entry> members = keys.members();
    const std::vector<double> times = listIn(members, "times");
    const std::vector<double> transitions = listIn(members, "transitions");
    const Entry* list = findEntry(members, "values");
    const std::vector<Entry> values = list ? list->items() : std::vector<Entry>();
    if (values.size() != times.size()) {
        keys.refuse(Text::tr("as many values as times"));
    }
    for (std::size_t index = 0; index < values.size(); ++index) {
        m_keys.push_back({times[index], index < transitions.size() ? transitions[index] : 1, values[index],
                          blendableIn(values[index], m_timing.version)});
    }
    // 0 is continuous and 1 discrete. Capture is 2 in Godot 4. In Godot 3 it is 3, and 2 is a trigger.
    const double update = numberOf(PropertyIndex(members, nullptr), "update", 0);
    const bool captures = update == (m_timing.version == Version::Four ? 2 : 3);
    m_curve = update == 0 || captures ? m_curve : Curve::Steps;
    m_needsCapture = captures && !times.empty() && times.front() > timeNoise;
}

void KeyTrack::readBezierKeys(const Entry& keys) {
    const std::vector<Entry> members = keys.members();
    const std::vector<double> times = listIn(members, "times");
    const std::vector<double> points = listIn(members, "points", 5);
    if (points.size() != 5 * times.size()) {
        keys.refuse(Text::tr("as many values as times"));
    }
    m_curve = Curve::Bezier;
    m_wraps = false;
    for (std::size_t index = 0; index < times.size(); ++index) {
        const auto point = std::span(points).subspan(5 * index, 5);
        const QByteArray& text = m_spellings.emplace_back(QByteArray::number(point[0], 'e', 8));
        m_keys.push_back({times[index],
                          1,
                          {keys.key, text, keys.origin},
                          {point[0]},
                          {point[1], point[2], point[3], point[4]}});
    }
}

/// Each key is its time, its transition and `count` numbers.
void KeyTrack::readTransformKeys(const Entry& keys, const char* constructor, std::size_t count) {
    const std::vector<double> list = keys.numberList(2 + count);
    const Key like{.entry = {{}, m_spellings.emplace_back(QByteArray(constructor).append("()")), {}}};
    for (std::size_t at = 0; at < list.size(); at += 2 + count) {
        const auto part = std::span(list).subspan(at + 2, count);
        std::vector<double> numbers(part.begin(), part.end());
        const QByteArray& text = m_spellings.emplace_back(spelled(like, numbers));
        m_keys.push_back({list[at], list[at + 1], {keys.key, text, keys.origin}, std::move(numbers)});
    }
}

std::pair<const KeyTrack::Key*, double> KeyTrack::keyAt(std::ptrdiff_t index) const {
    const std::ptrdiff_t count = std::ssize(m_keys);
    const std::ptrdiff_t within =
        m_wraps ? (index % count + count) % count : std::clamp<std::ptrdiff_t>(index, 0, count - 1);
    const Key& key = m_keys[static_cast<std::size_t>(within)];
    const std::ptrdiff_t loops = m_wraps ? (index - within) / count : 0;
    return {&key, key.time + static_cast<double>(loops) * m_timing.length};
}

std::vector<double> KeyTrack::blended(std::ptrdiff_t index, double share) const {
    const auto [from, start] = keyAt(index);
    const auto [to, end] = keyAt(index + 1);
    if (m_curve == Curve::Bezier) {
        Interval<double> range{0, 1};
        for (int step = 0; step < 40; ++step) {
            const double time =
                cubicBezier({start, start + from->handles[2], end + to->handles[0], end}, range.center());
            (time < mixed(start, end, share) ? range.lo : range.hi) = range.center();
        }
        return {cubicBezier({from->numbers[0], from->numbers[0] + from->handles[3],
                             to->numbers[0] + to->handles[1], to->numbers[0]},
                            range.center())};
    }
    if (from->entry.constructor().startsWith("Quat")) {
        return slerp(from->numbers, to->numbers, share);
    }
    std::array around{keyAt(index - 1), std::pair(from, start), std::pair(to, end), keyAt(index + 2)};
    const bool isOld = m_timing.version == Version::Three;
    if (isOld) {
        // Godot 3 takes the keys as evenly spaced, and does not look round the loop for the outer two.
        around[0].first = from == &m_keys.front() ? from : around[0].first;
        around[3].first = to == &m_keys.back() ? to : around[3].first;
    }
    const std::array<double, 4> times =
        isOld ? std::array{-1.0, 0.0, 1.0, 2.0} : std::array{around[0].second, start, end, around[3].second};
    std::vector<double> numbers = from->numbers;
    for (std::size_t part = 0; part < numbers.size(); ++part) {
        std::array<double, 4> values{};
        for (std::size_t each = 0; each < values.size(); ++each) {
            const Key& key =
                *(around[each].first->numbers.size() == numbers.size() ? around[each].first : from);
            const double neighbour = each == 3 ? values[2] : numbers[part];
            values[each] =
                m_isAngle ? neighbour + std::remainder(key.numbers[part] - neighbour, 2 * std::numbers::pi)
                          : key.numbers[part];
        }
        numbers[part] = m_curve == Curve::Cubic ? catmullRom(values, times, mixed(times[1], times[2], share))
                                                : mixed(values[1], values[2], share);
    }
    return numbers;
}

QByteArray KeyTrack::spelled(const Key& like, const std::vector<double>& numbers) const {
    const QByteArrayView type = like.entry.constructor();
    if (like.entry.value == "true" || like.entry.value == "false") {
        return numbers[0] >= 0.5 ? "true" : "false";
    }
    // A float is saved with a point or an exponent. Godot 3 cuts a blended integer, and Godot 4 rounds it.
    const bool isWhole = type.isEmpty() ? !like.entry.value.contains('.') && !like.entry.value.contains('e')
                                        : type.endsWith('i');
    QByteArrayList parts;
    for (const double number : numbers) {
        parts << QByteArray::number(!isWhole                             ? number
                                    : m_timing.version == Version::Three ? std::trunc(number)
                                                                         : std::round(number),
                                    'g', 8);
    }
    return type.isEmpty() ? parts.value(0) : type.toByteArray() + '(' + parts.join(',') + ')';
}

void KeyTrack::seek(double seconds) {
    const bool wentBack = seconds < std::exchange(m_time, seconds);
    const std::ptrdiff_t index =
        std::ranges::upper_bound(m_keys, seconds + timeNoise, {}, &Key::time) - m_keys.begin() - 1;
    const bool startsEarly = m_curve == Curve::Steps ? m_wraps
                                                     : m_timing.version == Version::Four ||
                                                           m_timing.loop != ClipTiming::Loop::None ||
                                                           m_keys.size() == 1 || m_curve == Curve::Bezier;
    if (m_keys.empty() || (index < 0 && !startsEarly)) {
        value.jumps = std::exchange(value.property, {}).entry != nullptr;
        return;
    }
    const auto [from, start] = keyAt(index);
    const auto [to, end] = keyAt(index + 1);
    const bool canBlend = m_curve != Curve::Steps && m_curve != Curve::Nearest && from->transition != 0 &&
                          !from->numbers.empty() && from->numbers.size() == to->numbers.size();
    const bool isBetween = canBlend && end - start > timeNoise && seconds - start > timeNoise;
    if (isBetween) {
        const double share = std::min((seconds - start) / (end - start), 1.0);
        m_blend = spelled(*from, blended(index, eased(share, from->transition)));
    }
    const Key* held = canBlend ? nullptr : from;
    const bool steps = m_held && m_held->entry.value != from->entry.value;
    value.jumps = wentBack || steps || value.property.entry == nullptr;
    value.property = {&m_entry, m_document};
    m_entry = {m_key, isBetween ? QByteArrayView(m_blend) : from->entry.value, from->entry.origin};
    m_held = held;
}

} // namespace hitscope::importers::godot
