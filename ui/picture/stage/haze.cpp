#include "ui/picture/stage/haze.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hitscope {

Haze::Haze(QSize size)
    : m_size(size),
      m_corners(static_cast<std::size_t>(size.width() + 1) * static_cast<std::size_t>(size.height() + 1)) {}

void Haze::add(const QRectF& rect, QRgb color) {
    const auto pixelOf = [](double place, int last) {
        return static_cast<std::size_t>(std::clamp(place + 0.5, 0.0, static_cast<double>(last)));
    };
    const auto stride = static_cast<std::size_t>(m_size.width()) + 1;
    const std::size_t left = pixelOf(rect.left(), m_size.width());
    const std::size_t right = pixelOf(rect.right(), m_size.width());
    const std::size_t top = pixelOf(rect.top(), m_size.height()) * stride;
    const std::size_t bottom = pixelOf(rect.bottom(), m_size.height()) * stride;
    const Sums one{1, color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF};
    constexpr std::uint32_t minusOne = ~std::uint32_t{0};
    m_corners[top + left].add(one);
    m_corners[top + right].add(one, minusOne);
    m_corners[bottom + left].add(one, minusOne);
    m_corners[bottom + right].add(one);
}

QImage Haze::image() const {
    // Even the densest part stays clear enough for the pair to stand out.
    static const std::array<float, 256> alphas = [] {
        std::array<float, 256> table{};
        for (std::size_t count = 1; count < table.size(); ++count) {
            table[count] = 0.7F - 0.45F / std::sqrt(std::sqrt(static_cast<float>(count)));
        }
        return table;
    }();
    QImage image(m_size, QImage::Format_ARGB32_Premultiplied);
    const auto width = static_cast<std::size_t>(m_size.width());
    std::vector<Sums> above(width);
    for (int y = 0; y < m_size.height(); ++y) {
        const Sums* corners = &m_corners[static_cast<std::size_t>(y) * (width + 1)];
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        Sums alongRow;
        for (std::size_t x = 0; x < width; ++x) {
            alongRow.add(corners[x]);
            Sums& here = above[x];
            here.add(alongRow);
            if (here.count == 0) {
                pixels[x] = 0;
                continue;
            }
            const float alpha = alphas[std::min<std::size_t>(here.count, alphas.size() - 1)];
            const float share = alpha / static_cast<float>(here.count);
            const auto part = [share](std::uint32_t sum) {
                return static_cast<int>(static_cast<float>(sum) * share);
            };
            pixels[x] =
                qRgba(part(here.red), part(here.green), part(here.blue), static_cast<int>(alpha * 255) + 1);
        }
    }
    return image;
}

} // namespace hitscope
