#include "core/formats/importers/godot/clips.h"

#include "core/formats/translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::importers::godot {
namespace {

constexpr double longestMinutes = 10;

enum class Effect { None, Look, Colliders };

/// What a track on this property of the node changes, of all that Hitscope shows.
Effect effectOf(const Node& node, const QString& key) {
    const auto is = [&](const QRegularExpression& names) { return key.contains(names); };
    static const QRegularExpression place("^((rect_)?(position|rotation|scale)|translation|rotation_degrees)("
                                          ":[xyz])?$|^(skew|quaternion|process_mode)$");
    static const QRegularExpression owner(
        "^(collision_layer|collision_mask|monitoring|monitorable|freeze|mode)$");
    static const QRegularExpression shape(
        "^(disabled|polygon|shape|enabled|collide_with_areas|collide_with_bodies|collision_mask)$|^(cast_to|"
        "target_position|"
        "shape:(size|extents|radius|height|length|a|b|points|segments))(:[xyz])?$");
    static const QRegularExpression item("^(visible|z_index|show_behind_parent|(self_)?modulate(:a)?)$");
    static const QRegularExpression sprite(
        "^(frame|texture|flip_[hv]|[hv]frames|region_rect|region_enabled|centered|animation|playing|"
        "(offset|frame_coords)(:[xy])?)$");
    if (is(place) || (isBody(node) && is(owner)) || ((isShapeNode(node) || isCast(node)) && is(shape))) {
        return Effect::Colliders;
    }
    return is(item) || (isOfFamily(node, {u"Sprite", u"AnimatedSprite"}) && is(sprite)) ? Effect::Look
                                                                                        : Effect::None;
}

/// The property that a track of this type sets. It is empty for one that calls methods, plays sounds and
/// such.
QString keyOf(const QString& type, const QString& subpath) {
    if (type == u"value" || type == u"bezier") {
        return subpath;
    }
    // With a subpath, a 3D transform track moves a bone.
    const QString key = type == u"position_3d"   ? "position"
                        : type == u"rotation_3d" ? "quaternion"
                        : type == u"scale_3d"    ? "scale"
                                                 : "";
    return subpath.isEmpty() ? key : QString();
}

} // namespace

Clips::Clips(SceneFile& scene) : m_scene(scene) {
    for (Node& node : scene.tree.nodes()) {
        if (node.type != u"AnimationPlayer") {
            continue;
        }
        // A later layer's library, or animation, replaces an earlier one of that name.
        QMap<QString, std::pair<Entry, const Document*>> libraries;
        QMap<QString, Property> animations;
        node.forEachProperty([&](const Property& each) {
            const QString key = each.entry->keyText().remove(u'"');
            if (key.startsWith(u"anims/")) {
                animations[key.section(u'/', 1)] = each;
            } else if (key.startsWith(u"libraries/")) {
                libraries[key.section(u'/', 1)] = {*each.entry, each.document};
            } else if (key == u"libraries") {
                libraries.clear();
                for (const Entry& member : each.entry->members()) {
                    libraries[member.keyText()] = {member, each.document};
                }
            }
        });
        for (const auto& [name, reference] : animations.asKeyValueRange()) {
            m_listed.push_back({&node, name, *reference.entry, reference.document});
        }
        for (const auto& [name, library] : libraries.asKeyValueRange()) {
            listLibrary(node, name, {&library.first, library.second});
        }
    }
    std::erase_if(m_listed, [](const Listing& each) { return each.reference.isNull(); });
}

void Clips::listLibrary(Node& player, const QString& library, const Property& reference) {
    const std::optional<Resource> resource = m_scene.project.resource(reference, Project::Need::Clips);
    const std::optional<Property> data = resource ? resource->property("_data") : std::nullopt;
    for (const Entry& member : data ? data->entry->members() : std::vector<Entry>()) {
        m_scene.import.reportProgress();
        Import::expectRows(m_listed.size());
        m_listed.push_back({&player, (library.isEmpty() ? QString() : library + u'/') + member.keyText(),
                            member, data->document});
    }
}

ClipList Clips::choose(const std::optional<QString>& name) {
    QStringList names;
    QHash<QString, QSet<const char*>> sources;
    for (const Listing& each : m_listed) {
        if (!sources.contains(each.name)) {
            names << each.name;
        }
        sources[each.name].insert(each.reference.value.data());
    }
    // Instances of one scene have the same clips, and are not listed one by one.
    for (const Listing& each : m_listed) {
        if (each.name != u"RESET" && sources[each.name].size() > 1) {
            names << each.fullName();
        }
    }
    for (const Listing& each : m_listed) {
        if (each.name == name || (name && each.fullName() == name)) {
            play(each);
            names += names.contains(*name) ? QStringList() : QStringList{*name};
        }
    }
    ClipList list;
    for (const QString& each : std::as_const(names)) {
        list.chosen = each == name ? list.all.size() : list.chosen;
        list.all.push_back({each, framesPerSecond});
    }
    if (name && !list.chosen) {
        throw Problem{names.empty()
                          ? Text::tr("there is no animation “%1”; the scene has none").arg(excerpt(*name))
                          : Text::tr("there is no animation “%1”; the scene has %2")
                                .arg(excerpt(*name), names.mid(0, 20).join(QStringLiteral(", ")).left(400)),
                      0, m_scene.project.main().sections.front().origin.path};
    }
    for (Node& node : m_scene.tree.nodes()) {
        node.isAnimated = node.isAnimated || (node.parent && node.parent->isAnimated);
        node.hasAnimatedLook =
            node.hasAnimatedLook || node.isAnimated || (node.parent && node.parent->hasAnimatedLook);
    }
    return list;
}

void Clips::play(const Listing& clip) {
    const std::optional<Resource> resource =
        m_scene.project.resource(Property{&clip.reference, clip.document}, Project::Need::Clips);
    if (!resource) {
        return;
    }
    const PropertyIndex animation(*resource);
    const Origin& origin = resource->section->origin;
    const std::int64_t loop = wholeOf(animation, "loop_mode", flagOf(animation, "loop", false) ? 1 : 0);
    Playing& playing = m_playing.emplace_back(
        Playing{{resource->document->version(), std::max(numberOf(animation, "length", 1), 0.001),
                 static_cast<ClipTiming::Loop>(std::clamp<std::int64_t>(loop, 0, 2))},
                numberOf(*clip.player, "speed_scale", numberOf(*clip.player, "playback_speed", 1))});
    if (playing.speed <= 0) {
        m_scene.import.warn(
            clip.player->origin().problem(Text::tr("a speed that is not positive is taken as 1")));
        playing.speed = 1;
    }
    const int passes = playing.timing.loop == ClipTiming::Loop::PingPong ? 2 : 1;
    const double frames = passes * playing.timing.length / playing.speed * framesPerSecond;
    if (frames > longestMinutes * 60 * framesPerSecond) {
        throw origin.problem(
            Text::tr("this animation lasts longer than the limit of %1 minutes").arg(longestMinutes));
    }
    m_frameCount = std::max(m_frameCount, static_cast<std::int64_t>(std::ceil(frames - 1e-3)) +
                                              (playing.timing.loop == ClipTiming::Loop::None ? 1 : 0));

    Node* root = m_scene.tree.find(*clip.player, textOf(*clip.player, "root_node", QStringLiteral("..")));
    QStringList unfollowed;
    for (int index = 0;; ++index) {
        m_scene.import.reportProgress();
        const QByteArray prefix = "tracks/" + QByteArray::number(index) + '/';
        const QString type = textOf(animation, QByteArray(prefix + "type"));
        if (type.isEmpty()) {
            break;
        }
        if (flagOf(animation, QByteArray(prefix + "enabled"), true) &&
            !(root && bind(animation, prefix, *root, playing))) {
            const QString path = excerpt(textOf(animation, QByteArray(prefix + "path")));
            unfollowed << (type == u"value" ? path : QStringLiteral("%1 (%2)").arg(path, excerpt(type)));
        }
    }
    constexpr qsizetype perNote = 8;
    for (qsizetype first = 0; first < unfollowed.size(); first += perNote) {
        m_scene.import.warn(
            origin.problem(Text::tr("these tracks of “%1” are not followed: %2")
                               .arg(clip.name, unfollowed.mid(first, perNote).join(QStringLiteral(", ")))));
    }
}

bool Clips::bind(const PropertyIndex& animation, const QByteArray& prefix, Node& root, Playing& playing) {
    const QString path = textOf(animation, QByteArray(prefix + "path"));
    const QString key = keyOf(textOf(animation, QByteArray(prefix + "type")), path.section(u':', 1));
    Node* target = m_scene.tree.find(root, path.section(u':', 0, 0));
    const Effect effect = target ? effectOf(*target, key) : Effect::None;
    std::unique_ptr<KeyTrack> track =
        effect == Effect::None ? nullptr : KeyTrack::read(animation, prefix, key.toUtf8(), playing.timing);
    if (!track) {
        return false;
    }
    (effect == Effect::Colliders ? target->isAnimated : target->hasAnimatedLook) = true;
    track->value.changesColliders = effect == Effect::Colliders;
    tie(*target, key.toUtf8(), track->value);
    playing.tracks.push_back(std::move(track));
    return true;
}

void Clips::tie(Node& target, const QByteArray& key, const TrackValue& value) {
    const std::optional<Resource> shape =
        key.startsWith("shape:") ? m_scene.project.resource(target.property("shape")) : std::nullopt;
    if (!shape || flagOf(*shape, "resource_local_to_scene", false)) {
        return target.trackValues.push_back(&value);
    }
    // As in Godot, a change to a shape resource reaches every node that uses it.
    if (!m_shapeUsers) {
        m_shapeUsers.emplace();
        for (Node& node : m_scene.tree.nodes()) {
            if (const auto used = isShapeNode(node) || isCast(node)
                                      ? m_scene.project.resource(node.property("shape"))
                                      : std::nullopt) {
                m_shapeUsers->emplace(used->section, &node);
            }
        }
    }
    for (auto [user, end] = m_shapeUsers->equal_range(shape->section); user != end; ++user) {
        Import::expectRows(++m_ties);
        user->second->trackValues.push_back(&value);
        user->second->isAnimated = true;
    }
}

void Clips::seek(std::int64_t frame) {
    for (Playing& playing : m_playing) {
        const double length = playing.timing.length;
        const double elapsed = static_cast<double>(frame) / framesPerSecond * playing.speed;
        const double seconds = playing.timing.loop == ClipTiming::Loop::None ? std::min(elapsed, length)
                               : playing.timing.loop == ClipTiming::Loop::Repeat
                                   ? elapsed - std::floor(elapsed / length + 1e-6) * length
                                   : std::abs(std::remainder(elapsed, 2 * length));
        for (const std::unique_ptr<KeyTrack>& track : playing.tracks) {
            m_scene.import.reportProgress();
            track->seek(seconds);
        }
    }
}

} // namespace hitscope::importers::godot
