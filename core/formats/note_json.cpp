#include "core/formats/note_json.h"

#include "core/formats/collider_json.h"
#include "core/formats/translation.h"

namespace hitscope {
namespace {

void readNoteTarget(const JsonValue& at, Note& note) {
    if (at.isArray()) {
        note.target = NoteTarget::Point;
        note.point = readVector(at, at.items().size() == 2 ? AxisSet::xy() : AxisSet::xyz());
        if (!std::ranges::all_of(note.point.values,
                                 [](double each) { return std::abs(each) <= maxMagnitude; })) {
            at.refuse(Text::tr("a note's point is further out than any box can be"));
        }
        return;
    }
    const auto target = at.isString() ? fromId<NoteTarget>(at.string().toStdString()) : std::nullopt;
    if (!target || target == NoteTarget::Point) {
        at.refuseChoice("a, b, overlap, gap, [x, y, z]");
    }
    note.target = *target;
}

Note readNote(const JsonValue& object) {
    Members members(object);
    const auto text = members.take("text");
    const auto at = members.take("at");
    if (!text || !at) {
        object.refuse(Text::tr("a note needs \"text\" and \"at\""));
    }
    Note note{text->string().toStdString()};
    readNoteTarget(*at, note);
    if (const auto offset = members.take("offset")) {
        const Vector pixels = readVector(*offset, AxisSet::xy());
        if (std::max(std::abs(pixels[Axis::X]), std::abs(pixels[Axis::Y])) > Note::maxOffset) {
            offset->refuse(Text::tr("an offset is at most %1 pixels").arg(Note::maxOffset));
        }
        note.offset = {pixels[Axis::X], pixels[Axis::Y]};
    }
    note.unknown = members.rest();
    return note;
}

} // namespace

std::vector<Note> readNotes(const JsonValue& list) {
    const std::vector<JsonValue> items = list.items();
    if (items.size() > Note::mostInScene) {
        list.refuse(Text::tr("a scene holds at most %1 notes").arg(Note::mostInScene));
    }
    std::vector<Note> notes;
    std::ranges::transform(items, std::back_inserter(notes), readNote);
    return notes;
}

Json noteJson(const Note& note) {
    JsonObject object;
    object.add("text", note.text);
    object.add("at", note.target != NoteTarget::Point
                         ? Json(note.target)
                         : Json::list(std::span(note.point.values).first(note.point[Axis::Z] == 0 ? 2 : 3)));
    if (note.offset) {
        object.add("offset", Json::list(std::array{note.offset->right, note.offset->down}));
    }
    return withEntries(object, note.unknown);
}

} // namespace hitscope
