#pragma once

#include "core/formats/result.h"

#include <QByteArray>

namespace hitscope::importers {

/// Refuses a file of a well-known tool that has no reader here, and says what to do instead. `start` is the
/// file's first bytes. Any other file passes.
Failure refuseUnreadFormat(const QByteArray& start);

} // namespace hitscope::importers
