#include "core/formats/importers/opening_pair.h"

#include "core/formats/signal_text.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>
#include <compare>
#include <set>
#include <tuple>

namespace hitscope::importers {
namespace {

bool isAttack(const Recording& recording, std::uint32_t index) {
    static const QRegularExpression attack("^(?!.*hurt).*(hit|attack|sword|weapon|damage|bullet)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(recording.labelOf(index)).contains(attack);
}

bool isHurtbox(const Recording& recording, std::uint32_t index) {
    return QString::fromStdString(recording.labelOf(index)).contains(u"hurt", Qt::CaseInsensitive);
}

/// How likely a collider is to be what the user came to see.
int interestOf(const Recording& recording, std::uint32_t index) {
    static const QRegularExpression target("hurt|player|hero", QRegularExpression::CaseInsensitiveOption);
    const Row& row = recording.rows[index];
    const QString name = QString::fromStdString(recording.labelOf(index));
    const Filtering filtering = row.filter().filtering;
    const BodyKind kind = filtering.physics ? filtering.physics->kind : BodyKind::Static;
    const bool isAnimated = row.frame != Row::everyFrame && recording.frames().size() > 1;
    return (isAnimated ? 16 : 0) +
           (isAttack(recording, index) ? 8
            : name.contains(target)    ? 4
                                       : 0) +
           (kind == BodyKind::Area || kind == BodyKind::Character ? 2
            : kind == BodyKind::Rigid                             ? 1
                                                                  : 0) -
           (kind == BodyKind::Cast ? 8 : 0);
}

struct Suggestion {
    /// A higher rank is better, and an earlier member counts for more.
    struct Rank {
        bool spansFiles = false;
        int interest = 0;
        /// From 3 down to 0: a hit, a tunnel, a pair that is filtered out, and one that is switched off.
        int weight = 0;

        std::strong_ordering operator<=>(const Rank&) const = default;
    };

    Rank rank;
    PerRole<std::uint32_t> rows;
    std::size_t frame = 0;
};

class PairChooser {
public:
    PairChooser(const PlacedColliders& placed, const std::string& opponentPrefix)
        : m_placed(placed.recording), m_found(placed.found), m_prefix(opponentPrefix) {
        for (const Row& row : m_placed.rows) {
            m_bodies.insert(m_placed.texts[row.body]);
        }
    }

    /// Whether a row is an attack that has a hurtbox to aim at.
    bool isAimed(std::uint32_t subject) const {
        return isAttack(m_placed, subject) &&
               std::ranges::any_of(m_placed.rowsIn(m_placed.positionOf(m_placed.rows[subject].frame)),
                                   [&](std::uint32_t row) { return isTarget(m_placed, {{subject, row}}); });
    }

    /// Whether B is a hurtbox that is no part of A's character, and is in the second file if there is one.
    bool isTarget(const Recording& recording, const PerRole<std::uint32_t>& rows) const {
        return isHurtbox(recording, rows[Role::B]) && !areRelated(recording, rows) &&
               (m_prefix.empty() ||
                isOpponent(recording, rows[Role::A]) != isOpponent(recording, rows[Role::B]));
    }

    /// The best pair that overlaps in some frame. If an attack `isAimed`, an ignored pair counts only if it
    /// has a hurtbox, since the attack's masks are meant to ignore the rest, such as the circle in which an
    /// enemy notices the player.
    std::optional<Suggestion> bestOverlap(bool isAimed) const {
        std::optional<Suggestion> best;
        const auto consider = [&](const Encounter& each, std::size_t frame, int weight) {
            auto [a, b] = each.rows.values;
            if (std::pair(isOpponent(b), interest(a)) < std::pair(isOpponent(a), interest(b))) {
                std::swap(a, b);
            }
            // An attack is meant to meet a target, and not another attack.
            const int clash = isAttack(m_placed, a) && isAttack(m_placed, b) ? 8 : 0;
            const Suggestion candidate{
                {isOpponent(a) != isOpponent(b), interest(a) + interest(b) - clash, weight}, {{a, b}}, frame};
            const bool isBetter = !best || candidate.rank > best->rank;
            best = isBetter ? candidate : best;
            return isBetter;
        };
        for (const Encounter& hit : m_found.hits) {
            consider(hit, hit.frames.lo, 3);
        }
        for (const Encounter& tunnel : m_found.tunnels) {
            consider(tunnel, tunnel.frames.hi, 2);
        }
        const Encounter* bestIgnored = nullptr;
        for (const Encounter& each : m_found.ignored) {
            // Most pairs that the engine ignores are meant to be: a wall on a wall, or a character's own
            // parts.
            const TermId reason = reasonIgnored(m_placed, m_placed.setup.filters, each);
            const bool hasHurtbox =
                isHurtbox(m_placed, each.rows[Role::A]) || isHurtbox(m_placed, each.rows[Role::B]);
            if (reason != TermId::Bodies && !areRelated(m_placed, each.rows) && (hasHurtbox || !isAimed) &&
                consider(each, each.frames.lo, reason == TermId::Enabled ? 0 : 1)) {
                bestIgnored = &each;
            }
        }
        // This search may walk every frame of the encounter, so it is made only for the winner.
        if (bestIgnored) {
            best->frame = mostEnabledFrame(m_placed, *bestIgnored);
        }
        return best;
    }

    /// The most interesting row, in the first frame in which it is switched on.
    std::optional<std::uint32_t> subject() const {
        const auto rank = [&](std::uint32_t row) {
            return std::tuple(!isOpponent(row), interest(row),
                              m_placed.rows[row].filter().filtering.enabled != false);
        };
        std::optional<std::uint32_t> best;
        for (std::uint32_t row = 0; row < m_placed.rows.size(); ++row) {
            best = !best || rank(row) > rank(*best) ? row : best;
        }
        return best;
    }

    int interest(std::uint32_t row) const {
        const auto [entry, isNew] = m_interests.try_emplace(m_placed.rows[row].name);
        return isNew ? entry->second = interestOf(m_placed, row) : entry->second;
    }

    bool isOpponent(std::uint32_t row) const { return isOpponent(m_placed, row); }
    bool isOpponent(const Recording& recording, std::uint32_t row) const {
        return !m_prefix.empty() && recording.texts[recording.rows[row].name].starts_with(m_prefix);
    }

    /// Whether the two are parts of one character: both are under one body in the scene tree, or are that
    /// body.
    bool areRelated(const Recording& recording, const PerRole<std::uint32_t>& rows) const {
        const std::string first = recording.texts[recording.rows[rows[Role::A]].body] + '/';
        const std::string second = recording.texts[recording.rows[rows[Role::B]].body] + '/';
        for (std::size_t end = 0; end < std::min(first.size(), second.size()) && first[end] == second[end];
             ++end) {
            if (first[end] == '/' && m_bodies.contains(first.substr(0, end))) {
                return true;
            }
        }
        const bool isSecondFile = isOpponent(recording, rows[Role::A]);
        return isSecondFile == isOpponent(recording, rows[Role::B]) &&
               m_bodies.contains(isSecondFile ? m_prefix + '.' : ".");
    }

private:
    const Recording& m_placed;
    const ScanResult& m_found;
    const std::string& m_prefix;
    std::set<std::string> m_bodies;
    mutable std::unordered_map<std::uint32_t, int> m_interests;
};

/// The row of the frame that is nearest to `subject`. Rows of the other file come first, then an attack's
/// targets, and then those that the engine would pair with it.
std::optional<std::uint32_t> nearestPartner(const Recording& recording, std::uint32_t subject,
                                            std::size_t frame, const PairChooser& chooser) {
    const Row& own = recording.rows[subject];
    const Bounds here = boundsOf(own.box());
    const Filter filter = own.filter();
    const bool attacks = isAttack(recording, subject);
    std::optional<std::tuple<bool, bool, bool, double, std::uint32_t>> best;
    for (const std::uint32_t index : recording.rowsIn(frame)) {
        const Row& row = recording.rows[index];
        const Bounds there = boundsOf(row.box());
        Vector gaps;
        for (const Axis axis : allAxes) {
            gaps[axis] = std::max(0.0, -intersection(here[axis], there[axis]).length());
        }
        const bool isOwnSide = chooser.isOpponent(recording, index) == chooser.isOpponent(recording, subject);
        std::tuple rank(isOwnSide, attacks && !chooser.isTarget(recording, {{subject, index}}), false,
                        length(gaps), index);
        // The engine's filters are asked only about a row that could win if it passed them.
        if (index != subject && (!best || rank < *best)) {
            std::get<2>(rank) = whoSees(filter, row.filter()) == Directions();
            best = std::min(rank, best.value_or(rank));
        }
    }
    return best ? std::optional(std::get<4>(*best)) : std::nullopt;
}

} // namespace

PlacedColliders::PlacedColliders(const Recording& whole, const std::vector<std::uint32_t>& rows,
                                 Import& import) {
    recording.setup = whole.setup;
    std::unordered_map<std::uint32_t, std::uint32_t> texts;
    for (const std::uint32_t index : rows) {
        Row& row = recording.rows.emplace_back(whole.rows[index]);
        for (std::uint32_t* text : {&row.name, &row.group, &row.body}) {
            const auto [entry, isNew] = texts.try_emplace(*text);
            *text = isNew ? entry->second = recording.addText(whole.texts[*text]) : entry->second;
        }
    }
    recording.index();
    recording.fillFrames(std::ssize(whole.frames()));
    Scanner scanner(recording, recording.setup, {.maxHits = 100'000});
    scanner.advance([&](double /*share*/) {
        import.reportProgress();
        return true;
    });
    scanner.publishTo(found);
}

void suggestPair(BoxFile& file, const PlacedColliders& placed, const std::string& opponentPrefix) {
    const PairChooser chooser(placed, opponentPrefix);
    const std::optional<std::uint32_t> subject = chooser.subject();
    if (!subject) {
        return;
    }
    const bool isAimed = chooser.isAimed(*subject);
    const std::optional<Suggestion> overlap = chooser.bestOverlap(isAimed);
    const bool isAsInteresting = overlap && overlap->rank.interest >= chooser.interest(*subject);
    const bool beatsSubject = opponentPrefix.empty()
                                  ? isAsInteresting
                                  : overlap && overlap->rank.spansFiles && (isAsInteresting || !isAimed);
    if (beatsSubject) {
        file.pair = {{placed.recording.labelOf(overlap->rows[Role::A]),
                      placed.recording.labelOf(overlap->rows[Role::B])}};
        file.frame = overlap->frame;
        return;
    }
    const Recording& recording = file.recording;
    const std::string name = placed.recording.labelOf(*subject);
    const std::size_t frame = recording.positionOf(placed.recording.rows[*subject].frame);
    const std::uint32_t own = *recording.rowOf(recording.boxLabelled(name), frame);
    const std::optional<std::uint32_t> partner = nearestPartner(recording, own, frame, chooser);
    if (partner) {
        file.pair = {{name, recording.labelOf(*partner)}};
        file.frame = frame;
    }
    if (file.takesOpponent && opponentPrefix.empty() && isAttack(recording, own) &&
        std::ranges::all_of(recording.rowsIn(frame), [&](std::uint32_t row) {
            return row == own || chooser.areRelated(recording, {{own, row}});
        })) {
        file.pairRemark =
            Text::tr("%1 has no target in this scene, which holds only its own character. Set a second "
                     "scene against it, above the view or with --versus FILE.")
                .arg(spoken(recording.shortLabelOf(own)));
    }
}

} // namespace hitscope::importers
