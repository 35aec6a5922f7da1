#pragma once

#include "ui/picture/stage/stage.h"

class QPainter;

namespace hitscope {

/// The QPainter back end, for figures and for systems without OpenGL. It draws at (0, 0) and does not clip.
void paintShapes(QPainter& painter, const Stage& stage);

/// Labels go over the shapes of either back end.
void paintLabels(QPainter& painter, const Stage& stage, const Theme& theme);

} // namespace hitscope
