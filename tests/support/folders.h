#pragma once

namespace hitscope::testing {

/// Points settings and recovery files at a new temporary folder, for this process and its children.
void useFreshHome();

/// Makes a new temporary folder the current one, and removes the last.
void useFreshFolder();

} // namespace hitscope::testing
