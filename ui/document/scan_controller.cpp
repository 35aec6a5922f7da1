#include "ui/document/scan_controller.h"

#include "core/scene/frame_scene.h"

namespace hitscope {

ScanController::ScanController(Document& document) : m_document(document) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(40);
    connect(&m_soon, &QTimer::timeout, this,
            [this] { scanAfresh(SharedRecording(framesOf(m_document.scene()))); });
    connect(&document, &Document::edited, this, &ScanController::followEdit);
    connect(&document, &Document::opened, this, [this] {
        if (!m_document.isReadOnly()) {
            m_filter.hidden.clear();
        }
    });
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
        m_game = {};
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
        m_game = {};
        m_recording = m_scanned;
        m_sceneSize.reset();
    }
    m_setup = m_document.scene().setup;
    const ScanOptions options{.between = m_filter.between, .skippedGroups = m_filter.hidden};
    m_progress = {std::make_unique<Scanner>(*m_scanned, m_setup, options), options};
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
    GameVerdicts& game = progress.game;
    game.log = progress.logReader.advance(*step.recording);
    game.disagreements =
        findDisagreements(*step.recording, game.log, progress.scanner->result(), progress.options);
    std::ranges::transform(game.disagreements, std::back_inserter(game.encounters), &Disagreement::encounter);
    return std::move(progress);
}

void ScanController::publish(Progress progress) {
    m_progress = std::move(progress);
    m_recording = m_scanned;
    m_resultSetup = m_setup;
    m_progress.scanner->publishTo(m_result);
    m_game = std::exchange(m_progress.game, {});
    m_groups.clear();
    std::set<std::string> known{""};
    const auto offer = [&](const std::string& group) {
        if (known.insert(group).second) {
            m_groups.push_back(group);
        }
    };
    for (const PerRole<std::string>& watched : m_recording->reporting.watched) {
        std::ranges::for_each(watched.values, offer);
    }
    for (const std::uint32_t text : m_progress.groupTexts) {
        offer(m_recording->texts[text]);
    }
    if (m_offeredGroups) {
        std::ranges::for_each(m_offeredGroups->values, offer);
    }
    // A filter on a group that has gone would hide every hit.
    const auto isKnown = [&](const std::string& group) { return known.contains(group); };
    if (between() && !m_recording->rows.empty() && !std::ranges::all_of(between()->values, isKnown)) {
        return setBetween(std::nullopt);
    }
    Q_EMIT changed();
}

const std::vector<Encounter>& ScanController::found(ScanEvent::Kind kind) const {
    return *EnumArray<ScanEvent::Kind, const std::vector<Encounter>*, 4>{
        {&m_result.hits, &m_result.tunnels, &m_result.ignored, &m_game.encounters}}[kind];
}

const Disagreement* ScanController::disagreementAt(const PerRole<BoxId>& pair, std::size_t frame) const {
    const PairId wanted = pairIdOf(pair);
    const auto found = std::ranges::find_if(m_game.disagreements, [&](const Disagreement& each) {
        return each.encounter.frames.lo <= frame && frame <= each.encounter.frames.hi &&
               pairIdOf(*m_recording, each.encounter.rows) == wanted;
    });
    return found == m_game.disagreements.end() ? nullptr : &*found;
}

void ScanController::openWith(const GroupFilter& filter, const std::optional<PerRole<std::string>>& offered) {
    m_filter = filter;
    m_offeredGroups = offered;
    m_groups.clear();
}

void ScanController::setFilter(const GroupFilter& filter) {
    m_filter = filter;
    m_document.isReadOnly() ? restart() : followEdit();
    Q_EMIT filterChosen();
}

void ScanController::showGroup(const std::string& group, bool shown) {
    GroupFilter filter = m_filter;
    std::erase(filter.hidden, group);
    if (!shown) {
        filter.hidden.push_back(group);
    }
    setFilter(filter);
}

void ScanController::cancel() {
    m_job.cancel();
    m_soon.stop();
    m_cancelled = true;
    Q_EMIT changed();
}

} // namespace hitscope

#include "moc_scan_controller.cpp"
