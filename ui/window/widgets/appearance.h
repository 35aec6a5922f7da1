#pragma once

#include "ui/picture/theme.h"

class QWidget;

namespace hitscope {

enum class Appearance { System, Light, Dark };
template <>
inline constexpr std::array enumIds<Appearance>{"system", "light", "dark"};

/// The user's last choice.
Appearance storedAppearance();
/// Call once, before any window is made.
void startAppearance();
/// Sets the application's palette, and remembers the choice.
void setAppearance(Appearance appearance);

/// Gives one window a theme's colours and font, whatever the application's are.
void dressAs(QWidget& window, const Theme& theme);

/// The theme that goes with a widget's palette and font.
Theme themeOf(const QWidget& widget);

/// The factor by which to enlarge drawings, for a large system font or a very large window. It is at least 1.
double drawingScale(const QWidget& widget);

void setTextColor(QWidget& widget, const QColor& color);

} // namespace hitscope
