#pragma once

#include "core/formats/box_file.h"

namespace hitscope {

// Both are an ImageReader, may be called on any thread, and need no application object.

/// Reads only an image's size.
Result<Shared<Image>> measureImage(const QString& path, qint64 mostPixels);
/// Reads its pixels too. Recent images are kept, since choosing a clip or moving an opponent imports afresh.
Result<Shared<Image>> decodeImage(const QString& path, qint64 mostPixels);

} // namespace hitscope
