#pragma once

#include "ui/view3d/stage_renderer.h"

class QPainter;

namespace hitscope {

/// Keeps Qt3D's image of a stage that changes, and has only the changed part drawn again.
class StageCanvas {
public:
    struct Picture {
        std::shared_ptr<const Stage> stage;
        /// The background is opaque, or else transparent so that a backdrop shows through.
        QColor background;
        double pixelRatio = 1;

        bool operator==(const Picture&) const = default;
    };

    explicit StageCanvas(std::unique_ptr<StageRenderer> renderer) : m_renderer(std::move(renderer)) {}

    /// Starts rendering the picture ahead of paint(), unless an earlier render is still pending.
    void prepare(const Picture& picture);
    /// Waits for Qt3D, then paints the picture at (0, 0), one image pixel to each device pixel.
    [[nodiscard]] Failure paint(QPainter& painter, const Picture& picture);

private:
    bool canBuildOn(const Picture& picture) const;

    std::unique_ptr<StageRenderer> m_renderer;
    /// What m_image shows, with m_latest in place of the part that it covers.
    Picture m_drawn;
    QImage m_image;
    /// The last patch. In a drag the next one covers nearly all of it, so only the rest is copied to m_image.
    QImage m_latest;

    /// The patch from m_drawn to m_coming, while Qt3D is at work on it.
    std::future<Result<QImage>> m_patch;
    Picture m_coming;
};

} // namespace hitscope
