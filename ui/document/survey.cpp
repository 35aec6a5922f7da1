#include "ui/document/survey.h"

#include <algorithm>

namespace hitscope {

Survey::Survey(Document& document) : m_document(document) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(40);
    connect(&m_soon, &QTimer::timeout, this,
            [this] { scanAfresh(std::make_shared<Recording>(Recording::of(m_document.scene()))); });
    connect(&document, &Document::edited, this, &Survey::followEdit);
}

void Survey::followEdit() {
    const Scene& scene = m_document.scene();
    if (m_document.isReplay()) {
        m_soon.stop();
        if (scene.setup != m_setup) {
            restart();
        }
        return;
    }
    m_job.cancel();
    // While a box is dragged the old list stays, so that it does not flicker.
    if (scene.boxes.size() != m_recording->rows.size() || m_recording->frames().size() > 1) {
        m_result = {};
        m_groups.clear();
        m_recording = m_scanned = std::make_shared<Recording>();
    }
    scene.boxes.size() > 2 ? m_soon.start() : m_soon.stop();
    Q_EMIT changed();
}

void Survey::scanAfresh(std::shared_ptr<const Recording> recording) {
    m_job.cancel();
    m_soon.stop();
    m_scanned = std::move(recording);
    if (m_document.isReplay()) {
        m_result = {};
        m_recording = m_scanned;
    }
    m_setup = m_document.scene().setup;
    m_scanner = std::make_unique<Scanner>(*m_scanned, m_setup, m_options);
    m_groupTexts.clear();
    m_rowsSeen = 0;
    scanOn();
}

void Survey::scanOn() {
    if (!m_scanner) {
        return;
    }
    const auto work = [this](const KeepGoing& keepGoing) {
        for (; m_rowsSeen < m_scanned->rows.size(); ++m_rowsSeen) {
            m_groupTexts.insert(m_scanned->rows[m_rowsSeen].group);
        }
        m_scanner->advance(keepGoing);
    };
    m_job.start(work, [this] {
        m_recording = m_scanned;
        m_scanner->publishTo(m_result);
        std::set<std::string> groups;
        for (const std::uint32_t text : m_groupTexts) {
            groups.insert(m_recording->texts[text]);
        }
        groups.erase("");
        m_groups.assign(groups.begin(), groups.end());
        // A filter on a group that has gone would hide every hit.
        const auto isKnown = [&](const std::string& group) { return groups.contains(group); };
        if (between() && !m_recording->rows.empty() && !std::ranges::all_of(between()->values, isKnown)) {
            return setBetween(std::nullopt);
        }
        Q_EMIT changed();
    });
    Q_EMIT changed();
}

void Survey::setBetween(const std::optional<PerRole<std::string>>& groups) {
    m_options.between = groups;
    m_document.isReplay() ? restart() : followEdit();
}

void Survey::cancel() {
    m_job.cancel();
    m_soon.stop();
    m_scanner.reset();
    Q_EMIT changed();
}

} // namespace hitscope
