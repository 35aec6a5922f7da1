#pragma once

#include "ui/picture/stage/placement.h"
#include "ui/picture/stage/world.h"

#include <QColor>
#include <QImage>
#include <QTransform>

#include <memory>

class QPainter;

namespace hitscope {

/// The crowd of a level, listed so that a small part of it can be painted or picked without the rest.
using LevelCrowd = BlockList<CrowdMember>;

std::shared_ptr<const LevelCrowd> levelCrowdOf(const PairReport& report);

/// What lies behind a flat stage that is seen face on: the art and, in the window, the crowd of a level. It
/// is painted as pixels, under what either back end draws, since it can have a million parts.
struct Backdrop {
    /// Either may have no value.
    Shared<Art> art;
    std::shared_ptr<const LevelCrowd> crowd;
    /// From the scene's x and y to the pixels of the stage.
    QTransform toPicture;
    /// The art fades toward the panel's colour, so that the colliders stand out.
    QColor panel;
    QColor crowdColor;
    CrowdPlacer onStage{{}, {}};
    /// It gives the crowd its colours, and may be null.
    std::shared_ptr<const World> world{};

    /// The crowd members that are drawn at a point of the stage, or within a few pixels of it.
    std::vector<const CrowdMember*> membersAt(QPointF point) const;
    /// Paints a `part` of an image of premultiplied pixels. `toImage` starts from the scene's x and y.
    void paint(QImage& image, const QRect& part, const QTransform& toImage) const;
};

/// Paints a backdrop into a picture of this size, at the painter's resolution.
void paintBackdrop(QPainter& painter, const Backdrop& backdrop, QSizeF size);

/// Keeps the pixels of a backdrop, so that a pan paints only the strips that come into view.
class BackdropCache {
public:
    /// The backdrop on its panel, with `pixelRatio` pixels to each of the stage's.
    const QImage& imageOf(const Backdrop& backdrop, QSizeF size, double pixelRatio);

private:
    Backdrop m_shown;
    QTransform m_toImage;
    QImage m_image;
    QImage m_spare;
};

} // namespace hitscope
