#pragma once

#include "core/formats/result.h"
#include "core/rules/collider.h"
#include "core/rules/rule.h"

#include <QStringList>

#include <vector>

namespace hitscope {

inline constexpr qsizetype maxTextBytes = qsizetype{64} * 1024;

struct TextBox {
    /// Its numbers may be infinite or NaN, as an engine may print them.
    Geometry geometry;
    /// The rule that the text implies. Null for Hitscope's own spellings of a plain box, which imply none.
    const Rule* rule = nullptr;
    /// What the text was taken for, such as "Unity Bounds". Empty when only its field names were read.
    QString source{};
    Filtering filtering{};
    /// Sentences that the user should see: what was assumed, and what was ignored.
    QStringList remarks{};
};

/// The one or two shapes in a text: Hitscope's own spellings, or boxes as engines and debuggers print them,
/// with any log text around them. Text that reads two ways, or holds part of a box, is refused.
Result<std::vector<TextBox>> readBoxText(const QString& text);

/// The rule that these boxes imply together, null for none. Two different rules are a problem, except that
/// the `exact` of a shape that is no plain box gives way.
Result<const Rule*> impliedRule(const std::vector<TextBox>& boxes);

/// A finite box as text that readBoxText reads back without loss.
QString boxText(const Box& box);

/// Like boxText, for any finite shape. A box that is turned by nothing reads back as a Box.
QString geometryText(const Geometry& geometry);

/// The collider's geometryText, and then its layer, its mask and whether it is disabled, where those are set.
QString colliderText(const Collider& collider);

} // namespace hitscope
