#pragma once

#include "core/scene/scan.h"
#include "ui/document/background_job.h"
#include "ui/document/document.h"

#include <QTimer>

#include <set>

namespace hitscope {

/// A hit or a tunnel, as a scan found it.
struct Finding {
    enum class Kind { Hit, Tunnel };

    Kind kind = Kind::Hit;
    Encounter encounter;

    /// Where it shows: a hit in its first frame, and a tunnel in its second.
    std::size_t frame() const { return encounter.frames[kind == Kind::Hit ? End::Low : End::High]; }
};

/// The hits and tunnels among all the boxes, found off the GUI thread. It follows the document's own scene
/// while that has more than two boxes, and in a replay the recording that it is given.
class Survey final : public QObject {
    Q_OBJECT

public:
    explicit Survey(Document& document);

    /// What result() refers to.
    const Recording& recording() const { return *m_recording; }
    const ScanResult& result() const { return m_result; }
    const std::vector<Encounter>& found(Finding::Kind kind) const {
        return kind == Finding::Kind::Hit ? m_result.hits : m_result.tunnels;
    }
    /// Those that its boxes are in, sorted.
    const std::vector<std::string>& groups() const { return m_groups; }

    /// Scans from the start. The recording must not change while isBusy().
    void scanAfresh(std::shared_ptr<const Recording> recording);
    /// After the recording has grown at its end.
    void scanOn();

    const std::optional<PerRole<std::string>>& between() const { return m_options.between; }
    void setBetween(const std::optional<PerRole<std::string>>& groups);

    bool isBusy() const { return m_job.isRunning() || m_soon.isActive(); }
    double progress() const { return m_job.progress(); }
    /// The result then stays as it is, until the next scanAfresh or restart.
    void cancel();
    bool wasCancelled() const { return m_scanner == nullptr && !isBusy(); }
    void restart() { scanAfresh(m_scanned); }

Q_SIGNALS:
    /// The result, or whether it is busy.
    void changed();

private:
    void followEdit();

    Document& m_document;
    ScanOptions m_options;
    Setup m_setup;
    std::shared_ptr<const Recording> m_recording = std::make_shared<Recording>();
    ScanResult m_result;
    std::vector<std::string> m_groups;

    /// While a scene is being edited, this is newer than m_recording.
    std::shared_ptr<const Recording> m_scanned = m_recording;
    std::unique_ptr<Scanner> m_scanner;
    /// The texts that are groups, among the first m_rowsSeen rows.
    std::set<std::uint32_t> m_groupTexts;
    std::size_t m_rowsSeen = 0;
    QTimer m_soon;
    /// Last, so that it stops before what it uses goes.
    BackgroundJob m_job;
};

} // namespace hitscope
