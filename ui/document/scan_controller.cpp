#include "ui/document/scan_controller.h"

#include "core/scene/frame_scene.h"

namespace hitscope {

ScanController::ScanController(Document& document) : m_document(document) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(40);
    connect(&m_soon, &QTimer::timeout, this,
            [this] { scanAfresh(SharedRecording(framesOf(m_document.scene()))); });
    connect(&document, &Document::edited, this, &ScanController::followEdit);
}

void ScanController::followEdit() {
    const Scene& scene = m_document.scene();
    if (m_document.isReadOnly()) {
        m_soon.stop();
        if (scene.setup != m_setup) {
            restart();
        }
        return;
    }
    m_job.cancel();
    m_cancelled = false;
    // While a box is dragged the old list stays, so that it does not flicker.
    if (std::exchange(m_sceneSize, scene.boxes.size()) != scene.boxes.size()) {
        m_result = {};
        m_groups.clear();
        m_recording = m_scanned = SharedRecording();
    }
    scene.boxes.size() > 2 ? m_soon.start() : m_soon.stop();
    Q_EMIT changed();
}

void ScanController::scanAfresh(const SharedRecording& recording) {
    m_job.cancel();
    m_soon.stop();
    m_cancelled = false;
    m_scanned = recording;
    if (m_document.isReadOnly()) {
        m_result = {};
        m_recording = m_scanned;
        m_sceneSize.reset();
    }
    m_setup = m_document.scene().setup;
    m_progress = {std::make_unique<Scanner>(*m_scanned, m_setup, m_options)};
    scanOn();
}

void ScanController::scanOn() {
    if (m_cancelled || !m_progress.scanner) {
        return;
    }
    m_job.start(advance, {m_scanned.snapshot(), std::exchange(m_progress, {})},
                [this](Progress progress) { publish(std::move(progress)); });
    Q_EMIT changed();
}

ScanController::Progress ScanController::advance(Step&& step, const KeepGoing& keepGoing) {
    Progress& progress = step.progress;
    for (; progress.rowsSeen < step.recording->rows.size(); ++progress.rowsSeen) {
        progress.groupTexts.insert(step.recording->rows[progress.rowsSeen].group);
    }
    progress.scanner->advance(keepGoing);
    return std::move(progress);
}

void ScanController::publish(Progress progress) {
    m_progress = std::move(progress);
    m_recording = m_scanned;
    m_resultSetup = m_setup;
    m_progress.scanner->publishTo(m_result);
    std::set<std::string> groups;
    for (const std::uint32_t text : m_progress.groupTexts) {
        groups.insert(m_recording->texts[text]);
    }
    groups.erase("");
    if (m_usualBetween) {
        groups.insert(m_usualBetween->values.begin(), m_usualBetween->values.end());
    }
    m_groups.assign(groups.begin(), groups.end());
    // A filter on a group that has gone would hide every hit.
    const auto isKnown = [&](const std::string& group) { return groups.contains(group); };
    if (between() && !m_recording->rows.empty() && !std::ranges::all_of(between()->values, isKnown)) {
        return setBetween(std::nullopt);
    }
    Q_EMIT changed();
}

void ScanController::setUsualBetween(const std::optional<PerRole<std::string>>& groups) {
    if (std::exchange(m_usualBetween, groups) != groups) {
        m_options.between = groups;
    }
}

void ScanController::setBetween(const std::optional<PerRole<std::string>>& groups) {
    m_options.between = groups;
    m_document.isReadOnly() ? restart() : followEdit();
}

void ScanController::cancel() {
    m_job.cancel();
    m_soon.stop();
    m_cancelled = true;
    Q_EMIT changed();
}

} // namespace hitscope

#include "moc_scan_controller.cpp"
