#pragma once

#include "app/input.h"

namespace hitscope {

/// The scene of --a and --b, before the other flags are applied. Its notes say how the texts were read,
/// wherever that is not plain. Throws a Problem.
Input inputFromTexts(const Arguments& arguments, ManyBoxes many);

} // namespace hitscope
