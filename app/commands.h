#pragma once

#include "app/arguments.h"
#include "app/console.h"

namespace hitscope {

struct Command {
    /// Empty for the window.
    const char* name;
    QString usage;
    QString summary;
    /// Besides inputFlags(), which every command takes whose usage names an INPUT.
    Flags flags;
    /// Throws a Problem on bad usage, bad input or a failed write.
    Status (*run)(const Arguments& arguments);
};

Command windowCommand();
Command checkCommand();
Command renderCommand();
Command scanCommand();
Command boxesCommand();
Command rulesCommand();
Command lessonsCommand();
Command tryCommand();

} // namespace hitscope
