#pragma once

#include "app/arguments.h"
#include "app/render_jobs.h"

namespace hitscope {

/// The figure options that flags give, in the order of the option table.
std::vector<OptionValue> flaggedOptions(const Arguments& arguments);

/// Plans one figure, with the panels of all the files. One empty name means that the boxes come from flags.
/// It prints warnings, and throws a Problem if the figure cannot be drawn.
RenderJob planJob(const Arguments& arguments, const QStringList& files);

} // namespace hitscope
