#include "ui/picture/stage/backdrop.h"

#include "ui/picture/stage/art_painter.h"
#include "ui/picture/stage/stage.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace hitscope {
namespace {

constexpr double veilAlpha = 0.42;

QPointF flat(const Vector& point) {
    return {point[Axis::X], point[Axis::Y]};
}

/// A shape's outline in the picture. One with no inside, such as a chain, is an open path.
QPainterPath pathOf(const Geometry& geometry, const QTransform& toPicture) {
    QPainterPath path;
    if (const auto* turned = std::get_if<TurnedBox>(&geometry)) {
        const auto ends = [&](Axis axis) {
            return endsOf(turned->box.form, turned->box[{axis, Slot::Place}],
                          turned->box[{axis, Slot::Extent}]);
        };
        const QPointF x = flat(turned->orientation.columns()[Axis::X]) * ends(Axis::X).length() / 2;
        const QPointF y = flat(turned->orientation.columns()[Axis::Y]) * ends(Axis::Y).length() / 2;
        path.addPolygon(QPolygonF{{x + y, x - y, -x - y, y - x, x + y}}.translated(ends(Axis::X).center(),
                                                                                   ends(Axis::Y).center()));
    } else if (const auto* ball = std::get_if<SphereShape>(&geometry)) {
        path.addEllipse(flat(ball->center), ball->radius, ball->radius);
    } else if (const auto* capsule = std::get_if<CapsuleShape>(&geometry)) {
        const QLineF core(flat(capsule->from), flat(capsule->to));
        const double radius = capsule->radius;
        path.addRoundedRect(-radius, -radius, core.length() + 2 * radius, 2 * radius, radius, radius);
        path = QTransform::fromTranslate(core.x1(), core.y1()).rotate(-core.angle()).map(path);
    } else if (const auto* polygon = std::get_if<PolygonShape>(&geometry)) {
        QPolygonF points;
        std::ranges::transform(polygon->vertices(), std::back_inserter(points), flat);
        path.addPolygon(points);
        if (polygon->closure() == PolygonShape::Closure::Closed) {
            path.closeSubpath();
        }
    }
    return toPicture.map(path);
}

bool isChain(const Geometry& geometry) {
    return primitiveOf(geometry) == Primitive::Chain;
}

void paintCrowd(const LevelCrowd& crowd, const World* world, QRgb ungrouped, PixelCanvas& canvas) {
    // Small members fade, or their edges would hide the art.
    constexpr double fullSize = 14;
    constexpr QRgb speckAlpha = 0x33000000;
    canvas.painter.resetTransform();
    crowd.forEachNear(canvas.region, [&](const CrowdMember& member) {
        const std::optional<CrowdLook> look = crowdLookOf(world, member.index, ungrouped);
        if (!look || !LevelCrowd::meetFlat(member.bounds, canvas.region)) {
            return;
        }
        const QRectF rect = canvas.rectOf(member.bounds);
        const double size = std::max(rect.width(), rect.height());
        if (size < PixelCanvas::speckPixels) {
            return canvas.fillSpeck(rect, qPremultiply((look->color & RGB_MASK) | speckAlpha));
        }
        const QColor color(look->color);
        const QColor fill = withAlpha(color, FaintBox::faceAlpha * look->strength);
        canvas.painter.setPen(
            QPen(withAlpha(color, FaintBox::edgeAlpha * look->strength * std::min(size / fullSize, 1.0)), 0));
        canvas.painter.setRenderHint(QPainter::Antialiasing, static_cast<bool>(member.shape));
        canvas.painter.setBrush(member.shape && isChain(*member.shape) ? QBrush() : QBrush(fill));
        if (member.shape) {
            canvas.painter.drawPath(pathOf(*member.shape, canvas.toImage));
        } else {
            const QRectF padded = QRectF(canvas.part) + QMarginsF(2, 2, 2, 2);
            const auto held = [&](QPointF point) {
                return QPoint(qRound(std::clamp(point.x(), padded.left(), padded.right())),
                              qRound(std::clamp(point.y(), padded.top(), padded.bottom())));
            };
            canvas.painter.drawRect(QRect(held(rect.topLeft()), held(rect.bottomRight()) - QPoint(1, 1)));
        }
    });
}

} // namespace

std::shared_ptr<const LevelCrowd> levelCrowdOf(const PairReport& report) {
    auto crowd = std::make_shared<LevelCrowd>();
    for (const CrowdMember& member : report.crowd) {
        crowd->add(member, member.bounds);
    }
    return crowd;
}

std::vector<const CrowdMember*> Backdrop::membersAt(QPointF point) const {
    constexpr QPointF reach(3, 3);
    const QRectF spot(point - reach, point + reach);
    const Bounds region = flatBoundsOf(toPicture.inverted().mapRect(spot));
    std::vector<const CrowdMember*> found;
    if (!crowd) {
        return found;
    }
    crowd->forEachNear(region, [&](const CrowdMember& member) {
        if (LevelCrowd::meetFlat(member.bounds, region) && crowdLookOf(world.get(), member.index, 0)) {
            const QPainterPath path = member.shape ? pathOf(*member.shape, toPicture) : QPainterPath();
            if (!member.shape ||
                (isChain(*member.shape) ? QPainterPathStroker().createStroke(path) : path).intersects(spot) ||
                path.isEmpty()) {
                found.push_back(&member);
            }
        }
    });
    return found;
}

void Backdrop::paint(QImage& image, const QRect& part, const QTransform& toImage) const {
    PixelCanvas canvas(image, part, toImage);
    if (art) {
        paintArt(*art, canvas);
        canvas.painter.resetTransform();
        canvas.painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        canvas.painter.fillRect(part, withAlpha(panel, veilAlpha));
        canvas.painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    if (crowd) {
        paintCrowd(*crowd, world.get(), crowdColor.rgb(), canvas);
    }
}

void paintBackdrop(QPainter& painter, const Backdrop& backdrop, QSizeF size) {
    // A vector figure may be shown larger than it was laid out, within the limit for an image's side.
    constexpr double longestSide = 16'384;
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const double ratio = std::min(painter.transform().m11() * (isRaster ? 1 : 2),
                                  longestSide / std::max(size.width(), size.height()));
    // In a raster picture the image lands on whole pixels, so that the art stays crisp.
    const QPointF start = painter.transform().map(QPointF());
    const QPointF phase =
        isRaster ? start - QPointF(std::floor(start.x()), std::floor(start.y())) : QPointF();
    QImage image((size * ratio).toSize() + QSize(1, 1), QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        image.fill(Qt::transparent);
        backdrop.paint(image, image.rect(),
                       backdrop.toPicture * QTransform(ratio, 0, 0, ratio, phase.x(), phase.y()));
        painter.drawImage(QRectF(-phase / ratio, QSizeF(image.size()) / ratio), image);
    }
}

const QImage& BackdropCache::imageOf(const Backdrop& backdrop, QSizeF size, double pixelRatio) {
    const QTransform wanted = backdrop.toPicture * QTransform::fromScale(pixelRatio, pixelRatio);
    const QSize pixels = (size * pixelRatio).toSize().expandedTo({1, 1});
    // The old pixels serve if a shift by whole pixels puts every corner within a quarter pixel of its place.
    const QTransform change = m_toImage.inverted() * wanted;
    const bool isNear = std::abs(change.dx()) < pixels.width() && std::abs(change.dy()) < pixels.height();
    const QPoint shift = isNear ? QPointF(change.dx(), change.dy()).toPoint() : QPoint();
    const auto fits = [&](QPointF corner) {
        return (change.map(corner) - corner - shift).manhattanLength() < 0.25;
    };
    const bool reuses = m_image.size() == pixels && m_shown.art.get() == backdrop.art.get() &&
                        m_shown.crowd == backdrop.crowd && m_shown.world == backdrop.world &&
                        m_shown.panel == backdrop.panel && m_shown.crowdColor == backdrop.crowdColor &&
                        fits({}) && fits(QPointF(pixels.width(), pixels.height()));
    QRegion stale(QRect({}, pixels));
    if (m_image.size() != pixels) {
        m_image = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        m_spare = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    }
    if (reuses && !shift.isNull()) {
        std::swap(m_image, m_spare);
        QPainter copier(&m_image);
        copier.setCompositionMode(QPainter::CompositionMode_Source);
        copier.drawImage(shift, m_spare);
    }
    stale -= reuses ? QRect(shift, pixels) : QRect();
    m_toImage = reuses ? m_toImage * QTransform::fromTranslate(shift.x(), shift.y()) : wanted;
    m_shown = backdrop;
    for (const QRect& part : stale) {
        QPainter(&m_image).fillRect(part, withAlpha(backdrop.panel, 1));
        backdrop.paint(m_image, part, m_toImage);
    }
    return m_image;
}

} // namespace hitscope
