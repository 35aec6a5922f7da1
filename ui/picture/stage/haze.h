#pragma once

#include <QImage>
#include <QRectF>

#include <vector>

namespace hitscope {

/// A picture of very many tiny boxes, each as a faint rectangle. Its cost is a few additions for each box and
/// for each pixel, whatever the boxes' sizes, where drawing them one by one would take many times as long.
class Haze {
public:
    explicit Haze(QSize size);

    void add(const QRectF& rect, QRgb color);
    /// Each pixel has the mean colour of the boxes over it, and is the more opaque the more there are.
    QImage image() const;

private:
    /// Sums over boxes. They may wrap around in the table, since only differences are kept there.
    struct Sums {
        std::uint32_t count = 0;
        std::uint32_t red = 0;
        std::uint32_t green = 0;
        std::uint32_t blue = 0;

        void add(const Sums& more, std::uint32_t factor = 1) {
            count += more.count * factor;
            red += more.red * factor;
            green += more.green * factor;
            blue += more.blue * factor;
        }
    };

    QSize m_size;
    /// What a rectangle adds at its corners, so that summing along rows and then columns fills it in.
    std::vector<Sums> m_corners;
};

} // namespace hitscope
