#pragma once

#include "ui/document/file_watch.h"
#include "ui/document/live_replay.h"
#include "ui/document/loader.h"

namespace hitscope {

/// Fills a replay from its file: loads it off the GUI thread, reloads it when its editor saves it, or
/// follows it live.
class ReplaySource final : public QObject {
    Q_OBJECT

public:
    ReplaySource(Workspace& workspace, Loader& loader, ScanController& scan, Replay& replay,
                 Playback& playback);

    /// The document stays as it is until the file has loaded and `mayOpen` has agreed.
    void load(const ReplayRequest& request, const std::function<bool()>& mayOpen);
    /// Loads and opens a small file before it returns, and throws a Problem if it cannot.
    void loadAtOnce(const ReplayRequest& request);
    /// Opens a file that has been loaded already.
    void adopt(const ReplayRequest& request, BoxFile file);
    /// Loads another clip or opponent for the open file.
    void setOptions(const LoadOptions& options);
    /// The open request's options, with the names of the clips that play.
    LoadOptions optionsInForce() const;
    void moveOpponent(Vector place);

    /// The request that is open. Its path is empty while nothing is.
    const ReplayRequest& request() const { return m_request; }
    /// What was loaded from the file, except the recording, which the Replay holds.
    const BoxFile& file() const { return m_file; }
    /// Whether a path is that of a file that the boxes come from.
    bool reads(const QString& path) const;

    bool isLive() const { return m_live != nullptr; }
    /// The state of a live feed, including any frames that were dropped.
    Message liveStatus() const { return m_live ? m_live->status() : Message(); }

Q_SIGNALS:
    void changed();

private:
    /// Loads off the GUI thread. A problem is announced, as the %1 of `complaint`.
    void loadThen(Loader::Job job, const ReplayRequest& request, const QString& complaint,
                  const std::function<void(BoxFile)>& use);
    /// Makes this the open request and watches its files. Any reload or live feed ends.
    void keep(const ReplayRequest& request, BoxFile file);
    void announcePairRemark();
    void reload(const QString& changedPath);
    void follow(const ReplayRequest& request);

    Workspace& m_workspace;
    Loader& m_loader;
    ScanController& m_scan;
    Replay& m_replay;
    Playback& m_playback;
    ReplayRequest m_request;
    BoxFile m_file;
    FileWatch m_watch;
    /// The options of a setOptions call whose file is still loading.
    std::optional<LoadOptions> m_pendingOptions;
    /// Where the opponent was dragged to during that load.
    std::optional<Vector> m_wantedPlace;
    std::unique_ptr<LiveReplay> m_live;
};

} // namespace hitscope
