#include "ui/figure/content.h"

#include "ui/picture/card_plan.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/time_charts.h"
#include "ui/text/names.h"
#include "ui/text/picture_labels.h"
#include "ui/text/sentences.h"

#include <algorithm>

namespace hitscope {
namespace {

BarText barOf(const PairReport& report, const PictureStyle& style) {
    BarText bar = barText(report, Digits::Rounded, style.notationOf(report));
    bar.followUp = (bar.followUp + u' ' + setupSentence(report.verdict)).trimmed();
    if (!style.shows(PicturePart::Sentence)) {
        bar.why = bar.followUp = QString();
    }
    if (!style.shows(PicturePart::Verdict)) {
        bar.parts.clear();
        bar.result.clear();
    }
    return bar;
}

/// The term that the layout `line` shows: the highlighted one, else an axis that separates, else the first.
TermId termOfLine(const Verdict& verdict, const FigureOptions& options) {
    const std::vector<Axis> axes =
        (verdict.falseTerms().axes().empty() ? verdict.tested : verdict.falseTerms().axes()).list();
    return options.highlight.value_or(axes.empty() ? TermId::X : termOf(axes.front()));
}

CardContent cardOf(const PairReport& report, TermId id, const FigureOptions& options) {
    const bool needsNoShapes = id == TermId::Shapes && report.verdict.isJudged();
    CardContent card =
        cardContent(report.verdict, id, options.style, options.style.notationOf(report))
            .value_or(CardContent{{id, {nameOf(id)}, needsNoShapes ? labels::sameAsBounds() : QString(), {}},
                                  std::nullopt});
    // Nobody can click a figure, so the layout `axes` shows the details, and the others omit even their
    // title.
    card.isOpen = options.layout == Layout::Axes;
    card.detailsTitle = card.isOpen ? card.detailsTitle : QString();
    card.isFramed = options.layout != Layout::Line;
    if (!options.style.shows(PicturePart::Pills, true)) {
        card.label.text = card.isFramed ? nameOf(id) : QString();
        card.label.holds.reset();
        card.headline.clear();
    }
    if (card.line && !card.isFramed) {
        card.line->showsRuler = options.style.shows(PicturePart::Rails);
        card.line->hasDrops = options.style.shows(PicturePart::Drops, true);
        // The line fills the width alone, with room at its ends for labels.
        const Interval<Decimal> ends{card.line->values.front(), card.line->values.back()};
        const Decimal room = ends.length().isZero() ? Decimal(1) : ends.length() * Decimal(4, -2);
        card.line->range = {ends.lo - room, ends.hi + room};
    }
    return card;
}

FrameContent contentOf(const FigureFrames& frames, std::size_t index, const FigureOptions& options) {
    FrameContent content{examine(frames.scenes[index]),
                         {},
                         {},
                         frames.captionOf(index),
                         options.orbit * options.progressAt(index),
                         std::nullopt};
    content.bar = barOf(content.report, options.style);
    if (options.layout == Layout::Timeline) {
        content.lanes = trackChart(frames.track, frames.recorded->recording->frames(), frames.shown);
        setCursor(*content.lanes, frames.track, frames.shown, frames.recorded->frame + index);
    } else if (options.layout != Layout::View && options.layout != Layout::Line &&
               options.style.shows(PicturePart::Paths) && (!frames.recorded || frames.scenes.size() == 1)) {
        // A recording's animation gets no sweep chart, because the chart would show for a single frame.
        content.lanes = sweepChart(content.report);
    }
    return content;
}

void shareRange(std::vector<FrameContent>& contents, std::size_t card) {
    std::optional<Interval<Decimal>> range;
    for (const FrameContent& content : contents) {
        if (const auto& line = content.cards[card].line) {
            range = hull(range.value_or(line->range), line->range);
        }
    }
    for (FrameContent& content : contents) {
        if (content.cards[card].line) {
            content.cards[card].line->range = *range;
        }
    }
}

} // namespace

FigureContent::FigureContent(const FigureFrames& frames, const FigureOptions& options, Company company)
    : camera(options.camera) {
    for (std::size_t index = 0; index < frames.scenes.size(); ++index) {
        all.push_back(contentOf(frames, index, options));
    }
    const auto hasPair = [](const FrameContent& content) { return !content.report.verdict.lacksBox(); };
    const auto whole = std::ranges::find_if(all, hasPair);
    const PairReport& first = (whole == all.end() ? all.front() : *whole).report;
    TermSet withCards;
    for (const FrameContent& content : all) {
        hasFurtherTerms = hasFurtherTerms || content.report.verdict.hasFurtherTerms();
        for (const TermId id : termsWithCards(hasPair(content) ? content.report.verdict : first.verdict)) {
            withCards.insert(id);
        }
    }
    cardTerms =
        options.layout == Layout::Line ? std::vector{termOfLine(first.verdict, options)} : withCards.list();
    for (FrameContent& content : all) {
        for (const TermId id : cardTerms) {
            const bool givesWay =
                hasFurtherTerms && cardTerms.size() > 1 && axisOf(id) && content.report.verdict.isJudged();
            content.cards.push_back(abridged(cardOf(content.report, id, options),
                                             givesWay ? CardDetail::Picture : CardDetail::Whole));
        }
    }
    transform = transformFor(first, camera.fit);
    // With shortened gaps, B would seem to stand still in an animation, and panels would differ in scale. So
    // both keep true distances, unless a gap of this many box sizes would make the boxes too small to see.
    constexpr double longestTrueGap = 40;
    const auto isNear = [&](const FrameContent& content) {
        return std::ranges::all_of(content.report.verdict.terms, [&](const Term& term) {
            const auto* axis = std::get_if<AxisEvidence>(&term.evidence);
            return !axis || -axis->result.overlap.toDouble() < longestTrueGap * transform.unit;
        });
    };
    transform.trueDistances =
        transform.trueDistances || ((all.size() > 1 || company == Company::AmongPanels) &&
                                    (frames.recorded || std::ranges::all_of(all, isNear)));
    for (const FrameContent& content : all) {
        if (content.report.verdict.ends[Role::A] || content.report.verdict.ends[Role::B]) {
            transform = grownTransform(transform, content.report);
        }
    }
    for (std::size_t card = 0; card < cardTerms.size(); ++card) {
        shareRange(all, card);
    }
    hasOpeningAngles = !camera.angles;
    camera.angles = camera.angles.value_or(openingAngles(first.verdict, transform));
}

} // namespace hitscope
