#pragma once

class QMenu;

namespace hitscope {

class FileActions;
class LessonActions;
struct Session;

/// One ready example for each job. Each opens from the files built into the program, and says what to try.
void fillExamplesMenu(QMenu& menu, Session& session, FileActions& files, LessonActions& lessons);

} // namespace hitscope
