#include "ui/window/widgets/appearance.h"

#include <QApplication>
#include <QFontInfo>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QWidget>

namespace hitscope {

namespace {

constexpr const char* appearanceKey = "appearance";
constexpr const char* printProperty = "printScheme";

/// Fusion draws check boxes and the current tab in shades of the window colour, which vanish when dark.
class LegibleWhenDark final : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox && isDarkFusion(*option)) {
            painter->save();
            painter->setPen(withAlpha(option->palette.color(QPalette::Text), 0.55));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_TabBarTab && option->state.testFlag(State_Selected) && isDarkFusion(*option)) {
            painter->fillRect(option->rect.adjusted(2, option->rect.height() - 2, -2, 0),
                              option->palette.highlight());
        }
    }

private:
    bool isDarkFusion(const QStyleOption& option) const {
        return option.palette.color(QPalette::Base).lightness() < 128 && baseStyle()->name() == u"fusion";
    }
};

QPalette paletteFor(Scheme scheme) {
    const Theme theme = Theme::of(scheme, {});
    QPalette palette(scheme == Scheme::Dark ? theme.grid : theme.window, theme.window);
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Highlight, theme.box[Role::A]);
    palette.setColor(QPalette::Link, theme.box[Role::A]);
    palette.setColor(QPalette::HighlightedText, theme.onTone);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(theme.muted, 0.7));
    }
    return palette;
}

} // namespace

Appearance storedAppearance() {
    return fromId<Appearance>(QSettings().value(appearanceKey).toString().toStdString())
        .value_or(Appearance::System);
}

void startAppearance() {
    QApplication::setStyle(new LegibleWhenDark);
    setAppearance(storedAppearance());
}

void setAppearance(Appearance appearance) {
    if (appearance != storedAppearance()) {
        QSettings().setValue(appearanceKey, idOf(appearance));
    }
    // A palette with nothing set hands every colour back to the system.
    QPalette palette;
    palette.setResolveMask(0);
    QApplication::setPalette(appearance == Appearance::System
                                 ? palette
                                 : paletteFor(appearance == Appearance::Dark ? Scheme::Dark : Scheme::Light));
}

void dressAs(QWidget& window, const Theme& theme) {
    window.setProperty(printProperty, theme.scheme == Scheme::Print);
    window.setPalette(paletteFor(theme.scheme));
    window.setFont(theme.baseFont);
}

Theme themeOf(const QWidget& widget) {
    const QPalette& palette = widget.window()->palette();
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    const Scheme onScreen = base.lightness() < 128 ? Scheme::Dark : Scheme::Light;
    Theme theme = Theme::of(widget.window()->property(printProperty).toBool() ? Scheme::Print : onScreen,
                            widget.font());
    theme.window = palette.color(QPalette::Active, QPalette::Window);
    theme.panel = base;
    return theme;
}

double drawingScale(const QWidget& widget) {
    const QSizeF window = widget.window()->size();
    return std::max(
        {1.0, widget.fontInfo().pixelSize() / 14.0, std::min(window.width() / 1600, window.height() / 1000)});
}

void setTextColor(QWidget& widget, const QColor& color) {
    if (widget.testAttribute(Qt::WA_SetPalette) && widget.palette().color(widget.foregroundRole()) == color) {
        return;
    }
    QPalette palette;
    palette.setColor(widget.foregroundRole(), color);
    widget.setPalette(palette);
}

} // namespace hitscope
