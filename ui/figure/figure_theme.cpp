#include "core/formats/translation.h"
#include "ui/figure/painting.h"

#include <QFontDatabase>

namespace hitscope {

namespace {

/// The SVG writer names a colour by looking up its value, so two equal colours would get the same dark
/// colour. A custom colour that equals another is therefore changed by a step too small to see.
void keepColorsApart(Theme& theme, const FigureOptions& options) {
    QList<QColor> taken{theme.window, theme.panel, theme.border, theme.text, theme.muted, theme.grid};
    taken.append({theme.tone.values.begin(), theme.tone.values.end()});
    for (const Role role : bothRoles) {
        if (!options.colors[role]) {
            taken << theme.box[role] << theme.boxInk[role];
        }
    }
    for (const Role role : bothRoles) {
        for (QColor* color :
             options.colors[role] ? QList{&theme.box[role], &theme.boxInk[role]} : QList<QColor*>()) {
            for (const int step = color->blue() < 128 ? 1 : -1; taken.contains(*color);) {
                color->setBlue(color->blue() + step);
            }
            taken << *color;
        }
    }
}

} // namespace

Theme figureTheme(const FigureOptions& options) {
    QStringList families{"DejaVu Sans", "Noto Sans CJK JP"};
    if (!options.font.isEmpty()) {
        if (!QFontDatabase::families().contains(options.font, Qt::CaseInsensitive) &&
            !QFontDatabase::hasFamily(options.font)) {
            throw Problem{Text::tr("no font named “%1” is installed").arg(excerpt(options.font))};
        }
        families.prepend(options.font);
    }
    QFont font(families);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::PreferAntialias | QFont::NoSubpixelAntialias));
    font.setPixelSize(12);
    Theme theme = Theme::of(options.scheme(), font);
    for (const Role role : bothRoles) {
        if (options.colors[role]) {
            theme.recolor(role, *options.colors[role]);
        }
    }
    if (options.theme == FigureScheme::Auto) {
        keepColorsApart(theme, options);
    }
    return theme;
}

QColor backgroundOf(const FigureOptions& options) {
    const Theme theme = Theme::of(options.scheme(), {});
    return options.layout == Layout::View || options.layout == Layout::Line ? theme.panel : theme.window;
}

} // namespace hitscope
