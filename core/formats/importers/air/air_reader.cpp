#include "core/formats/importers/air/actions.h"
#include "core/formats/importers/readers.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace hitscope::importers {
namespace {

/// Turns one character's poses into rows.
class Character {
public:
    /// With a `distance`, the character is the opponent: it stands at that x and faces −x.
    Character(Import& import, const std::string& body, std::optional<double> distance)
        : m_import(import), m_prefix(distance ? body + ' ' : ""), m_body(import.sharedText(body)),
          m_distance(distance) {}

    void add(const Pose* pose, std::int64_t tick) {
        if (pose) {
            add(*pose->attack, m_attack, tick);
            add(*pose->hurt, m_hurt, tick);
        }
    }

private:
    struct Kind {
        std::string word;
        std::uint32_t group = 0;
        std::vector<std::uint32_t> names{};
    };

    void add(const std::vector<PoseBox>& boxes, Kind& kind, std::int64_t tick) {
        while (kind.names.size() < boxes.size()) {
            kind.names.push_back(
                m_import.uniqueName(m_prefix + kind.word + ' ' + std::to_string(kind.names.size())));
            kind.group = m_import.sharedText(kind.word);
        }
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            const PoseBox& box = boxes[index];
            Row row{.frame = tick,
                    .name = kind.names[index],
                    .group = kind.group,
                    .body = m_body,
                    .line = static_cast<std::uint32_t>(box.line),
                    .form = Form::MinMax,
                    .flat = true,
                    .teleport = true};
            const Interval<double> x{static_cast<double>(box.x.lo), static_cast<double>(box.x.hi)};
            row.numbers[Axis::X] = m_distance ? PerSlot<double>{{*m_distance - x.hi, *m_distance - x.lo}}
                                              : PerSlot<double>{{x.lo, x.hi}};
            row.numbers[Axis::Y] = {{static_cast<double>(box.y.lo), static_cast<double>(box.y.hi)}};
            m_import.add(row);
        }
    }

    Import& m_import;
    std::string m_prefix;
    std::uint32_t m_body;
    std::optional<double> m_distance;
    Kind m_attack{"attack"};
    Kind m_hurt{"hurt"};
};

std::size_t boxCount(const Pose* pose) {
    return pose ? pose->attack->size() + pose->hurt->size() : 0;
}

void holdLimits(const Bout& bout, Import& import) {
    if (bout.ticks() > static_cast<std::int64_t>(Recording::maxRows)) {
        throw Problem{Text::tr("the action lasts %1 ticks, which is more than the limit of %2 million")
                          .arg(bout.ticks())
                          .arg(Recording::maxRows / 1'000'000)};
    }
    std::size_t rows = 0;
    bout.forEachPoseSpan([&](const PoseSpan& span) {
        rows += static_cast<std::size_t>(span.ticks.length() + 1) *
                (boxCount(span.own) + boxCount(span.opposing));
        Import::expectRows(rows);
        import.reportProgress();
    });
    import.expectWork(rows);
}

void addRows(const Bout& bout, double distance, Import& import) {
    Character own(import, "character", std::nullopt);
    Character opposing(import, "opponent", distance);
    // The character's rows are added before the opponent's, so that its boxes come first in every pair.
    for (Character* character : {&own, &opposing}) {
        bout.forEachPoseSpan([&](const PoseSpan& span) {
            for (std::int64_t tick = span.ticks.lo; tick <= span.ticks.hi; ++tick) {
                character->add(character == &own ? span.own : span.opposing, tick);
            }
        });
    }
}

int numberTitled(const QString& title, const ClipList& clips, const QString& path) {
    QStringList fitting;
    for (const Clip& clip : clips.all) {
        if (!clip.title.isEmpty() && clip.title.compare(title.simplified(), Qt::CaseInsensitive) == 0) {
            fitting << clip.name;
        }
    }
    if (fitting.size() != 1) {
        throw Problem{fitting.empty()
                          ? Text::tr("“%1” is not an action's number or name").arg(excerpt(title))
                          : Text::tr("several actions are called “%1”; give one of the numbers %2")
                                .arg(excerpt(title), excerpt(fitting.join(QStringLiteral(", ")))),
                      0, path};
    }
    return fitting.front().toInt();
}

/// The origins of both characters in each tick, and the opponent's boxes as the grip that drags it.
std::vector<Shared<Art>> artOf(const Bout& bout, const std::optional<Opponent>& versus) {
    std::vector<Shared<Art>> frames;
    bout.forEachPoseSpan([&](const PoseSpan& span) {
        Art art{.marksOrigin = true};
        if (versus) {
            art.opponent = {versus->at};
            for (const PoseBox& box :
                 span.opposing ? std::span(*span.opposing->hurt) : std::span<const PoseBox>()) {
                const double origin = versus->at[Axis::X];
                const Bounds bounds{
                    {{{origin - static_cast<double>(box.x.hi), origin - static_cast<double>(box.x.lo)},
                      {static_cast<double>(box.y.lo), static_cast<double>(box.y.hi)},
                      {}}}};
                art.opponent->grip = hull(art.opponent->grip.value_or(bounds), bounds);
            }
        }
        frames.resize(static_cast<std::size_t>(span.ticks.hi + 1), Shared(std::move(art)));
    });
    return frames;
}

/// Lists the file's actions in `clips`, and gives the one of this name, or else the first.
Animation readAction(const QString& path, const std::optional<QString>& name, ClipList& clips,
                     Import& import) {
    constexpr int ticksPerSecond = 60;
    const air::ActionFile actions(path, import);
    const std::vector<int>& numbers = actions.numbers();
    for (const int number : numbers) {
        clips.all.push_back({QString::number(number), ticksPerSecond, number, actions.titleOf(number)});
    }
    bool isNumber = true;
    const int number = name ? name->toInt(&isNumber) : numbers.front();
    const int wanted = isNumber ? number : numberTitled(*name, clips, path);
    Animation animation = actions.animation(wanted);
    clips.chosen = static_cast<std::size_t>(std::ranges::find(numbers, wanted) - numbers.begin());
    return animation;
}

/// Suggests the first attack box, in its first frame, against the opponent's first hurt box. A move with no
/// attack offers its own hurt box as A. With no opponent there is no B.
void suggestFirstBlow(BoxFile& file) {
    const auto ifThere = [&](const std::string& name) {
        return file.recording.boxLabelled(name) == BoxId::None ? std::string() : name;
    };
    const bool attacks = file.timing->active > 0;
    file.frame = attacks ? file.timing->startup : 0;
    file.pair = {{ifThere(attacks ? "attack 0" : "hurt 0"), ifThere("opponent hurt 0")}};
}

} // namespace

FormatMatch looksLikeAir(const QByteArray& start) {
    const bool begins = std::ranges::any_of(start.split('\n'), [](const QByteArray& line) {
        return air::actionNumberIn(line.constData()).has_value();
    });
    return begins ? FormatMatch::Yes : FormatMatch::No;
}

BoxFile readAir(const QString& path, const LoadOptions& options, Import& import) {
    const Vector at = options.versus ? options.versus->at : Vector();
    const double distance = at[Axis::X];
    if (at[Axis::Y] != 0 || at[Axis::Z] != 0) {
        throw Problem{Text::tr("an opponent from an .air file stands on the ground, so its y must be 0")};
    }
    if (!isInRange(distance) || distance != std::trunc(distance)) {
        throw Problem{Text::tr("the opponent's distance must be a whole number of at most 15 digits, not %1")
                          .arg(distance, 0, 'g', QLocale::FloatingPointShortest)};
    }
    BoxFile& file = import.file;
    Bout bout{readAction(path, options.clip, file.clips, import)};
    if (options.versus) {
        bout.opponent = readAction(options.versus->path, options.versus->clip, file.opponentClips, import);
    }
    holdLimits(bout, import);
    file.timing = timingOf(bout.move);
    if (options.versus) {
        file.timing->reach = reachOf(bout);
        if (!file.timing->reach) {
            throw Problem{
                Text::tr(
                    "working out the move's reach needs more than the limit of %1 million pairs of boxes")
                    .arg(maxReachPairs / 1'000'000)};
        }
    }
    addRows(bout, distance, import);
    file.recording.setup = {.rule = &integerRule(), .touch = Touch::Hit};
    file.recording.up = Up::MinusY;
    file.recording.art = artOf(bout, options.versus);
    file.between = {{"attack", "hurt"}};
    file.takesOpponent = true;
    import.index(std::max<std::int64_t>(bout.ticks(), 1));
    suggestFirstBlow(file);
    return std::move(file);
}

} // namespace hitscope::importers
