#include "ui/picture/drawing.h"
#include "ui/picture/stage/builder.h"
#include "ui/text/names.h"

namespace hitscope {
namespace {

constexpr int notePixels = 13;

/// The note's text in lines that fit a picture of this size.
Label noteLabel(const Note& note, QSizeF picture, const Theme& theme) {
    const auto mostLines = static_cast<qsizetype>(std::clamp(picture.height() / 40, 1.0, 12.0));
    const double width = std::clamp(0.3 * picture.width(), 60.0, 190.0);
    const QFont font = theme.font(notePixels);
    QStringList lines;
    for (const QString& paragraph : QString::fromStdString(note.text).left(2000).split(u'\n')) {
        lines += wrapped(font, oneLine(paragraph), width);
    }
    if (lines.size() > mostLines) {
        lines.resize(mostLines);
        lines.back() = elided(font, lines.back() + u'…', width);
    }
    return Label::ofText(lines.join(u'\n'), theme.text, notePixels);
}

/// A point well inside a box, and if possible outside the other one.
QPointF pointIn(const StageBuilder& builder, Role role) {
    const std::vector<QPolygonF>& pieces = builder.stage.outlines[role];
    const QPolygonF rival =
        builder.stage.placement.boxes[other(role)] ? builder.outlineOf(other(role)) : QPolygonF();
    std::vector<QPointF> points;
    for (const QPolygonF& piece : pieces.empty() ? std::vector{builder.outlineOf(role)} : pieces) {
        const QPointF middle = middleOf(piece);
        // The very middle is left to the centre's dot and its half-sizes.
        for (const double share : {0.45, 0.8}) {
            for (const QPointF corner : piece) {
                points.push_back(middle + (corner - middle) * share);
            }
        }
    }
    constexpr double clearEnough = 16;
    const auto clearance = [&](QPointF point) {
        return std::min(distanceOutside(rival, point), clearEnough);
    };
    return points.empty() ? builder.projection().toScreen(centerOf(builder.box(role)))
                          : std::ranges::max(points, {}, clearance);
}

QPointF targetOf(const StageBuilder& builder, const Note& note) {
    if (note.target == NoteTarget::A || note.target == NoteTarget::B) {
        return pointIn(builder, note.target == NoteTarget::A ? Role::A : Role::B);
    }
    return note.target == NoteTarget::Point
               ? builder.projection().toScreen(centerOf(builder.onStage(pointBounds(note.point))))
               : builder.contact;
}

} // namespace

bool hasTarget(const Verdict& verdict, const Note& note) {
    switch (note.target) {
    case NoteTarget::A:
        return verdict.ends[Role::A].has_value();
    case NoteTarget::B:
        return verdict.ends[Role::B].has_value();
    case NoteTarget::Overlap:
        return verdict.overlaps();
    case NoteTarget::Gap:
        return verdict.isJudged() && !verdict.overlaps() && verdict.distance() > 0;
    case NoteTarget::Point:
        break;
    }
    return true;
}

QSizeF roomForNotes(const PairReport& report, QSizeF picture, const Theme& theme) {
    QSizeF largest(0, 0);
    for (const Note& note : report.notes) {
        largest = largest.expandedTo(sizeOf(noteLabel(note, picture, theme), theme));
    }
    return largest.boundedTo(0.22 * picture);
}

bool addNotes(StageBuilder& builder) {
    bool areAllInside = true;
    const QRectF picture({}, builder.projection().size());
    for (std::size_t index = 0; index < builder.report.notes.size(); ++index) {
        const Note& note = builder.report.notes[index];
        Label label = noteLabel(note, picture.size(), builder.theme);
        label.note = index;
        if (!hasTarget(builder.verdict, note) || label.text.isEmpty()) {
            continue;
        }
        if (const QPointF target = targetOf(builder, note); picture.contains(target)) {
            LabelRequest request{label, QPolygonF{{target}}, unitOr(QPointF(1, 0.6), {})};
            if (note.offset) {
                request.place = target + QPointF(note.offset->right, note.offset->down);
            }
            builder.labelRequests.push_back(request);
        } else {
            areAllInside = false;
        }
    }
    return areAllInside;
}

} // namespace hitscope
