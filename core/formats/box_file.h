#pragma once

#include "core/formats/result.h"
#include "core/scene/keep_going.h"
#include "core/scene/move_data.h"
#include "core/scene/recording.h"

#include <QStringList>

namespace hitscope {

/// A named animation of an engine's file.
struct Clip {
    QString name;
    int framesPerSecond = 60;
    /// Set where the format numbers its clips. The number is then the name too.
    std::optional<int> number{};
};

/// A file's clips, and which of them was loaded.
struct ClipList {
    std::vector<Clip> all{};
    std::size_t chosen = 0;

    /// Returns the chosen clip, or null if the file has no clips.
    const Clip* playing() const { return all.empty() ? nullptr : &all[chosen]; }
};

/// A second file, whose colliders face those of the first.
struct Opponent {
    QString path;
    /// The name of the clip that the opponent plays. If unset, it plays its first clip.
    std::optional<QString> clip{};
    /// The distance along x from the first file's origin to the opponent's.
    double distance = 0;

    bool operator==(const Opponent&) const = default;
};

struct LoadOptions {
    /// A recording's encoding. If empty, it is detected as UTF-8, UTF-16, UTF-32 or Windows-1252.
    QByteArray encoding{};
    /// The name of the clip to play. Without one, the first.
    std::optional<QString> clip{};
    std::optional<Opponent> versus{};

    bool operator==(const LoadOptions&) const = default;
};

/// Shapes of one kind that could not be imported as boxes.
struct Skipped {
    /// The format's own word, such as "CircleShape2D" or "polygon".
    QString kind;
    std::size_t count = 0;
    /// The names of the first hundred of these shapes.
    QStringList names{};
};

/// The contents of any file of boxes, in a form that does not depend on the file's format.
struct BoxFile {
    /// A file without frames, such as a level, becomes a recording of one frame.
    Recording recording;
    /// What is missing or doubtful, though the rest loaded.
    std::vector<Problem> warnings{};
    std::vector<Skipped> skipped{};
    ClipList clips{};
    ClipList opponentClips{};
    /// Startup, active and recovery of the clip that plays.
    std::optional<MoveData> timing{};
    /// The absolute paths of every file that was read or looked for, to watch for changes.
    QStringList sources{};
    /// The pair, by its labels, and the frame number to show first. An empty label means no box.
    std::optional<PerRole<std::string>> pair{};
    std::optional<std::int64_t> frame{};
};

/// Whether a file is a scene, or a figure that carries one: something to edit rather than to inspect.
bool isSceneFile(const QString& path);

/// The endings of the names of all files that can be opened, without the dot.
QStringList openableSuffixes();

/// Loads any file that holds boxes. "-" is standard input. A problem names the path.
Result<BoxFile> loadBoxFile(const QString& path, const LoadOptions& options = {},
                            const KeepGoing& keepGoing = toTheEnd);

} // namespace hitscope
