#pragma once

#include "core/scene/disagreements.h"
#include "ui/document/document.h"
#include "ui/document/group_filter.h"
#include "ui/document/shared_recording.h"
#include "ui/document/task.h"

#include <QTimer>

#include <set>

namespace hitscope {

/// A hit, a tunnel, an ignored pair or a disagreement with the game, as a scan found it.
struct ScanEvent {
    enum class Kind { Hit, Tunnel, Ignored, Disagreement };

    Kind kind = Kind::Hit;
    Encounter encounter;

    /// The frame to show: the first frame of a run, or the second of a tunnel's two frames.
    std::size_t frame() const { return encounter.frames[kind == Kind::Tunnel ? End::High : End::Low]; }
};

/// Scans all the boxes for hits and tunnels, off the GUI thread. In a replay it scans the recording that it
/// is given. Otherwise it rescans the document's scene after each edit, if that has more than two boxes.
class ScanController final : public QObject {
    Q_OBJECT

public:
    explicit ScanController(Document& document);

    /// The recording whose rows and frames result() refers to.
    const Recording& recording() const { return *m_recording; }
    const ScanResult& result() const { return m_result; }
    /// The setup under which result() was found.
    const Setup& setup() const { return m_resultSetup; }
    /// The events of one kind, in the order of their frames.
    const std::vector<Encounter>& found(ScanEvent::Kind kind) const;
    /// These are in the order of found(ScanEvent::Kind::Disagreement).
    const std::vector<Disagreement>& disagreements() const { return m_game.disagreements; }
    /// Returns the pair's disagreement that covers a frame, or null if it has none there.
    const Disagreement* disagreementAt(const PerRole<BoxId>& pair, std::size_t frame) const;
    const GameLog& gameLog() const { return m_game.log; }
    /// The groups that the recording's colliders are in: the watched ones, and then the rest as they first
    /// appear.
    const std::vector<std::string>& groups() const { return m_groups; }

    /// Scans from the start.
    void scanAfresh(const SharedRecording& recording);
    /// Carries on after the recording has grown at its end.
    void scanOn();

    const GroupFilter& filter() const { return m_filter; }
    const std::optional<PerRole<std::string>>& between() const { return m_filter.between; }
    /// Sets the filter for the next scan, which is that of a newly opened file. The groups `offered` stay on
    /// offer even while no box is in them, as in a clip with no attack or early in a live feed.
    void openWith(const GroupFilter& filter, const std::optional<PerRole<std::string>>& offered);
    /// Takes the user's choice, and scans again.
    void setFilter(const GroupFilter& filter);
    void setBetween(const std::optional<PerRole<std::string>>& groups) {
        setFilter({groups, m_filter.hidden});
    }
    bool isShown(const std::string& group) const { return std::ranges::count(m_filter.hidden, group) == 0; }
    void showGroup(const std::string& group, bool shown);

    bool isBusy() const { return m_job.isRunning() || m_soon.isActive(); }
    double progress() const { return m_job.progress(); }
    /// After this the result stays as it is, until the next scanAfresh or restart.
    void cancel();
    bool wasCancelled() const { return m_cancelled; }
    void restart() { scanAfresh(m_scanned); }

Q_SIGNALS:
    /// The result has changed, or a scan has begun or ended.
    void changed();
    void filterChosen();

private:
    /// What the game said, and how that compares with the scan.
    struct GameVerdicts {
        GameLog log;
        std::vector<Disagreement> disagreements;
        std::vector<Encounter> encounters;
    };

    /// How far a scan has come. The worker owns it while it runs.
    struct Progress {
        std::unique_ptr<Scanner> scanner;
        ScanOptions options{};
        GameLogReader logReader{};
        GameVerdicts game{};
        /// The indices of the texts that the first `rowsSeen` rows use as group names.
        std::set<std::uint32_t> groupTexts{};
        std::size_t rowsSeen = 0;
    };

    struct Step {
        std::shared_ptr<const Recording> recording;
        Progress progress;
    };

    static Progress advance(Step&& step, const KeepGoing& keepGoing);
    void publish(Progress progress);
    void followEdit();

    Document& m_document;
    GroupFilter m_filter;
    std::optional<PerRole<std::string>> m_offeredGroups;
    Setup m_setup;
    SharedRecording m_recording;
    ScanResult m_result;
    GameVerdicts m_game;
    Setup m_resultSetup;
    std::vector<std::string> m_groups;
    /// The recording being scanned. After an edit it is newer than m_recording, until the scan finishes.
    SharedRecording m_scanned = m_recording;
    /// The number of colliders in the scanned scene. It is unset for a replay's recording.
    std::optional<std::size_t> m_sceneSize;
    Progress m_progress;
    bool m_cancelled = false;
    QTimer m_soon;
    Task m_job;
};

} // namespace hitscope
