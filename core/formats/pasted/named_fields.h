#pragma once

#include "core/formats/pasted/fields.h"
#include "core/formats/pasted/findings.h"

namespace hitscope::pasted {

/// A field as it stands in the text.
struct NamedField {
    Field field;
    Span span{};
    const Entry* entry = nullptr;
    /// Why its value is no number or vector. It then has no numbers.
    QString fault{};
    /// It is written as Hitscope writes it: `min=1,2`.
    bool isOwn = false;
    /// The shape that a word right before it names, and that word.
    std::optional<Primitive> announced{};
    Span announcement{};
    /// The heading or the word before it, which may be its shape's name.
    QString label{};
    /// A word that stands between this field and the one before, and that belongs to neither.
    QString strayWord{};

    const Key& key() const { return field.key; }
    Measure measure() const { return field.key.measure; }
    bool isWeak() const { return field.key.isWeak; }
    bool hasFault() const { return !fault.isEmpty(); }
};

/// The fields among the entries within one pair of brackets, or outside all. `parent` may be null.
std::vector<NamedField> namedFieldsIn(const Entries& entries, const Entry* parent, const Findings& findings);

} // namespace hitscope::pasted
