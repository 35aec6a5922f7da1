#pragma once

#include <memory>

class QApplication;
class QCoreApplication;

namespace hitscope {

/// Connects to the user's display. Qt aborts when there is none; this prints what to do and exits with
/// Status::Trouble instead.
std::unique_ptr<QApplication> startOnDisplay();

/// Starts Qt for drawing figures. It needs no display, and ignores the user's screen, locale and settings.
std::unique_ptr<QApplication> startWithoutDisplay();

/// Starts Qt for child processes and scripts, with an event loop and nothing else.
std::unique_ptr<QCoreApplication> startForProcesses();

} // namespace hitscope
