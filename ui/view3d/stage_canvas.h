#pragma once

#include "ui/view3d/stage_renderer.h"

class QPainter;

namespace hitscope {

/// Keeps Qt3D's image of a stage that changes, and has only the changed part drawn again.
class StageCanvas {
public:
    struct Picture {
        std::shared_ptr<const Stage> stage;
        /// Opaque.
        QColor background;
        double pixelRatio = 1;

        bool operator==(const Picture&) const = default;
    };

    explicit StageCanvas(std::unique_ptr<StageRenderer> renderer) : m_renderer(std::move(renderer)) {}

    /// Gives Qt3D a head start, unless it is busy.
    void prepare(const Picture& picture);
    /// At (0, 0), pixel for pixel of the painter's device. It waits for Qt3D.
    [[nodiscard]] Failure paint(QPainter& painter, const Picture& picture);

private:
    bool canBuildOn(const Picture& picture) const;

    std::unique_ptr<StageRenderer> m_renderer;
    /// What m_image shows.
    Picture m_drawn;
    QImage m_image;

    /// The patch from m_drawn to m_coming, while Qt3D is at work on it.
    std::future<Result<QImage>> m_patch;
    Picture m_coming;
};

} // namespace hitscope
