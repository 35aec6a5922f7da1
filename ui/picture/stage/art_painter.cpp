#include "ui/picture/stage/art_painter.h"

#include <span>
#include <unordered_map>

namespace hitscope {
namespace {

/// A sprite made ready for one painting.
struct Brush {
    QImage image;
    QRectF source;
    /// The average of a few of its pixels.
    QRgb mean = 0;
};

QRgb meanOf(const QImage& image, const QRectF& source) {
    constexpr int side = 4;
    std::array<int, 4> sums{};
    for (int sample = 0; sample < side * side; ++sample) {
        const auto [row, column] = std::div(sample, side);
        const int x = std::clamp(static_cast<int>(source.x() + source.width() * (column + 0.5) / side), 0,
                                 image.width() - 1);
        const int y = std::clamp(static_cast<int>(source.y() + source.height() * (row + 0.5) / side), 0,
                                 image.height() - 1);
        const QRgb pixel = reinterpret_cast<const QRgb*>(image.constScanLine(y))[x];
        sums = {sums[0] + qRed(pixel), sums[1] + qGreen(pixel), sums[2] + qBlue(pixel),
                sums[3] + qAlpha(pixel)};
    }
    return qRgba(sums[0] / (side * side), sums[1] / (side * side), sums[2] / (side * side),
                 sums[3] / (side * side));
}

Brush brushOf(const Sprite& sprite) {
    const auto& [x, y, width, height] = sprite.region;
    Brush brush{QImage(reinterpret_cast<const uchar*>(sprite.image->pixels.data()), sprite.image->width,
                       sprite.image->height, QImage::Format_ARGB32_Premultiplied),
                {x, y, width, height}};
    if (sprite.tint != 0xffffffff) {
        const QRect whole = brush.source.toAlignedRect();
        brush = {brush.image.copy(whole), brush.source.translated(-whole.topLeft())};
        const QRgb tint = qPremultiply(sprite.tint);
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(brush.image.bits()),
                                     static_cast<std::size_t>(brush.image.sizeInBytes() / 4))) {
            pixel = qRgba(qRed(pixel) * qRed(tint) / 255, qGreen(pixel) * qGreen(tint) / 255,
                          qBlue(pixel) * qBlue(tint) / 255, qAlpha(pixel) * qAlpha(tint) / 255);
        }
    }
    brush.mean = meanOf(brush.image, brush.source);
    return brush;
}

void paintSprite(const Sprite& sprite, const Vector& place, const Brush& brush, PixelCanvas& canvas) {
    const bool isUpright = sprite.across[Axis::X] * sprite.across[Axis::Y] == 0 &&
                           sprite.down[Axis::X] * sprite.down[Axis::Y] == 0;
    // Upright sprites end on whole pixels, where their neighbours begin.
    const auto pixelAt = [&](const Vector& point) {
        const QPointF exact = canvas.toImage.map(QPointF(point[Axis::X], point[Axis::Y]));
        return isUpright ? QPointF(std::floor(exact.x() + 0.5001), std::floor(exact.y() + 0.5001)) : exact;
    };
    const QPointF corner = pixelAt(place + sprite.corner);
    const QPointF right = (pixelAt(place + sprite.corner + sprite.across) - corner) / brush.source.width();
    const QPointF down = (pixelAt(place + sprite.corner + sprite.down) - corner) / brush.source.height();
    canvas.painter.setTransform({right.x(), right.y(), down.x(), down.y(), corner.x(), corner.y()});
    canvas.painter.setRenderHint(QPainter::SmoothPixmapTransform, std::hypot(right.x(), right.y()) < 0.95);
    canvas.painter.drawImage(QRectF({}, brush.source.size()), brush.image, brush.source);
}

} // namespace

PixelCanvas::PixelCanvas(QImage& image, const QRect& painted, const QTransform& fromScene)
    : part(painted), toImage(fromScene),
      region(flatBoundsOf(fromScene.inverted().mapRect(QRectF(painted) + QMarginsF(2, 2, 2, 2)))),
      m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_width(image.width()), painter(&image) {
    painter.setClipRect(part);
}

QRectF PixelCanvas::rectOf(const Bounds& bounds) const {
    return toImage.mapRect(
        QRectF(bounds[Axis::X].lo, bounds[Axis::Y].lo, bounds[Axis::X].length(), bounds[Axis::Y].length()));
}

void PixelCanvas::fillSpeck(const QRectF& rect, QRgb color) {
    const auto edge = [](double place) { return static_cast<int>(std::floor(place + 0.5001)); };
    const int clear = 255 - qAlpha(color);
    const int right = std::min(edge(rect.right()), part.right() + 1);
    const int bottom = std::min(edge(rect.bottom()), part.bottom() + 1);
    for (int y = std::max(edge(rect.top()), part.top()); y < bottom; ++y) {
        for (int x = std::max(edge(rect.left()), part.left()); x < right; ++x) {
            QRgb& pixel = m_pixels[y * m_width + x];
            pixel = color + qRgba(qRed(pixel) * clear / 255, qGreen(pixel) * clear / 255,
                                  qBlue(pixel) * clear / 255, qAlpha(pixel) * clear / 255);
        }
    }
}

void paintArt(const Art& art, PixelCanvas& canvas) {
    for (const Shared<ArtLayer>& layer : art.layers) {
        std::unordered_map<std::uint32_t, Brush> brushes;
        layer->copies.forEachNear(canvas.region, [&](const ArtLayer::Copy& copy) {
            const Sprite& sprite = layer->sprites[copy.sprite];
            const Bounds bounds = sprite.boundsAt(copy.place);
            if (!BlockList<ArtLayer::Copy>::meetFlat(bounds, canvas.region)) {
                return;
            }
            const auto [entry, isNew] = brushes.try_emplace(copy.sprite);
            const Brush& brush = isNew ? entry->second = brushOf(sprite) : entry->second;
            const QRectF rect = canvas.rectOf(bounds);
            std::max(rect.width(), rect.height()) < PixelCanvas::speckPixels
                ? canvas.fillSpeck(rect, brush.mean)
                : paintSprite(sprite, copy.place, brush, canvas);
        });
    }
}

} // namespace hitscope
