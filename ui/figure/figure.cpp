#include "ui/figure/figure.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/translation.h"
#include "core/formats/verdict_json.h"
#include "core/rules/shapes/shape_sweep.h"
#include "ui/figure/encoders.h"
#include "ui/figure/gif_writer.h"
#include "ui/text/card_text.h"
#include "ui/text/remarks.h"
#include "ui/text/sentences.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>

namespace hitscope {

namespace {

Failure checkOptions(const Scene& scene, const FigureOptions& options) {
    const QSize pixels = options.pixelSize();
    if (std::max(pixels.width(), pixels.height()) > FigureOptions::maxSide ||
        qint64{pixels.width()} * pixels.height() > FigureOptions::maxPixels) {
        return Problem{Text::tr("%1x%2 is past the limit of %3 pixels a side and %4 million in all")
                           .arg(pixels.width())
                           .arg(pixels.height())
                           .arg(FigureOptions::maxSide)
                           .arg(FigureOptions::maxPixels / 1'000'000)};
    }
    if (pixels.isEmpty()) {
        return Problem{Text::tr("the size and the scale leave no pixels")};
    }
    if (options.renderer == Backend::Qt3D && !options.canAnimate()) {
        return Problem{Text::tr("the renderer qt3d draws pixels, so it needs a PNG or a GIF")};
    }
    if (options.to && isFlat(*options.to) != scene[Role::B].box.flat) {
        return Problem{Text::tr("B and the box that it goes to must both be flat, or neither")};
    }
    if (options.to && !canSweep(scene[Role::B].geometry(), *options.to)) {
        return Problem{
            Text::tr("B and the shape that it goes to must be of one kind, with as many vertices")};
    }
    if (options.highlight &&
        std::ranges::count(termsWithCards(examine(scene).verdict), *options.highlight) == 0) {
        return Problem{
            Text::tr("%1 is not tested, so it cannot be highlighted").arg(nameOf(*options.highlight))};
    }
    return std::nullopt;
}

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

QString describe(const PairReport& report) {
    const Verdict& verdict = report.verdict;
    if (verdict.answer() == Answer::Hidden) {
        return Text::tr("%1 and %2. Do they hit?").arg(boxLabel(report, Role::A), boxLabel(report, Role::B));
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
    return pattern.arg(boxLabel(report, Role::A), boxLabel(report, Role::B)) + u' ' +
           asPlainText(whySentence(verdict, Digits::Rounded) + details + u' ' + sweepSentence(report) + u' ' +
                       remarksSentence(report) + u' ' + setupSentence(verdict))
               .simplified();
}

} // namespace

Result<Figure> Figure::plan(const Scene& scene, FigureOptions options,
                            const std::optional<RecordedPair>& recorded) {
    if (!options.canAnimate()) {
        options.to.reset();
    }
    if (const Failure failure = checkOptions(scene, options)) {
        return *failure;
    }
    return attempt([&] {
        return Figure(recorded ? FigureFrames::of(scene, options, *recorded)
                               : FigureFrames::of(scene, options),
                      options);
    });
}

QString Figure::pathOf(std::size_t file, const QString& path) const {
    return fileCount() == 1 ? path
                            : QString(path).insert(path.lastIndexOf(u'.'),
                                                   QStringLiteral("-%1").arg(file, 3, 10, QChar(u'0')));
}

std::optional<Embedded> Figure::embeddedIn(std::size_t file) const {
    if (!m_options.embed || (m_options.format != Format::Svg && m_options.format != Format::Png)) {
        return std::nullopt;
    }
    // The first of numbered PNGs carries the animation; each later one, the still scene that it shows.
    FigureOptions options = m_options;
    if (file > 0) {
        options.to.reset();
    }
    options.range.reset();
    const PairReport report = examine(m_frames.scenes[file]);
    if (report.verdict.answer() == Answer::Hidden || report.verdict.answer() == Answer::Absent) {
        return std::nullopt;
    }
    JsonObject verdict = verdictJson(report);
    if (const QString caption = m_frames.captionOf(file); !caption.isEmpty()) {
        verdict.add("frame", m_frames.recorded->recording->frames()[m_frames.recorded->frame]);
    }
    if (m_options.layout == Layout::Timeline) {
        verdict.add("timeline", digestOfLanes(m_frames));
    }
    if (report.art && !report.art->layers.empty() && m_options.showsImages) {
        verdict.add("art", digestOfArt(*report.art));
    }
    return Embedded{sceneText(withOptions(m_frames.scenes[file], options)),
                    verdict.indented().text().toUtf8()};
}

QString Figure::altText(std::size_t file) const {
    const LanguageScope language(m_options.language);
    QString text = describe(examine(m_frames.scenes[file]));
    if (fileCount() < m_frames.scenes.size()) {
        text = (m_frames.recorded ? Text::tr("An animation of a recording. At first: %1 At last: %2")
                                  : Text::tr("An animation in which B moves. At first: %1 At last: %2"))
                   .arg(text, describe(examine(m_frames.scenes.back())));
    } else if (const QString caption = m_frames.captionOf(file); !caption.isEmpty()) {
        text = Text::tr("%1: %2").arg(caption, text);
    }
    return oneLine(m_options.title).isEmpty() ? text : Text::tr("%1: %2").arg(oneLine(m_options.title), text);
}

Failure Figure::encode(PaintingMaker make, const std::function<Failure(std::size_t, const QByteArray&)>& take,
                       const KeepGoing& keepGoing) const {
    const LanguageScope language(m_options.language);
    try {
        const Painting painting = make(m_frames, m_options, keepGoing);
        // A GIF draws each frame twice.
        const auto drawings =
            static_cast<double>(m_frames.scenes.size() * (m_options.format == Format::Gif ? 2 : 1));
        double drawn = 0;
        const auto frameAt = [&](std::size_t frame) {
            checkpoint(keepGoing, drawn++ / drawings);
            return rasterize(painting, frame, m_options);
        };
        for (std::size_t file = 0; file < fileCount(); ++file) {
            const QString title = oneLine(m_options.title);
            const Captions captions{title.isEmpty() ? resultWord(examine(m_frames.scenes[file])) : title,
                                    altText(file), embeddedIn(file)};
            QByteArray bytes;
            switch (m_options.format) {
            case Format::Svg:
                bytes = encodeSvg(painting, m_options, captions);
                break;
            case Format::Pdf:
                bytes = encodePdf(painting, m_options, captions);
                break;
            case Format::Png:
                bytes = encodePng(frameAt(file), captions);
                break;
            case Format::Gif:
                bytes = encodeGif(m_frames.scenes.size(), frameAt, backgroundOf(m_options));
                break;
            }
            checkpoint(keepGoing, drawn / drawings);
            if (Failure failure = take(file, bytes)) {
                return failure;
            }
        }
    } catch (const Problem& problem) {
        return problem;
    }
    return std::nullopt;
}

Failure Figure::write(PaintingMaker make, const QString& path, const KeepGoing& keepGoing) const {
    return encode(
        make,
        [&](std::size_t file, const QByteArray& bytes) -> Failure {
            const QString target = pathOf(file, path);
            if (QFileInfo(target).size() == bytes.size()) {
                if (const Result<QByteArray> present = readFile(target); present && *present == bytes) {
                    return std::nullopt;
                }
            }
            return writeFile(target, bytes);
        },
        keepGoing);
}

Result<QImage> Figure::preview(PaintingMaker make, double scale, const KeepGoing& keepGoing) const {
    const LanguageScope language(m_options.language);
    FigureOptions options = m_options;
    options.scale =
        std::max(scale, 1.0 / std::min(options.designSize().width(), options.designSize().height()));
    return attempt([&] { return rasterize(make(m_frames, options, keepGoing), 0, options); });
}

} // namespace hitscope
