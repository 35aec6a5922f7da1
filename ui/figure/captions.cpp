#include "ui/figure/captions.h"

#include "core/formats/scene_file.h"
#include "core/formats/translation.h"
#include "core/formats/verdict_json.h"
#include "ui/picture/stage/stage.h"
#include "ui/text/card_text.h"
#include "ui/text/names.h"
#include "ui/text/remarks.h"
#include "ui/text/sentences.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace hitscope {
namespace {

/// The digest changes whenever the lanes do, so that `render --check` catches a stale timeline.
QString digestOfLanes(const FigureFrames& frames) {
    const std::vector<std::int64_t>& numbers = frames.recorded->recording->frames();
    const auto idsOf = [&](TermSet trueTerms) {
        QString ids;
        for (const TermId id : frames.track.terms.list()) {
            ids += trueTerms.contains(id) ? idOf(id) : "";
        }
        return ids;
    };
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (std::size_t stretch = 0; stretch < frames.track.stretches.size(); ++stretch) {
        const auto& [range, state] = frames.track.stretches[stretch];
        if (const Interval<std::size_t> part = intersection(range, frames.shown); !part.reversed()) {
            digest.addData(QStringLiteral("%1 %2 %3 %4 %5 %6;")
                               .arg(numbers[part.lo])
                               .arg(numbers[part.hi])
                               .arg(part.length())
                               .arg(state.outcome ? idOf(*state.outcome) : "",
                                    idsOf(frames.track.trueTerms[stretch]), Json(state.tunnel).text())
                               .toUtf8());
        }
    }
    return digest.result().toHex();
}

/// A figure's scene holds no art, so this digest is what lets `render --check` catch a changed sprite.
QString digestOfArt(const Art& art) {
    QByteArray numbers;
    QDataStream stream(&numbers, QIODevice::WriteOnly);
    for (const Shared<ArtLayer>& layer : art.layers) {
        for (const Sprite& sprite : layer->sprites) {
            stream << quint64{sprite.image->checksum} << sprite.tint
                   << QRectF(sprite.region.x, sprite.region.y, sprite.region.width, sprite.region.height);
            for (const Vector& each : {sprite.corner, sprite.across, sprite.down}) {
                stream << qRound64(each[Axis::X] * 100) << qRound64(each[Axis::Y] * 100);
            }
        }
        for (const ArtLayer::Copy& copy : layer->copies.items()) {
            stream << copy.sprite << static_cast<float>(copy.place[Axis::X])
                   << static_cast<float>(copy.place[Axis::Y]);
        }
    }
    return QCryptographicHash::hash(numbers, QCryptographicHash::Sha256).toHex();
}

/// One scene cannot stand for the frames of a recording, so this digest covers them all.
QString digestOfFrames(const FigureFrames& frames) {
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (std::size_t index = 0; index < frames.scenes.size(); ++index) {
        const Scene& scene = frames.scenes[index];
        digest.addData(
            QByteArray::number(frames.recorded->recording->frames()[frames.recorded->frame + index]));
        digest.addData(sceneText(scene));
        digest.addData(scene.art ? digestOfArt(*scene.art).toUtf8() : QByteArray());
    }
    return digest.result().toHex();
}

QString describe(const PairReport& report) {
    const QString a = boxLabel(report, Role::A);
    const QString b = boxLabel(report, Role::B);
    const Verdict& verdict = report.verdict;
    if (verdict.answer() == Answer::Hidden) {
        return Text::tr("%1 and %2. Do they hit?").arg(a, b);
    }
    if (verdict.lacksBox()) {
        return whySentence(verdict, Digits::Rounded);
    }
    const EnumArray<Outcome, QString, 3> patterns{{Text::tr("%1 and %2 hit."), Text::tr("%1 and %2 miss."),
                                                   Text::tr("%1 and %2: invalid, so no hit.")}};
    const QString pattern =
        verdict.answer() == Answer::Ignored ? Text::tr("%1 and %2: no event.") : patterns[verdict.outcome];
    QStringList summaries;
    for (const TermId id : termsWithCards(verdict)) {
        summaries << wordingOf(verdict, *verdict.find(id), Digits::Rounded)->namedSummary();
    }
    const QString details =
        verdict.isJudged() ? QStringLiteral(" (%1)").arg(summaries.join("; ")) : QString();
    return pattern.arg(a, b) + u' ' +
           asPlainText(whySentence(verdict, Digits::Rounded) + details + u' ' + sweepSentence(report) + u' ' +
                       remarksSentence(report) + u' ' + setupSentence(verdict))
               .simplified();
}

} // namespace

QString afterHeading(const QString& heading, const QString& text) {
    return heading.isEmpty() ? text : Text::tr("%1: %2").arg(heading, text);
}

QString describeFrame(const FigurePanel& panel, std::size_t frame) {
    return afterHeading(panel.frames.captionOf(frame), describe(examine(panel.frames.scenes[frame])));
}

QString altTextOf(const FigurePanel& panel, std::size_t frame) {
    const auto& [frames, options] = panel;
    QString text = describeFrame(panel, frame);
    const bool isAnimation = options.holdsFrames() && frames.scenes.size() > 1;
    if (isAnimation && (frames.recorded || options.to || options.turn != Vector())) {
        text = (frames.recorded ? Text::tr("An animation of a recording. At first: %1 At last: %2")
                                : Text::tr("An animation in which B moves. At first: %1 At last: %2"))
                   .arg(describe(examine(frames.scenes.front())), describe(examine(frames.scenes.back())));
    } else if (isAnimation) {
        text = Text::tr("An animation in which the camera goes around. %1").arg(text);
    }
    const PairReport report = examine(frames.scenes[frame]);
    for (const Note& note : options.style.shows(PicturePart::Notes) ? report.notes : std::vector<Note>()) {
        if (hasTarget(report.verdict, note)) {
            text += u' ' + Text::tr("Note: %1").arg(oneLine(QString::fromStdString(note.text)));
        }
    }
    return afterHeading(oneLine(options.title), text);
}

std::optional<Embedded> embeddedFor(const FigurePanel& panel, std::size_t frame) {
    const FigureFrames& frames = panel.frames;
    // The first of numbered PNGs carries the animation; each later one, the still scene that it shows.
    FigureOptions options = panel.options;
    if (frame > 0) {
        options.removeMotion();
    }
    options.range.reset();
    const bool spansRecording = frames.recorded && frames.scenes.size() > 1;
    PairReport report = examine(frames.scenes[frame]);
    while (spansRecording && report.verdict.lacksBox() && frame + 1 < frames.scenes.size()) {
        report = examine(frames.scenes[++frame]);
    }
    if (report.verdict.answer() == Answer::Hidden || report.verdict.answer() == Answer::Absent) {
        return std::nullopt;
    }
    JsonObject verdict = verdictJson(report);
    if (!frames.captionOf(frame).isEmpty()) {
        verdict.add("frame", frames.recorded->recording->frames()[frames.recorded->frame + frame]);
    }
    if (spansRecording) {
        verdict.add("frames", digestOfFrames(frames));
    }
    if (options.layout == Layout::Timeline) {
        verdict.add("timeline", digestOfLanes(frames));
    }
    if (report.art && !report.art->layers.empty() && options.style.shows(PicturePart::Images)) {
        verdict.add("art", digestOfArt(*report.art));
    }
    return Embedded{sceneText(withOptions(frames.scenes[frame], options)),
                    verdict.indented().text().toUtf8()};
}

} // namespace hitscope
