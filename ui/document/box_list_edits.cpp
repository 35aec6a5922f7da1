#include "ui/document/box_list_edits.h"

#include "core/formats/translation.h"
#include "core/scene/shape_conversion.h"

#include <QRegularExpression>
#include <QSet>

namespace hitscope {
namespace {

/// Returns an unused name. For "wall" or "wall 2", that is the first free one of "wall", "wall 2" and so on.
std::string freeName(const Scene& scene, QString like) {
    static const QRegularExpression numbering(R"( \d+$)");
    like.remove(numbering);
    QSet<QString> taken;
    for (const Collider& each : scene.boxes) {
        taken << QString::fromStdString(each.name);
    }
    QString name = like;
    for (int number = 2; taken.contains(name); ++number) {
        name = like + u' ' + QString::number(number);
    }
    return name.toStdString();
}

void insertAsB(Document& document, const QString& description, Collider entry) {
    Scene scene = document.scene();
    entry.name = freeName(scene, entry.name.empty() ? Text::tr("box") : QString::fromStdString(entry.name));
    scene.pair[Role::B] = scene.boxes.size();
    scene.boxes.push_back(std::move(entry));
    document.edit(description, std::move(scene));
}

} // namespace

void addBox(Document& document) {
    insertAsB(document, Text::tr("add a box"), {"", boxBeside(document.geometry(Role::B))});
}

void duplicateBox(Document& document, std::size_t index) {
    insertAsB(document, Text::tr("duplicate a box"), document.scene().boxes[index]);
}

void deleteBox(Document& document, std::size_t index) {
    Scene scene = document.scene();
    if (scene.boxes.size() <= 2) {
        return;
    }
    for (const Role role : bothRoles) {
        while (scene.pair[role] == index || scene.pair[role] == scene.pair[other(role)]) {
            scene.pair[role] = (scene.pair[role] + 1) % scene.boxes.size();
        }
    }
    for (std::size_t& each : scene.pair.values) {
        each -= each > index ? 1 : 0;
    }
    scene.boxes.erase(scene.boxes.begin() + static_cast<std::ptrdiff_t>(index));
    document.edit(Text::tr("delete a box"), std::move(scene));
}

void setBoxText(Document& document, std::size_t index, BoxText which, const QString& text) {
    Scene scene = document.scene();
    (which == BoxText::Name ? scene.boxes[index].name : scene.boxes[index].group) = text.toStdString();
    document.edit(which == BoxText::Name ? Text::tr("rename") : Text::tr("change the group"),
                  std::move(scene));
}

} // namespace hitscope
