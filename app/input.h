#pragma once

#include "app/file_input.h"
#include "core/formats/scene_source.h"
#include "core/formats/setup_overrides.h"
#include "ui/figure/frames.h"

namespace hitscope {

// These functions read a command's INPUT: a FILE, or --a and --b. They throw a Problem.

/// A --a or --b that holds no readable box.
struct UnreadableBox : Problem {
    Role role = Role::A;
};

Flags inputFlags();
/// The input flags that have these names.
Flags inputFlags(const QByteArrayList& names);

bool hasInput(const Arguments& arguments);

struct Input : SceneSource {
    /// Set for a recording or an engine's file, whose A or B may be absent from the frame.
    std::optional<RecordedPair> recorded{};
    /// The notes on how --a and --b were read, which have been printed.
    QStringList notes{};
    /// The file's BoxFile::pairRemark, unless --pair was given.
    QString pairRemark{};
};

/// What to do with a text that holds more than two boxes and does not say which two are meant.
enum class ManyBoxes { NeedPair, Listed };

/// Refuses more than one FILE, or a FILE along with --a or --b.
void checkInputUsage(const Arguments& arguments);
/// The FILE, or the boxes of --a and --b, with the flags applied.
Input readInput(const Arguments& arguments, Images images = Images::Checked,
                ManyBoxes many = ManyBoxes::NeedPair);
Input readFileInput(const Arguments& arguments, const QString& file, Images images);
/// Like readFileInput, but a figure of several panels gives them all, unless --panel chooses one.
std::vector<Input> readEveryPanel(const Arguments& arguments, const QString& file, Images images);

/// What --rule, --touch and their like ask for.
SetupOverrides setupOverrides(const Arguments& arguments);

/// Lets --rule, --touch and the other setup flags override the file's settings.
void applySetupFlags(const Arguments& arguments, Setup& setup, Up& up);
/// Applies the setup flags to a scene, and also --one-body, --name-a and --name-b.
void applySceneFlags(const Arguments& arguments, Scene& scene);

} // namespace hitscope
