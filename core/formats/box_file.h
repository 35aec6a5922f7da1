#pragma once

#include "core/formats/result.h"
#include "core/scene/keep_going.h"
#include "core/scene/move_data.h"
#include "core/scene/recording.h"

#include <QStringList>

namespace hitscope {

/// Another character's action, facing the first.
struct Opponent {
    QString path;
    int action = 0;
    /// From the one's origin to the other's, along x.
    double distance = 0;

    bool operator==(const Opponent&) const = default;
};

struct LoadOptions {
    /// Of a recording. Without one, it is UTF-8, UTF-16, UTF-32 or Windows-1252.
    QByteArray encoding{};
    /// Of a file of actions. Without one, its first.
    std::optional<int> action{};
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
    /// What LoadOptions::action can choose from, and what was chosen. Empty for most formats.
    std::vector<int> actions{};
    std::optional<int> action{};
    std::vector<int> opponentActions{};
    std::optional<MoveData> move{};
    /// The absolute paths of every file that was read or looked for, to watch for changes.
    QStringList sources{};
    /// The labels of the pair, and the number of the frame, that are most worth a first look. An empty
    /// label is no box.
    std::optional<PerRole<std::string>> pair{};
    std::optional<std::int64_t> frame{};
};

/// Whether a file is a scene, or a figure that carries one: something to edit rather than to inspect.
bool isSceneFile(const QString& path);

/// Any file that holds boxes. "-" is standard input. A problem names the path.
Result<BoxFile> loadBoxFile(const QString& path, const LoadOptions& options = {},
                            const KeepGoing& keepGoing = toTheEnd);

} // namespace hitscope
