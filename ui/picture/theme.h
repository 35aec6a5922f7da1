#pragma once

#include "core/rules/names.h"

#include <QColor>
#include <QFont>

namespace hitscope {

enum class Scheme { Light, Dark, Print };
template <>
inline constexpr std::array enumIds<Scheme>{"light", "dark", "print"};

/// What a mark says. Its colour always comes with a ✓, a ✗ or a word.
enum class Tone { True, False, Neutral, Warning };

constexpr Tone toneOf(bool truth) {
    return truth ? Tone::True : Tone::False;
}

constexpr Tone toneOf(std::optional<bool> truth) {
    return truth ? toneOf(*truth) : Tone::Neutral;
}

constexpr Tone toneOf(Answer answer) {
    return EnumArray<Answer, Tone, 5>{
        {Tone::True, Tone::False, Tone::Warning, Tone::Neutral, Tone::Neutral}}[answer];
}

struct Theme {
    Scheme scheme = Scheme::Light;
    QColor window;
    QColor panel;
    QColor border;
    QColor text;
    QColor muted;
    QColor grid;
    PerRole<QColor> box;
    EnumArray<Tone, QColor, 4> tone;
    /// Text on a filled pill.
    QColor onTone;
    QFont baseFont;

    static Theme of(Scheme scheme, const QFont& font);

    /// Sizes are in pixels, so that no screen's resolution changes a layout.
    QFont font(int pixels, QFont::Weight weight = QFont::Normal) const;
    /// Text and lines in a box's colour, dark enough to read.
    QColor ink(Role role) const;
};

QColor withAlpha(QColor color, double alpha);

} // namespace hitscope
