#include "ui/figure/gif_writer.h"

#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "ui/figure/painting.h"

#include <QHash>

#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

namespace hitscope {

namespace {

/// Index 0 is for transparent pixels, and cgif wants one more to mark unchanged ones.
constexpr std::size_t mostColors = 255;
constexpr QRgb clear = 0;

/// Calls `visit(color, length)` for each run of equal pixels.
template <class Visit>
void forEachRun(const QImage& image, QRgb matte, Visit visit) {
    const auto* pixel = reinterpret_cast<const QRgb*>(image.constBits());
    for (const QRgb* end = pixel + qsizetype{image.width()} * image.height(); pixel != end;) {
        const QRgb color = *pixel;
        const QRgb* next = std::find_if(pixel, end, [color](QRgb each) { return each != color; });
        const auto over = [&](int (*channel)(QRgb)) {
            return channel(color) + channel(matte) * (255 - qAlpha(color)) / 255;
        };
        visit(qAlpha(color) < 8 ? clear : qRgb(over(qRed), over(qGreen), over(qBlue)),
              static_cast<std::size_t>(next - pixel));
        pixel = next;
    }
}

int distance(QRgb a, QRgb b) {
    const auto square = [&](int (*channel)(QRgb)) {
        return (channel(a) - channel(b)) * (channel(a) - channel(b));
    };
    return 2 * square(qRed) + 4 * square(qGreen) + square(qBlue);
}

/// Repeatedly adds the colour that is furthest from the palette so far, weighted by how much it is used. That
/// keeps the flat colours exact and spends the other entries on antialiased edges.
std::vector<QRgb> choosePalette(const std::map<QRgb, std::size_t>& uses) {
    struct Candidate {
        QRgb color;
        double weight;
        double error;
    };
    std::vector<Candidate> candidates;
    for (const auto& [color, count] : uses) {
        if (color != clear) {
            candidates.push_back({color, std::pow(static_cast<double>(count), 0.75), 1e9});
        }
    }
    std::vector<QRgb> palette{clear};
    while (palette.size() < mostColors && !candidates.empty()) {
        palette.push_back(std::ranges::max(candidates, {}, [](const Candidate& each) {
                              return each.weight * each.error;
                          }).color);
        for (Candidate& each : candidates) {
            each.error = std::min<double>(each.error, distance(each.color, palette.back()));
        }
        std::erase_if(candidates, [](const Candidate& each) { return each.error == 0; });
    }
    return palette;
}

/// In hundredths of a second. Each is rounded so that their sum keeps to the rate.
std::uint16_t delayOf(std::size_t frame, std::size_t count, const FigureOptions& options) {
    const auto timeAt = [&](std::size_t index) {
        return std::lround(100 * static_cast<double>(index) / options.framesPerSecond);
    };
    const bool rests = !options.isCycle() && (frame == 0 || frame + 1 == count);
    return static_cast<std::uint16_t>(std::max(timeAt(frame + 1) - timeAt(frame), rests ? 100L : 0L));
}

void require(bool worked) {
    if (!worked) {
        throw Problem{Text::tr("the GIF could not be encoded")};
    }
}

} // namespace

QByteArray encodeGif(const FrameWork& work, const std::function<QImage(std::size_t)>& frameAt,
                     const FigureOptions& options) {
    const QRgb matte = backgroundOf(options).rgb();
    const QSize size = options.pixelSize();
    std::map<QRgb, std::size_t> uses;
    work.run(
        [&](std::size_t frame) {
            QHash<QRgb, std::size_t> counts;
            forEachRun(frameAt(frame), matte,
                       [&](QRgb color, std::size_t length) { counts[color] += length; });
            return counts;
        },
        [&](std::size_t /*frame*/, const QHash<QRgb, std::size_t>& counts) {
            for (const auto& [color, count] : counts.asKeyValueRange()) {
                uses[color] += count;
            }
        });
    const std::vector<QRgb> palette = choosePalette(uses);
    QHash<QRgb, std::uint8_t> indexOf;
    for (const auto& use : uses) {
        const auto nearest = std::ranges::min_element(palette.begin() + 1, palette.end(), {},
                                                      [&](QRgb each) { return distance(each, use.first); });
        indexOf[use.first] = use.first == clear ? 0 : static_cast<std::uint8_t>(nearest - palette.begin());
    }
    std::vector<std::uint8_t> channels;
    for (const QRgb color : palette) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)}) {
            channels.push_back(static_cast<std::uint8_t>(channel));
        }
    }

    QByteArray bytes;
    const bool transparent = uses.contains(clear);
    CGIF_Config config{};
    config.pGlobalPalette = channels.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | (transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0);
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pContext = &bytes;
    config.pWriteFn = [](void* context, const std::uint8_t* data, std::size_t length) {
        static_cast<QByteArray*>(context)->append(reinterpret_cast<const char*>(data),
                                                  static_cast<qsizetype>(length));
        return 0;
    };
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
    require(gif != nullptr);
    work.run(
        [&](std::size_t frame) {
            std::vector<std::uint8_t> indices;
            indices.reserve(static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height()));
            forEachRun(frameAt(frame), matte, [&](QRgb color, std::size_t length) {
                indices.insert(indices.end(), length, indexOf.value(color, 1));
            });
            return indices;
        },
        [&](std::size_t frame, std::vector<std::uint8_t> indices) {
            CGIF_FrameConfig picture{};
            picture.pImageData = indices.data();
            picture.delay = delayOf(frame, work.count, options);
            picture.genFlags =
                transparent ? 0 : CGIF_FRAME_GEN_USE_DIFF_WINDOW | CGIF_FRAME_GEN_USE_TRANSPARENCY;
            require(cgif_addframe(gif.get(), &picture) == CGIF_OK);
        });
    require(cgif_close(gif.release()) == CGIF_OK);
    return bytes;
}

} // namespace hitscope
