#include "ui/window/replay/action_chooser.h"

#include "ui/picture/remarks.h"
#include "ui/window/panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace hitscope {
namespace {

void listActions(QComboBox& combo, const std::vector<int>& actions, int current) {
    combo.clear();
    for (const int action : actions) {
        combo.addItem(QString::number(action), action);
    }
    combo.setCurrentIndex(combo.findData(current));
}

} // namespace

ActionChooser::ActionChooser(ReplaySource& source)
    : m_source(source), m_action(new QComboBox), m_versus(new QCheckBox(tr("against"))),
      m_opponent(new QWidget), m_opponentAction(new QComboBox), m_distance(new QSpinBox),
      m_move(plainLabel()) {
    m_action->setObjectName("action");
    m_action->setAccessibleName(tr("Action"));
    m_versus->setObjectName("versus");
    m_versus->setAccessibleName(tr("Against an opponent"));
    m_opponentAction->setObjectName("versus.action");
    m_opponentAction->setAccessibleName(tr("The opponent's action"));
    m_distance->setObjectName("versus.distance");
    m_distance->setAccessibleName(tr("Distance"));
    m_distance->setToolTip(tr("From the one's origin to the other's"));
    m_distance->setRange(-99'999, 99'999);
    m_distance->setValue(60);
    m_move->setObjectName("move.data");
    for (QComboBox* combo : {m_action, m_opponentAction}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(combo, &QComboBox::activated, this, &ActionChooser::apply);
    }
    connect(m_versus, &QCheckBox::clicked, this, [this](bool on) {
        on ? chooseOpponent(m_opponentPath.isEmpty() ? m_source.request().path : m_opponentPath) : apply();
    });
    connect(m_distance, &QSpinBox::valueChanged, this, &ActionChooser::apply);

    auto* opponent = new QHBoxLayout(m_opponent);
    opponent->setContentsMargins({});
    m_file = addToolButton(*opponent, "versus.file", {}, tr("Choose the opponent's file"), [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Choose the opponent's file"), m_opponentPath);
            !path.isEmpty()) {
            chooseOpponent(path);
        }
    });
    opponent->addWidget(m_opponentAction);
    opponent->addWidget(new QLabel(tr("at")));
    opponent->addWidget(m_distance);
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Action")));
    row->addWidget(m_action);
    row->addWidget(m_versus);
    row->addWidget(m_opponent);
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_move);
    connect(&source, &ReplaySource::changed, this, &ActionChooser::present);
    hide();
    QTimer::singleShot(0, this, &ActionChooser::present);
}

void ActionChooser::chooseOpponent(const QString& path) {
    const Result<BoxFile> file = loadBoxFile(path);
    // If it has no actions, loading it as an opponent says why.
    m_source.setOptions(
        {m_source.request().options.encoding, m_source.file().action,
         Opponent{path, file ? file->action.value_or(0) : 0, static_cast<double>(m_distance->value())}});
}

void ActionChooser::apply() {
    LoadOptions options{m_source.request().options.encoding, m_action->currentData().toInt()};
    if (m_versus->isChecked()) {
        options.versus = {m_opponentPath, m_opponentAction->currentData().toInt(),
                          static_cast<double>(m_distance->value())};
    }
    m_source.setOptions(options);
}

void ActionChooser::present() {
    const BoxFile& file = m_source.file();
    setVisible(file.action.has_value());
    if (!file.action || m_source.isLoading()) {
        return;
    }
    const std::optional<Opponent>& versus = m_source.request().options.versus;
    listActions(*m_action, file.actions, *file.action);
    m_versus->setChecked(versus.has_value());
    m_opponent->setVisible(versus.has_value());
    if (versus) {
        m_opponentPath = versus->path;
        m_file->setText(fontMetrics()
                            .elidedText(QFileInfo(versus->path).completeBaseName(), Qt::ElideRight, 60)
                            .replace(u'&', QStringLiteral("&&")));
        listActions(*m_opponentAction, file.opponentActions, versus->action);
        if (const QSignalBlocker quiet(m_distance); m_distance->value() != qRound(versus->distance)) {
            m_distance->setValue(qRound(versus->distance));
        }
    }
    m_move->setText(file.move ? moveSentence(*file.move) : QString());
}

} // namespace hitscope
