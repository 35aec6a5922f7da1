#include "ui/picture/theme.h"

namespace hitscope {

Theme Theme::of(Scheme scheme, const QFont& font) {
    const auto pick = [scheme](QRgb light, QRgb dark, QRgb print) {
        return QColor(EnumArray<Scheme, QRgb, 3>{{light, dark, print}}[scheme]);
    };
    return {.scheme = scheme,
            .window = pick(0xf3f5f8, 0x16191f, 0xffffff),
            .panel = pick(0xffffff, 0x20252e, 0xffffff),
            .border = pick(0xd9dee7, 0x39414f, 0xb0b0b0),
            .text = pick(0x1b2233, 0xe8ebf1, 0x000000),
            .muted = pick(0x626c82, 0xa0a9ba, 0x555555),
            .grid = pick(0xe2e6ed, 0x323a47, 0xdddddd),
            .box = {{pick(0x0072b2, 0x56b4e9, 0x303030), pick(0xd98200, 0xf0a73a, 0x909090)}},
            .boxInk = {{pick(0x0072b2, 0x56b4e9, 0x303030), pick(0xb26b00, 0xf0a73a, 0x767676)}},
            .tone = {{pick(0x00855c, 0x3ecf9a, 0x000000), pick(0xc8285a, 0xff7096, 0x000000),
                      pick(0x626c82, 0xa0a9ba, 0x666666), pick(0x8a5a00, 0xf2c94c, 0x000000)}},
            .onTone = pick(0xffffff, 0x10141a, 0xffffff),
            .baseFont = font};
}

QFont Theme::font(int pixels, QFont::Weight weight) const {
    QFont sized = baseFont;
    sized.setPixelSize(pixels);
    sized.setWeight(weight);
    return sized;
}

void Theme::recolor(Role role, const QColor& color) {
    constexpr int leastGrayFromPanel = 115;
    const auto mixed = [&](int (QColor::*channel)() const, int tenths) {
        return ((color.*channel)() * (10 - tenths) + (text.*channel)() * tenths) / 10;
    };
    box[role] = boxInk[role] = color;
    for (int tenths = 1;
         tenths <= 10 && std::abs(qGray(ink(role).rgb()) - qGray(panel.rgb())) < leastGrayFromPanel;
         ++tenths) {
        boxInk[role] =
            QColor(mixed(&QColor::red, tenths), mixed(&QColor::green, tenths), mixed(&QColor::blue, tenths));
    }
}

QColor Theme::groupColor(std::size_t index) const {
    constexpr std::array<QRgb, 8> onLight{0x7a4fc9, 0x8c5a3c, 0xc23fb5, 0x6f7d00,
                                          0x008c9e, 0x3d47a8, 0x56687a, 0xa8472b};
    constexpr std::array<QRgb, 8> onDark{0xb79bf2, 0xcfa07f, 0xf08ee6, 0xc0cf4a,
                                         0x4fd6e0, 0x8f99f5, 0xa9bccd, 0xf0957a};
    return (scheme == Scheme::Dark ? onDark : onLight)[index % onLight.size()];
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

} // namespace hitscope
