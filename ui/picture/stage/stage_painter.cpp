#include "ui/picture/stage/stage_painter.h"

#include "ui/picture/drawing.h"

#include <QPainter>
#include <QPainterPath>

namespace hitscope {

namespace {

void paintShape(QPainter& painter, const Face& face, const Projection& projection) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(face.color);
    if (face.moreParts.empty()) {
        return painter.drawPolygon(projection.polygonOf(face.corners));
    }
    QPainterPath area;
    area.addPolygon(projection.polygonOf(face.corners));
    for (const std::vector<Vector>& part : face.moreParts) {
        area.addPolygon(projection.polygonOf(part));
    }
    painter.drawPath(area);
}

void paintShape(QPainter& painter, const Stroke& stroke, const Projection& projection) {
    const QPolygonF points = projection.polygonOf(stroke.points);
    if (const QSizeF extent = points.boundingRect().size(); extent.width() + extent.height() < 0.01) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(stroke.dash > 0 ? QBrush() : QBrush(stroke.color));
        painter.drawEllipse(points.front(), stroke.width / 2, stroke.width / 2);
        return;
    }
    QPen pen(stroke.color, stroke.width, Qt::SolidLine, stroke.dash > 0 ? Qt::FlatCap : Qt::RoundCap,
             Qt::RoundJoin);
    if (stroke.dash > 0 && stroke.dash < Stroke::unbroken) {
        pen.setDashPattern({stroke.dash / stroke.width, stroke.dash / stroke.width});
    }
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(points);
}

void paintFaintBox(QPainter& painter, const FaintBox& box, const Stage& stage) {
    painter.setPen(QPen(withAlpha(box.color, FaintBox::edgeAlpha * box.strength), 0.8, Qt::SolidLine,
                        Qt::FlatCap, Qt::BevelJoin));
    painter.setBrush(withAlpha(box.color, FaintBox::faceAlpha * box.strength));
    if (const auto& plane = stage.discPlane) {
        painter.drawPolygon(
            stage.projection.polygonOf(circleIn(*plane, centerOf(box.bounds), longestSide(box.bounds) / 2)));
        return;
    }
    const Vector toward = stage.projection.towardViewer(centerOf(box.bounds));
    for (const Axis axis : allAxes) {
        const auto [u, v] = axesAcross(axis);
        if (std::abs(toward[axis]) > 1e-9 && box.bounds[u].length() > 0 && box.bounds[v].length() > 0) {
            painter.drawPolygon(stage.projection.polygonOf(
                faceOf(box.bounds, axis, toward[axis] > 0 ? End::High : End::Low)));
        }
    }
}

const char* subjectOf(const std::optional<PicturePart>& part, const char* otherwise) {
    return part ? idOf(*part) : otherwise;
}

void paintLeader(QPainter& painter, const Label& label) {
    painter.setPen(QPen(label.color, 1));
    painter.drawLine(*label.leader);
    if (label.note) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(label.color);
        painter.drawEllipse(label.leader->p2(), 2.5, 2.5);
    }
}

void paintLabel(QPainter& painter, const Label& label, const Theme& theme) {
    if (label.pill) {
        return paintPill(painter, label.rect, {label.text, *label.pill}, theme, label.fontPixels);
    }
    if (label.hasPatch) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme.panel, 0.82));
        painter.drawRoundedRect(label.rect, 4, 4);
    }
    const QStringList lines = label.text.split(u'\n');
    QRectF place = label.rect.adjusted(4, 0, -4, -label.lineHeight() * static_cast<double>(lines.size() - 1));
    for (const QString& line : lines) {
        paintText(painter, place, lines.size() > 1 ? Qt::AlignLeft : Qt::AlignHCenter, line,
                  theme.font(label.fontPixels, label.weight), label.color);
        place.translate(0, label.lineHeight());
    }
}

} // namespace

void paintShapes(QPainter& painter, const Stage& stage) {
    const DrawingName crowd(painter, idOf(PicturePart::Crowd));
    for (const FaintBox& box : stage.crowd) {
        paintFaintBox(painter, box, stage);
    }
    for (const auto& shape : stage.shapes) {
        std::visit(
            [&](const auto& each) {
                const DrawingName name(painter, subjectOf(each.part, "shape"));
                paintShape(painter, each, stage.projection);
            },
            shape);
    }
}

void paintLabels(QPainter& painter, const Stage& stage, const Theme& theme) {
    // The leaders go first, so that none strikes through a text.
    for (const Label& label : stage.labels) {
        if (label.leader) {
            const DrawingName name(painter, subjectOf(label.part, "label"));
            paintLeader(painter, label);
        }
    }
    const QRectF stale =
        painter.hasClipping() ? painter.clipBoundingRect() : QRectF({}, stage.projection.size());
    for (const Label& label : stage.labels) {
        if (stale.intersects(label.rect + QMarginsF(1, 1, 1, 1))) {
            const DrawingName name(painter, subjectOf(label.part, "label"));
            paintLabel(painter, label, theme);
        }
    }
}

} // namespace hitscope
