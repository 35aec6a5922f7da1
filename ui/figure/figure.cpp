#include "ui/figure/figure.h"

#include "core/formats/files.h"
#include "core/formats/scene_file.h"
#include "core/formats/verdict_json.h"
#include "ui/figure/encoders.h"
#include "ui/figure/gif_writer.h"
#include "ui/picture/remarks.h"
#include "ui/picture/wording.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>

namespace hitscope {

namespace {

struct FigureText {
    Q_DECLARE_TR_FUNCTIONS(FigureText)
};

Failure checkOptions(const Scene& scene, const FigureOptions& options) {
    const QSize pixels = options.pixelSize();
    if (std::max(pixels.width(), pixels.height()) > FigureOptions::maxSide ||
        qint64{pixels.width()} * pixels.height() > FigureOptions::maxPixels) {
        return Problem{FigureText::tr("%1x%2 is past the limit of %3 pixels a side and %4 million in all")
                           .arg(pixels.width())
                           .arg(pixels.height())
                           .arg(FigureOptions::maxSide)
                           .arg(FigureOptions::maxPixels / 1'000'000)};
    }
    if (pixels.isEmpty()) {
        return Problem{FigureText::tr("the size and the scale leave no pixels")};
    }
    if (options.renderer == Backend::Qt3D && !options.canAnimate()) {
        return Problem{FigureText::tr("the renderer qt3d draws pixels, so it needs a PNG or a GIF")};
    }
    if (options.to && options.to->flat != scene[Role::B].box.flat) {
        return Problem{FigureText::tr("B and the box that it goes to must both be flat, or neither")};
    }
    if (options.highlight && !examine(scene).verdict.tested.contains(*options.highlight)) {
        return Problem{
            FigureText::tr("%1 is not tested, so it cannot be highlighted").arg(nameOf(*options.highlight))};
    }
    return std::nullopt;
}

/// It changes whenever the lanes do, so that a stale timeline is caught.
QString digestOfLanes(const Reel& reel) {
    const std::vector<std::int64_t>& numbers = reel.footage->recording->frames();
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const auto& [frames, state] : reel.track.stretches) {
        if (const Interval<std::size_t> part = intersection(frames, reel.shown); !part.reversed()) {
            digest.addData(QStringLiteral("%1 %2 %3 %4 %5 %6;")
                               .arg(numbers[part.lo])
                               .arg(numbers[part.hi])
                               .arg(part.length())
                               .arg(state.outcome ? idOf(*state.outcome) : "",
                                    QString::fromStdString(axesId(state.trueAxes)), jsonBool(state.tunnel))
                               .toUtf8());
        }
    }
    return digest.result().toHex();
}

QString describe(const Findings& findings) {
    const Verdict& verdict = findings.verdict;
    if (verdict.concealed) {
        return FigureText::tr("%1 and %2. Do they hit?")
            .arg(boxLabel(findings, Role::A), boxLabel(findings, Role::B));
    }
    if (verdict.lacksBox()) {
        return whySentence(verdict);
    }
    const QString pattern =
        EnumArray<Outcome, QString, 3>{{FigureText::tr("%1 and %2 hit."), FigureText::tr("%1 and %2 miss."),
                                        FigureText::tr("%1 and %2: invalid, so no hit.")}}[verdict.outcome];
    QStringList axes;
    for (const Axis axis : verdict.tested.list()) {
        axes << (verdict.sphere ? QString() : nameOf(axis) + ": ") + axisSummary(verdict, axis);
    }
    const QString details =
        verdict.outcome == Outcome::Invalid ? QString() : QStringLiteral(" (%1)").arg(axes.join("; "));
    return pattern.arg(boxLabel(findings, Role::A), boxLabel(findings, Role::B)) + u' ' +
           asPlainText(whySentence(verdict) + details + u' ' + passageSentence(findings) + u' ' +
                       marksSentence(findings) + u' ' + setupSentence(verdict))
               .simplified();
}

} // namespace

Result<Figure> Figure::plan(const Scene& scene, FigureOptions options,
                            const std::optional<Footage>& footage) {
    if (!options.canAnimate()) {
        options.to.reset();
    }
    if (const Failure failure = checkOptions(scene, options)) {
        return *failure;
    }
    return attempt([&] {
        return Figure(footage ? Reel::of(scene, options, *footage) : Reel::of(scene, options), options);
    });
}

QString Figure::pathOf(std::size_t file, const QString& path) const {
    return fileCount() == 1 ? path
                            : QString(path).insert(path.lastIndexOf(u'.'),
                                                   QStringLiteral("-%1").arg(file, 3, 10, QChar(u'0')));
}

std::optional<Embedded> Figure::embeddedIn(std::size_t file) const {
    if (!m_options.embed || m_options.concealed ||
        (m_options.format != Format::Svg && m_options.format != Format::Png)) {
        return std::nullopt;
    }
    // The first of numbered PNGs carries the animation; each later one, the still scene that it shows.
    FigureOptions options = m_options;
    if (file > 0) {
        options.to.reset();
    }
    options.range.reset();
    const Findings findings = examine(m_reel.scenes[file]);
    if (findings.verdict.lacksBox()) {
        return std::nullopt;
    }
    JsonObjectText verdict = verdictJson(findings);
    if (const QString caption = m_reel.captionOf(file); !caption.isEmpty()) {
        verdict.add("frame", QString::number(m_reel.footage->recording->frames()[m_reel.footage->frame]));
    }
    if (m_options.layout == Layout::Timeline) {
        verdict.add("timeline", jsonString(digestOfLanes(m_reel)));
    }
    return Embedded{sceneText(withOptions(m_reel.scenes[file], options)), verdict.indented().toUtf8()};
}

QString Figure::altText(std::size_t file) const {
    const LanguageScope language(m_options.language);
    QString text = describe(m_options.findingsOf(m_reel.scenes[file]));
    if (fileCount() < m_reel.scenes.size()) {
        text = (m_reel.footage ? FigureText::tr("An animation of a recording. At first: %1 At last: %2")
                               : FigureText::tr("An animation in which B moves. At first: %1 At last: %2"))
                   .arg(text, describe(examine(m_reel.scenes.back())));
    } else if (const QString caption = m_reel.captionOf(file); !caption.isEmpty()) {
        text = FigureText::tr("%1: %2").arg(caption, text);
    }
    return oneLine(m_options.title).isEmpty() ? text
                                              : FigureText::tr("%1: %2").arg(oneLine(m_options.title), text);
}

Failure Figure::encode(PaintingMaker make,
                       const std::function<Failure(std::size_t, const QByteArray&)>& take) const {
    const LanguageScope language(m_options.language);
    try {
        const Painting painting = make(m_reel, m_options);
        const auto frameAt = [&](std::size_t frame) { return rasterize(painting, frame, m_options); };
        for (std::size_t file = 0; file < fileCount(); ++file) {
            const QString title = oneLine(m_options.title);
            const Captions captions{title.isEmpty() ? resultWord(m_options.findingsOf(m_reel.scenes[file]))
                                                    : title,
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
                bytes = encodeGif(m_reel.scenes.size(), frameAt, backgroundOf(m_options));
                break;
            }
            if (Failure failure = take(file, bytes)) {
                return failure;
            }
        }
    } catch (const Problem& problem) {
        return problem;
    }
    return std::nullopt;
}

Failure Figure::write(PaintingMaker make, const QString& path) const {
    return encode(make, [&](std::size_t file, const QByteArray& bytes) -> Failure {
        const QString target = pathOf(file, path);
        if (QFileInfo(target).size() == bytes.size()) {
            if (const Result<QByteArray> present = readFile(target); present && *present == bytes) {
                return std::nullopt;
            }
        }
        return writeFile(target, bytes);
    });
}

Result<QImage> Figure::preview(PaintingMaker make, double scale) const {
    const LanguageScope language(m_options.language);
    FigureOptions options = m_options;
    options.scale =
        std::max(scale, 1.0 / std::min(options.designSize().width(), options.designSize().height()));
    return attempt([&] { return rasterize(make(m_reel, options), 0, options); });
}

} // namespace hitscope
