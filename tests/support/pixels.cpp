#include "tests/support/pixels.h"

namespace hitscope::testing {

bool isNear(const QColor& a, const QColor& b, int tolerance) {
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()),
                     std::abs(a.blue() - b.blue())}) <= tolerance;
}

double shareDiffering(const QImage& a, const QImage& b) {
    if (a.isNull() || a.size() != b.size()) {
        return 1;
    }
    const auto halved = [](const QImage& image) {
        return image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage one = halved(a);
    const QImage another = halved(b);
    double differing = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            differing += isNear(one.pixelColor(x, y), another.pixelColor(x, y), 70) ? 0 : 1;
        }
    }
    return differing / one.width() / one.height();
}

} // namespace hitscope::testing
