#pragma once

#include "core/formats/importers/godot/key_track.h"
#include "core/formats/importers/godot/scene_file.h"

namespace hitscope::importers::godot {

/// The animations of a scene's AnimationPlayers, and the one that plays.
class Clips {
public:
    static constexpr int framesPerSecond = 60;

    explicit Clips(SceneFile& scene);

    /// Lists the clips. A name plays on every player that has it, and "Path/To/Player/name" on that one
    /// alone. With a `name`, it also ties that clip's tracks to the scene's nodes. Call it once.
    ClipList choose(const std::optional<QString>& name);

    /// The count is 1 while no clip plays. A clip that does not loop has a frame for its end too.
    std::int64_t frameCount() const { return m_frameCount; }
    /// Poses the nodes. Past its end a clip loops, or else holds its last pose.
    void seek(std::int64_t frame);

private:
    struct Listing {
        Node* player = nullptr;
        QString name;
        Entry reference;
        const Document* document = nullptr;

        QString fullName() const { return QString::fromStdString(player->path()) + u'/' + name; }
    };

    struct Playing {
        ClipTiming timing;
        double speed = 1;
        std::vector<std::unique_ptr<KeyTrack>> tracks{};
    };

    void listLibrary(Node& player, const QString& library, const Property& reference);
    void play(const Listing& clip);
    /// Returns whether the track is followed.
    bool bind(const PropertyIndex& animation, const QByteArray& prefix, Node& root, Playing& playing);
    /// Gives a track's value to its node. For a shape resource, it goes to every node that shares the
    /// resource.
    void tie(Node& target, const QByteArray& key, const TrackValue& value);

    SceneFile& m_scene;
    std::vector<Listing> m_listed;
    std::vector<Playing> m_playing;
    std::int64_t m_frameCount = 1;
    /// The nodes that have each shape resource. They are listed when a track first changes one.
    std::optional<std::unordered_multimap<const Section*, Node*>> m_shapeUsers;
    std::size_t m_ties = 0;
};

} // namespace hitscope::importers::godot
