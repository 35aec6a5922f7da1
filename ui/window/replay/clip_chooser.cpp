#include "ui/window/replay/clip_chooser.h"

#include "core/formats/translation.h"
#include "ui/text/remarks.h"
#include "ui/window/widgets/panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace hitscope {
namespace {

void listClips(QComboBox& combo, const ClipList& clips) {
    combo.clear();
    for (const Clip& clip : clips.all) {
        combo.addItem(clip.name);
    }
    combo.setCurrentIndex(static_cast<int>(clips.chosen));
}

} // namespace

ClipChooser::ClipChooser(ReplaySource& source, const Loader& loader)
    : m_source(source), m_loader(loader), m_noun(new QLabel), m_clip(new QComboBox),
      m_versus(new QCheckBox(Text::tr("against"))), m_opponent(new QWidget), m_opponentClip(new QComboBox),
      m_distance(new QSpinBox), m_timing(plainLabel()) {
    m_clip->setObjectName("action");

    m_versus->setObjectName("versus");
    m_versus->setAccessibleName(Text::tr("Against an opponent"));
    m_opponentClip->setObjectName("versus.action");
    m_opponentClip->setAccessibleName(Text::tr("What the opponent plays"));
    m_distance->setObjectName("versus.distance");
    m_distance->setAccessibleName(Text::tr("Distance"));
    m_distance->setToolTip(Text::tr("The distance between the two characters' origins"));
    m_distance->setRange(-99'999, 99'999);
    m_distance->setValue(60);
    m_timing->setObjectName("move.data");
    for (QComboBox* combo : {m_clip, m_opponentClip}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(combo, &QComboBox::activated, this, &ClipChooser::apply);
    }
    connect(m_versus, &QCheckBox::clicked, this, [this](bool on) {
        on ? chooseOpponent(m_opponentPath.isEmpty() ? m_source.request().path : m_opponentPath) : apply();
    });
    connect(m_distance, &QSpinBox::valueChanged, this, &ClipChooser::apply);

    auto* opponent = new QHBoxLayout(m_opponent);
    opponent->setContentsMargins({});
    m_file = addToolButton(*opponent, "versus.file", {}, Text::tr("Choose the opponent's file"), [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, Text::tr("Choose the opponent's file"), m_opponentPath);
            !path.isEmpty()) {
            chooseOpponent(path);
        }
    });
    opponent->addWidget(m_opponentClip);
    opponent->addWidget(new QLabel(Text::tr("at")));
    opponent->addWidget(m_distance);
    auto* row = new QHBoxLayout;
    row->addWidget(m_noun);
    row->addWidget(m_clip);
    row->addWidget(m_versus);
    row->addWidget(m_opponent);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_timing);
    connect(&source, &ReplaySource::changed, this, &ClipChooser::present);
    // After a load that failed or was cancelled, the fields go back to what is on show.
    connect(&loader, &Loader::changed, this, &ClipChooser::present, Qt::QueuedConnection);
    hide();
    QTimer::singleShot(0, this, &ClipChooser::present);
}

void ClipChooser::chooseOpponent(const QString& path) {
    m_source.setOptions({m_source.request().options.encoding, m_clip->currentText(),
                         Opponent{path, std::nullopt, static_cast<double>(m_distance->value())}});
}

void ClipChooser::apply() {
    LoadOptions options{m_source.request().options.encoding, m_clip->currentText()};
    if (m_versus->isChecked()) {
        options.versus = {m_opponentPath, m_opponentClip->currentText(),
                          static_cast<double>(m_distance->value())};
    }
    m_source.setOptions(options);
}

void ClipChooser::present() {
    const BoxFile& file = m_source.file();
    const Clip* clip = file.clips.playing();
    setVisible(clip != nullptr);
    if (!clip || m_loader.isLoading()) {
        return;
    }
    m_noun->setText(clipNoun(*clip));
    m_clip->setAccessibleName(m_noun->text());
    const std::optional<Opponent>& versus = m_source.request().options.versus;
    listClips(*m_clip, file.clips);
    m_versus->setChecked(versus.has_value());
    m_opponent->setVisible(versus.has_value());
    if (versus) {
        m_opponentPath = versus->path;
        m_file->setText(fontMetrics()
                            .elidedText(QFileInfo(versus->path).completeBaseName(), Qt::ElideRight, 60)
                            .replace(u'&', QStringLiteral("&&")));
        listClips(*m_opponentClip, file.opponentClips);
        if (const QSignalBlocker quiet(m_distance); m_distance->value() != qRound(versus->distance)) {
            m_distance->setValue(qRound(versus->distance));
        }
    }
    m_timing->setText(file.timing ? timingSentence(*file.timing) : QString());
}

} // namespace hitscope
