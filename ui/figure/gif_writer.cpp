#include "ui/figure/gif_writer.h"

#include "core/formats/result.h"
#include "core/formats/translation.h"

#include <QHash>

#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>

namespace hitscope {

namespace {

// The delays are in hundredths of a second.
constexpr std::uint16_t frameDelay = 10;
constexpr std::uint16_t restDelay = 100;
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

void require(bool worked) {
    if (!worked) {
        throw Problem{Text::tr("the GIF could not be encoded")};
    }
}

} // namespace

QByteArray encodeGif(std::size_t count, const std::function<QImage(std::size_t)>& frameAt,
                     const QColor& matte) {
    std::map<QRgb, std::size_t> uses;
    QSize size;
    for (std::size_t frame = 0; frame < count; ++frame) {
        const QImage image = frameAt(frame);
        size = image.size();
        forEachRun(image, matte.rgb(), [&](QRgb color, std::size_t length) { uses[color] += length; });
    }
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
    for (std::size_t frame = 0; frame < count; ++frame) {
        std::vector<std::uint8_t> indices;
        forEachRun(frameAt(frame), matte.rgb(), [&](QRgb color, std::size_t length) {
            indices.insert(indices.end(), length, indexOf.value(color, 1));
        });
        CGIF_FrameConfig picture{};
        picture.pImageData = indices.data();
        picture.delay = frame == 0 || frame + 1 == count ? restDelay : frameDelay;
        picture.genFlags = transparent ? 0 : CGIF_FRAME_GEN_USE_DIFF_WINDOW | CGIF_FRAME_GEN_USE_TRANSPARENCY;
        require(cgif_addframe(gif.get(), &picture) == CGIF_OK);
    }
    require(cgif_close(gif.release()) == CGIF_OK);
    return bytes;
}

} // namespace hitscope
