#pragma once

#include "app/arguments.h"
#include "app/console.h"
#include "app/input.h"

namespace hitscope {

struct Command {
    /// The name is empty for the default command, which opens the window.
    const char* name;
    QString usage;
    QString summary;
    /// The command's own flags. A command whose usage names an INPUT also takes inputFlags().
    Flags flags;
    /// Throws a Problem on bad usage, bad input or a failed write.
    Status (*run)(const Arguments& arguments);
    /// What may follow the command's name. They end its own help, and any complaint when it has no input.
    QStringList examples{};
    /// Whether the arguments give the command something to work on.
    bool (*isGivenInput)(const Arguments& arguments) = hasInput;
};

Command windowCommand();
Command checkCommand();
Command renderCommand();
Command scanCommand();
Command boxesCommand();
Command recorderCommand();
Command rulesCommand();
Command lessonsCommand();
Command tryCommand();

} // namespace hitscope
