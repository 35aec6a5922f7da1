#pragma once

#include "core/formats/importers/godot/node_tree.h"
#include "core/formats/importers/godot/properties.h"

namespace hitscope::importers::godot {

/// What all the tracks of an animation share.
struct ClipTiming {
    enum class Loop { None, Repeat, PingPong };

    Version version = Version::Four;
    double length = 1;
    Loop loop = Loop::None;
};

/// One track of an animation, which gives a property's value at any time as a file would spell it.
class KeyTrack {
public:
    /// Reads a value, Bézier or 3D transform track, whose keys in the animation start with `prefix`. `key` is
    /// the property that it sets. Returns null if it cannot be followed. A malformed one throws a Problem.
    static std::unique_ptr<KeyTrack> read(const PropertyIndex& animation, const QByteArray& prefix,
                                          const QByteArray& key, const ClipTiming& timing);

    /// Updates `value`. Going back in time counts as a jump.
    void seek(double seconds);

    TrackValue value;

private:
    enum class Curve { Steps, Nearest, Linear, Cubic, Bezier };

    struct Key {
        double time = 0;
        double transition = 1;
        Entry entry{};
        /// The value's numbers. There are none if it cannot be blended, as with a texture.
        std::vector<double> numbers{};
        /// For a Bézier key: the time and value of the handle before it, and of the one after it.
        std::array<double, 4> handles{};
    };

    void readValueKeys(const Entry& keys);
    void readBezierKeys(const Entry& keys);
    void readTransformKeys(const Entry& keys, const char* constructor, std::size_t count);
    /// The key at an index that may be outside the list, with its time moved by whole loops.
    std::pair<const Key*, double> keyAt(std::ptrdiff_t index) const;
    std::vector<double> blended(std::ptrdiff_t index, double share) const;
    QByteArray spelled(const Key& like, const std::vector<double>& numbers) const;

    ClipTiming m_timing;
    Curve m_curve = Curve::Linear;
    /// Whether the last key leads into the first, and whether angles take the shorter way round.
    bool m_wraps = false;
    bool m_isAngle = false;
    /// The track starts from whatever value the property has when the clip begins.
    bool m_needsCapture = false;
    std::vector<Key> m_keys;
    /// The text that keys' entries point into, where the file has none.
    std::deque<QByteArray> m_spellings;
    QByteArray m_key;
    QByteArray m_blend;
    Entry m_entry;
    const Document* m_document = nullptr;
    double m_time = 0;
    /// The key whose value was last held, or null after a blend.
    const Key* m_held = nullptr;
};

} // namespace hitscope::importers::godot
