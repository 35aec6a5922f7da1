#pragma once

#include "core/scene/scan.h"
#include "ui/document/document.h"
#include "ui/document/shared_recording.h"
#include "ui/document/task.h"

#include <QTimer>

#include <set>

namespace hitscope {

/// A hit, a tunnel or an ignored pair, as a scan found it.
struct ScanEvent {
    enum class Kind { Hit, Tunnel, Ignored };

    Kind kind = Kind::Hit;
    Encounter encounter;

    /// The frame to show: the first frame of a hit, or the second of a tunnel's two frames.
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
    const std::vector<Encounter>& found(ScanEvent::Kind kind) const {
        return kind == ScanEvent::Kind::Hit      ? m_result.hits
               : kind == ScanEvent::Kind::Tunnel ? m_result.tunnels
                                                 : m_result.ignored;
    }
    /// The groups that the recording's colliders are in, sorted.
    const std::vector<std::string>& groups() const { return m_groups; }

    /// Scans from the start.
    void scanAfresh(const SharedRecording& recording);
    /// Carries on after the recording has grown at its end.
    void scanOn();

    const std::optional<PerRole<std::string>>& between() const { return m_options.between; }
    /// Sets the filter that a file opens with, for the next scan. Its groups stay on offer even in a clip
    /// that has no box of them.
    void setUsualBetween(const std::optional<PerRole<std::string>>& groups);
    void setBetween(const std::optional<PerRole<std::string>>& groups);

    bool isBusy() const { return m_job.isRunning() || m_soon.isActive(); }
    double progress() const { return m_job.progress(); }
    /// After this the result stays as it is, until the next scanAfresh or restart.
    void cancel();
    bool wasCancelled() const { return m_cancelled; }
    void restart() { scanAfresh(m_scanned); }

Q_SIGNALS:
    /// The result has changed, or a scan has begun or ended.
    void changed();

private:
    /// How far a scan has come. The worker owns it while it runs.
    struct Progress {
        std::unique_ptr<Scanner> scanner;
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
    ScanOptions m_options;
    std::optional<PerRole<std::string>> m_usualBetween;
    Setup m_setup;
    SharedRecording m_recording;
    ScanResult m_result;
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
