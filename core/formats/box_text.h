#pragma once

#include "core/formats/result.h"
#include "core/rules/rule.h"

#include <vector>

namespace hitscope {

inline constexpr qsizetype maxTextBytes = qsizetype{64} * 1024;

struct TextBox {
    /// Its numbers may be infinite or NaN, as an engine may print them.
    Box box;
    /// The rule that the text implies. Null for Hitscope's own spellings, which imply none.
    const Rule* rule = nullptr;
    /// What the text was taken for, such as "Unity Bounds". Empty when only its field names were read.
    QString source;
};

/// The one or two boxes in a text: plain numbers, or boxes as engines and debuggers print them, with any
/// log text around them. Text that reads two ways, or holds part of a box, is refused.
Result<std::vector<TextBox>> readBoxText(const QString& text);

/// The rule that these boxes imply together, null for none. Two different rules are a problem.
Result<const Rule*> impliedRule(const std::vector<TextBox>& boxes);

/// A finite box as text that readBoxText reads back without loss.
QString boxText(const Box& box);

} // namespace hitscope
