#pragma once

#include "ui/picture/stage/stage.h"

#include <QStringList>

#include <algorithm>

namespace hitscope::testing {

/// The texts of the labels that leave the picture or overlap another label.
inline QStringList misplacedLabels(const Stage& stage, const QRectF& picture) {
    QStringList texts;
    for (const Label& label : stage.labels) {
        const auto meets = [&](const Label& each) { return each.rect.intersects(label.rect); };
        if (!picture.contains(label.rect) || std::ranges::count_if(stage.labels, meets) != 1) {
            texts << label.text;
        }
    }
    return texts;
}

} // namespace hitscope::testing
