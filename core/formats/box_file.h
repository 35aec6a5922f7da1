#pragma once

#include "core/formats/result.h"
#include "core/rules/names.h"
#include "core/scene/keep_going.h"
#include "core/scene/move_data.h"
#include "core/scene/recording.h"

#include <QDateTime>
#include <QStringList>

namespace hitscope {

/// A named animation of an engine's file.
struct Clip {
    QString name;
    int framesPerSecond = 60;
    /// Set where the format numbers its clips. The number is then the name too.
    std::optional<int> number{};
    /// What the file calls a numbered clip. It may be empty, and it also serves to choose the clip.
    QString title{};
};

/// A file's clips, and which of them was loaded.
struct ClipList {
    std::vector<Clip> all{};
    /// It is unset for a scene that is shown as saved.
    std::optional<std::size_t> chosen{};

    /// Returns the chosen clip, or null if none plays.
    const Clip* playing() const { return chosen ? &all[*chosen] : nullptr; }
};

/// A second file, whose colliders meet those of the first.
struct Opponent {
    QString path;
    /// The name of the clip that the opponent plays. If unset, it does as the first file would.
    std::optional<QString> clip{};
    /// Where the opponent's origin stands.
    Vector at{};

    bool operator==(const Opponent&) const = default;
};

/// Which colliders to take from a scene that has both 2D and 3D ones.
enum class Space { Flat, Solid };
template <>
inline constexpr std::array enumIds<Space>{"2d", "3d"};

/// Reads an image file. One with more than `mostPixels` is a problem.
using ImageReader = Result<Shared<Image>> (*)(const QString& path, qint64 mostPixels);

struct LoadOptions {
    /// A recording's encoding. If empty, it is detected as UTF-8, UTF-16, UTF-32 or Windows-1252.
    QByteArray encoding{};
    /// The name of the clip to play. Without one, a scene is shown as saved and an .air file plays its first.
    std::optional<QString> clip{};
    std::optional<Opponent> versus{};
    /// Without one, the more numerous kind is taken.
    std::optional<Space> space{};
    /// Decoding needs QtGui, so the caller lends the function. Without one, there is no art.
    ImageReader readImage = nullptr;

    bool operator==(const LoadOptions&) const = default;
};

/// Shapes of one kind that could not be imported.
struct Skipped {
    /// The format's own word, such as "SoftBody3D" or "text".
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
    /// When the reading of the sources began.
    QDateTime readAt{};
    /// The pair, by its labels, and the frame number to show first. An empty label means no box.
    std::optional<PerRole<std::string>> pair{};
    std::optional<std::int64_t> frame{};
    /// Why that pair may not be the one that the user wants. It is usually empty.
    QString pairRemark{};
    /// The groups whose pairs the window lists at first.
    std::optional<PerRole<std::string>> between{};
    /// For a Godot scene: which colliders were taken, and whether it has the other kind too.
    Space space = Space::Flat;
    bool hasBothSpaces = false;
    /// Whether a second file can be set against this one.
    bool takesOpponent = false;
    /// The file is a scene as its editor saved it, which scripts may change once the game runs.
    bool isAsSaved = false;
    /// For an engine's file with no collider, the reason. It is among the warnings too.
    QString whyEmpty{};

    /// Whether the boxes come from a recording, and not from an engine's file, which has sources.
    bool isGameLog() const { return sources.empty(); }
};

/// Whether a file is a scene, or a figure that carries one: something to edit rather than to inspect.
bool isSceneFile(const QString& path);

/// The endings of the names of all files that can be opened, without the dot.
QStringList openableSuffixes();

/// Loads any file that holds boxes. "-" is standard input. A problem names the path.
Result<BoxFile> loadBoxFile(const QString& path, const LoadOptions& options = {},
                            const KeepGoing& keepGoing = toTheEnd);

} // namespace hitscope
