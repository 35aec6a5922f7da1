#pragma once

#include "core/rules/names.h"

#include <QColor>
#include <QFont>

namespace hitscope {

enum class Scheme { Light, Dark, Print };
template <>
inline constexpr std::array enumIds<Scheme>{"light", "dark", "print"};

/// The meaning of a colour. A ✓, a ✗ or a word always goes with it, so nothing depends on colour alone.
enum class Tone { True, False, Neutral, Warning };

constexpr Tone toneOf(bool truth) {
    return truth ? Tone::True : Tone::False;
}

constexpr Tone toneOf(std::optional<bool> truth) {
    return truth ? toneOf(*truth) : Tone::Neutral;
}

constexpr Tone toneOf(Answer answer) {
    return EnumArray<Answer, Tone, 6>{
        {Tone::True, Tone::False, Tone::Warning, Tone::Neutral, Tone::Neutral, Tone::Warning}}[answer];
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
    /// A box's colour for text and lines, made darker or lighter where that is needed to read it.
    PerRole<QColor> boxInk;
    EnumArray<Tone, QColor, 4> tone;
    /// The colour of text on a filled pill.
    QColor onTone;
    QFont baseFont;

    static Theme of(Scheme scheme, const QFont& font);

    /// Sizes are in pixels, so that no screen's resolution changes a layout.
    QFont font(int pixels, QFont::Weight weight = QFont::Normal) const;
    QColor ink(Role role) const { return boxInk[role]; }
    /// Gives a box a colour of the writer's own, and an ink to match.
    void recolor(Role role, const QColor& color);
    /// The colour of the group with this index. It differs from those of A, B, true and false. The colours
    /// repeat after eight groups.
    QColor groupColor(std::size_t index) const;
};

QColor withAlpha(QColor color, double alpha);

} // namespace hitscope
