#pragma once

#include <memory>

class QApplication;
class QCoreApplication;

namespace hitscope {

/// Connects to the user's display. Qt aborts when there is none; this prints what to do and exits with
/// Status::Trouble instead.
std::unique_ptr<QApplication> startOnDisplay();

/// For figures: needs no display, and takes nothing from the user's screen, locale or settings.
std::unique_ptr<QApplication> startWithoutDisplay();

/// For child processes and scripts: an event loop and nothing else.
std::unique_ptr<QCoreApplication> startForProcesses();

} // namespace hitscope
