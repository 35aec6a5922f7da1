#pragma once

#include "core/formats/result.h"

#include <QStringList>

namespace hitscope {

/// The version of a scene file or a recording. Version 1 has no shapes but plain boxes, and no filters. It
/// kept or ignored keys that it did not know, so those that version 2 reads are dormant in it.
enum class FormatVersion { One = 1, Two = 2 };

/// The version of this number. Throws a Problem if there is none, or if it is newer than this program.
FormatVersion formatVersionOf(double number);

/// Names a version 1 file's dormant keys, and says that `cure` turns them on.
QString dormantKeysText(const QStringList& keys, const QString& cure);

} // namespace hitscope
