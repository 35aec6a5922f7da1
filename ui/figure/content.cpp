#include "ui/figure/content.h"

#include "ui/picture/card_plan.h"
#include "ui/picture/stage/opening_view.h"
#include "ui/picture/time_charts.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

#include <algorithm>

namespace hitscope {
namespace {

FrameContent contentOf(const FigureFrames& frames, std::size_t index, const FigureOptions& options) {
    FrameContent content{examine(frames.scenes[index]), {}, {}, frames.captionOf(index), std::nullopt};
    content.bar = barText(content.report, Digits::Rounded);
    content.bar.followUp = (content.bar.followUp + u' ' + setupSentence(content.report.verdict)).trimmed();
    if (options.layout == Layout::Timeline) {
        content.lanes = trackChart(frames.track, frames.recorded->recording->frames(), frames.shown);
        setCursor(*content.lanes, frames.track, frames.shown, frames.recorded->frame + index);
    } else if (options.layout != Layout::View && (!frames.recorded || frames.scenes.size() == 1)) {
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

FigureContent::FigureContent(const FigureFrames& frames, const FigureOptions& options)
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
    cardTerms = withCards.list();
    for (FrameContent& content : all) {
        for (const TermId id : cardTerms) {
            CardContent card = cardContent(content.report.verdict, id)
                                   .value_or(CardContent{{id, {nameOf(id)}, {}, {}}, std::nullopt});
            // A figure cannot be opened, so the layout of cards alone shows them open, and no other offers
            // to.
            card.isOpen = options.layout == Layout::Axes;
            card.detailsTitle = card.isOpen ? card.detailsTitle : QString();
            const bool givesWay = hasFurtherTerms && axisOf(id) && content.report.verdict.isJudged();
            content.cards.push_back(
                abridged(std::move(card), givesWay ? CardDetail::Picture : CardDetail::Whole));
        }
    }
    transform = transformFor(first, camera.fit);
    // If its gap were shortened, B would seem to stand still. So an animation keeps true distances, unless a
    // gap of this many box sizes would make the boxes too small to see.
    constexpr double longestTrueGap = 40;
    const auto isNear = [&](const FrameContent& content) {
        return std::ranges::all_of(content.report.verdict.terms, [&](const Term& term) {
            const auto* axis = std::get_if<AxisEvidence>(&term.evidence);
            return !axis || -axis->result.overlap.toDouble() < longestTrueGap * transform.unit;
        });
    };
    transform.trueDistances =
        transform.trueDistances || (all.size() > 1 && (frames.recorded || std::ranges::all_of(all, isNear)));
    for (const FrameContent& content : all) {
        if (content.report.verdict.ends[Role::A] || content.report.verdict.ends[Role::B]) {
            transform = grownTransform(transform, content.report);
        }
    }
    for (std::size_t card = 0; card < cardTerms.size(); ++card) {
        shareRange(all, card);
    }
    camera.angles = camera.angles.value_or(openingAngles(first.verdict, transform));
}

} // namespace hitscope
