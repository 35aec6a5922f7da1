#pragma once

#include "core/formats/printed_box.h"

// The rotations and filters of a text, which may stand before, inside or after the shape that they belong to.

namespace hitscope::printed {

/// A `key=value` at [start, end) of the text.
struct Attribute {
    enum class Kind {
        Turn,
        Layer,
        Mask,
        Disabled,
        /// A key such as `angle`, whose meaning or unit is not sure.
        Unread,
    };

    qsizetype start = 0;
    qsizetype end = 0;
    Kind kind = Kind::Unread;
    /// The key in lower case.
    QString key;
    QString value;
    /// It is spelled with a bare `=`, as Hitscope spells it.
    bool isOwn = false;
};

std::vector<Attribute> findAttributes(const QString& text);

/// Returns the text with spaces in place of the attributes that are read.
QString withoutAttributes(QString text, const std::vector<Attribute>& attributes);

/// Gives each attribute to its shape, or else adds a remark that it was ignored. `found` must be sorted and
/// not empty. Throws a Problem.
void applyAttributes(const QString& text, const std::vector<Attribute>& attributes,
                     std::vector<Found>& found);

} // namespace hitscope::printed
