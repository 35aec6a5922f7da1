#include "core/formats/translation.h"
#include "ui/figure/painting.h"

#include <QFontDatabase>

namespace hitscope {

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
    return theme;
}

QColor backgroundOf(const FigureOptions& options) {
    const Theme theme = Theme::of(options.scheme(), {});
    return options.layout == Layout::View || options.layout == Layout::Line ? theme.panel : theme.window;
}

} // namespace hitscope
