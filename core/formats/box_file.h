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

    /// Null for a file that has none.
    const Clip* playing() const { return all.empty() ? nullptr : &all[chosen]; }
};

/// A second file, whose colliders face those of the first.
struct Opponent {
    QString path;
    /// The name of the clip that it plays. Without one, its first.
    std::optional<QString> clip{};
    /// From the one's origin to the other's, along x.
    double distance = 0;

    bool operator==(const Opponent&) const = default;
};

struct LoadOptions {
    /// Of a recording. Without one, it is UTF-8, UTF-16, UTF-32 or Windows-1252.
    QByteArray encoding{};
    /// The name of the clip to play. Without one, the first.
    std::optional<QString> clip{};
    std::optional<Opponent> versus{};

    bool operator==(const LoadOptions&) const = default;
};

/// Shapes of one kind that are no boxes, and so were not taken.
struct Skipped {
    /// The format's own word, such as "CircleShape2D" or "polygon".
    QString kind;
    std::size_t count = 0;
    /// Those of the first hundred.
    QStringList names{};
};

/// Whatever a file of boxes gave. Nothing in it tells the format.
struct BoxFile {
    /// A file that has no frames gives one.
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
    /// The labels of the pair, and the number of the frame, that are most worth a first look. An empty
    /// label is no box.
    std::optional<PerRole<std::string>> pair{};
    std::optional<std::int64_t> frame{};
};

/// Whether a file is a scene, or a figure that carries one: something to edit rather than to inspect.
bool isSceneFile(const QString& path);

/// The endings of the names of all files that can be opened, without the dot.
QStringList openableSuffixes();

/// Any file that holds boxes. "-" is standard input. A problem names the path.
Result<BoxFile> loadBoxFile(const QString& path, const LoadOptions& options = {},
                            const KeepGoing& keepGoing = toTheEnd);

} // namespace hitscope
