#pragma once

#include "core/scene/art.h"

#include <QImage>
#include <QPainter>

namespace hitscope {

inline Bounds flatBoundsOf(const QRectF& rect) {
    return {{{{rect.left(), rect.right()}, {rect.top(), rect.bottom()}, {}}}};
}

/// A part of an image of premultiplied pixels, onto which a flat scene is painted.
class PixelCanvas {
public:
    /// Anything smaller is a speck of one colour. QPainter would take many times as long over it.
    static constexpr double speckPixels = 4;

    PixelCanvas(QImage& image, const QRect& painted, const QTransform& fromScene);

    QRectF rectOf(const Bounds& bounds) const;
    /// Blends a premultiplied colour into the pixels whose centres are in `rect`.
    void fillSpeck(const QRectF& rect, QRgb color);

    const QRect part;
    const QTransform toImage;
    /// The part of the scene that shows in `part`, with a margin.
    const Bounds region;

private:
    /// The pointer is taken before the painter begins, since taking it may detach the image.
    QRgb* m_pixels;
    qsizetype m_width;

public:
    QPainter painter;
};

/// Enlarged pixels stay square, and abutting tiles leave no seam.
void paintArt(const Art& art, PixelCanvas& canvas);

} // namespace hitscope
