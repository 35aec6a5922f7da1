#include "core/formats/box_parts.h"
#include "core/formats/recording/columns.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>

// How the columns of shapes and filters are found by their names.

namespace hitscope::recording {

namespace {

/// The columns that only format version 2 reads.
const QStringList& newColumns() {
    static const QStringList all{
        "shape", "rotation", "rotation_degrees", "quaternion", "matrix", "qx", "qy", "qz", "qw",
        "layer", "mask",     "disabled"};
    return all;
}

void findNewColumns(Columns& columns, const QStringList& keys) {
    const auto column = [&](const QStringList& wanted) {
        const Columns::Position position = findColumn(columns.names, keys, wanted);
        columns.hasShapes = columns.hasShapes || position;
        return position;
    };
    columns.radius = column({"radius"});
    columns.shape = column({"shape"});
    // Godot has both names, and its `rotation` is in radians.
    columns.turns = {column({"rotation_degrees", "rotation"}), column({"quaternion"}), column({"matrix"})};
    columns.quaternion = {column({"qx"}), column({"qy"}), column({"qz"}), column({"qw"})};
    columns.layer = column({"layer"});
    columns.mask = column({"mask"});
    columns.disabled = column({"disabled"});
    columns.approximate = column({"approximate"});
    columns.body = findColumn(columns.names, keys, {"body"});
    const qsizetype outline = std::max(keys.indexOf(u"vertices"), keys.indexOf(u"points"));
    columns.outline = outline < 0 ? Columns::Position() : outline;
    // "Grad", "grados" and "gradi" mean degrees.
    static const QRegularExpression radians("(?<!g)rad", QRegularExpression::CaseInsensitiveOption);
    columns.inRadians = columns.turns[0] && columns.nameAt(*columns.turns[0]).contains(radians);
    if (const auto missing = std::ranges::count(columns.quaternion, Columns::Position()); missing % 4 != 0) {
        throw Problem{Text::tr("a quaternion needs all of the columns qx, qy, qz and qw")};
    }
}

/// Gives `key` to a column, unless one has it already.
void offerKey(QStringList& keys, qsizetype index, const QString& key) {
    if (!keys.contains(key)) {
        keys[index] = key;
    }
}

/// Gives the plain keys to the columns that stand beside a nested box, such as collider.rotation beside
/// collider.size, and to the four numbers of a nested quaternion.
QStringList withPlainKeys(const Columns& columns, QStringList keys) {
    static const QRegularExpression ofQuaternion("^(?:rotation|quaternion|orientation)_[xyzw]$");
    const QStringList owner = ownerOfBox(columns);
    QStringList ends;
    for (const QString& name : columns.names) {
        const QStringList words = lowerWordsOf(name);
        const bool isOwn = !owner.empty() && words.mid(0, owner.size()) == owner;
        ends << words.mid(isOwn ? owner.size() : 0).join(u'_');
        if (isOwn && (newColumns() + QStringList{"radius", "vertices", "points"}).contains(ends.back())) {
            offerKey(keys, ends.size() - 1, ends.back());
        }
    }
    for (const QString& end : ends.filter(ofQuaternion)) {
        // Three such numbers alone are angles, in an order that the names do not tell.
        const auto isThere = [&](QChar axis) { return ends.contains(end.chopped(1) + axis); };
        if (std::ranges::all_of(QStringView(u"xyzw"), isThere)) {
            offerKey(keys, ends.indexOf(end), u'q' + end.right(1));
        }
    }
    return keys;
}

} // namespace

void findShapeColumns(Columns& columns, const QStringList& keys, FormatVersion version) {
    const QStringList plainKeys = withPlainKeys(columns, keys);
    if (version == FormatVersion::Two) {
        return findNewColumns(columns, plainKeys);
    }
    for (qsizetype index = 0; index < keys.size(); ++index) {
        if (newColumns().contains(plainKeys[index])) {
            columns.unread << columns.names[index];
        }
    }
}

void noteUnreadShapeColumns(Columns& columns) {
    static const QRegularExpression turnLike(R"((?x) ^(?: yaw | pitch | roll | q_?[xyzwcs] |
        (?: rot | rotation | euler | angle | orientation | quat | quaternion | basis | matrix )
        (?: _? (?: [xyzwcs] | rad | radians | deg | degrees | angles | elements ) ){0,3} )$)");
    static const QRegularExpression filterLike(
        "^(?:filter_)?(?:shape|is_circle|layer|(?:layer_)?mask|(?:category|mask)_bits|disabled|enabled?)$");
    // A row that is read as a scene file's collider takes only that file's own keys for its shape and turn.
    std::vector<Columns::Position> placing{columns.shape, columns.radius, columns.quaternion[0]};
    placing.insert(placing.end(), columns.turns.begin(), columns.turns.end());
    for (const Columns::Position position : placing) {
        const QString name = position && !columns.holdsBox() ? columns.nameAt(*position) : QString();
        if (!name.isEmpty() && name != u"shape" && !fromId<ShapeKey>(name.toStdString())) {
            columns.doubts << Text::tr("“%1” is ignored, since a shape in a scene file has no such key")
                                  .arg(excerpt(name));
        }
    }
    const QStringList owner = ownerOfBox(columns);
    for (const std::size_t position : columns.others) {
        const QString name = columns.nameAt(position);
        QStringList words = lowerWordsOf(name);
        words.erase(words.begin(), std::ranges::mismatch(words, owner).in1);
        // A camera or an aim has an angle too, which has nothing to do with the box.
        while (words.size() > 1 && (holderNamed(words.front()) || words.front() == u"local")) {
            words.removeFirst();
        }
        if (const QString key = words.join(u'_'); key.contains(turnLike)) {
            columns.unread << name;
        } else if (key.contains(filterLike)) {
            columns.doubts << Text::tr("“%1” is ignored. Shapes and filters need the columns “shape”, "
                                       "“layer”, “mask” and “disabled”")
                                  .arg(excerpt(name));
        }
    }
}

} // namespace hitscope::recording
