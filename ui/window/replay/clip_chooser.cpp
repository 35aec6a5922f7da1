#include "ui/window/replay/clip_chooser.h"

#include "core/formats/translation.h"
#include "ui/text/file_sentences.h"
#include "ui/text/names.h"
#include "ui/window/widgets/panel.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QToolButton>

namespace hitscope {
namespace {

/// A scene's list starts with an entry for no clip. Each other entry has its clip's name as its data.
void listClips(QComboBox& combo, const ClipList& clips, bool offersNone) {
    combo.clear();
    if (offersNone) {
        combo.addItem(Text::tr("none, as saved"));
    }
    for (const Clip& clip : clips.all) {
        combo.addItem(clipTitle(clip), clip.name);
    }
    combo.setCurrentIndex(clips.playing() ? combo.findData(clips.playing()->name) : 0);
    combo.setVisible(!clips.all.empty());
    combo.view()->setMinimumWidth(std::min(combo.view()->sizeHintForColumn(0) + 30, 500));
}

std::optional<QString> clipIn(const QComboBox& combo) {
    return combo.currentData().isValid() ? std::optional(combo.currentData().toString()) : std::nullopt;
}

/// Shows a number without the zeros that end its decimals.
class PlaceSpinBox final : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

} // namespace

ClipChooser::ClipChooser(ReplaySource& source, const Loader& loader)
    : m_source(source), m_loader(loader), m_space(new QComboBox), m_noun(new QLabel), m_clip(new QComboBox),
      m_versus(new QCheckBox), m_opponentClip(new QComboBox), m_timing(plainLabel()) {
    m_space->setObjectName("space");
    m_space->setAccessibleName(Text::tr("Which colliders to show"));
    m_space->setToolTip(m_space->accessibleName());
    m_space->addItems({"2D", "3D"});
    connect(m_space, &QComboBox::activated, this, [this](int index) {
        LoadOptions options = ownOptions();
        options.space = static_cast<Space>(index);
        m_source.setOptions(options);
    });
    m_clip->setObjectName("action");
    m_versus->setObjectName("versus");
    m_versus->setAccessibleName(Text::tr("Against an opponent"));
    m_versus->setToolTip(Text::tr("Add a second file's colliders"));
    m_opponentClip->setObjectName("versus.action");
    m_opponentClip->setAccessibleName(Text::tr("What the opponent plays"));
    m_timing->setObjectName("move.data");
    for (QComboBox* combo : {m_clip, m_opponentClip}) {
        combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        combo->setMinimumWidth(60);
        combo->setMaximumWidth(240);
        connect(combo, &QComboBox::activated, this, &ClipChooser::apply);
    }
    connect(m_versus, &QCheckBox::clicked, this, [this](bool on) {
        // A MUGEN file's usual opponent is the same file. For a Godot scene, the user is asked.
        const QString usual = m_source.file().isAsSaved ? QString() : m_source.request().path;
        const QString path = m_opponentPath.isEmpty() ? usual : m_opponentPath;
        !on ? apply() : path.isEmpty() ? askForOpponent() : chooseOpponent(path);
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_space);
    row->addWidget(m_noun);
    row->addWidget(m_clip, 100);
    row->addWidget(m_versus);
    row->addStretch(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_opponent = makeOpponentRow());
    column->addWidget(m_timing);
    connect(&source, &ReplaySource::changed, this, &ClipChooser::present);
    // After a load that failed or was cancelled, the fields go back to what is on show.
    connect(&loader, &Loader::changed, this, &ClipChooser::present, Qt::QueuedConnection);
    hide();
    QTimer::singleShot(0, this, &ClipChooser::present);
}

QWidget* ClipChooser::makeOpponentRow() {
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    m_file = addToolButton(*row, "versus.file", {}, Text::tr("Choose the opponent's file"),
                           [this] { askForOpponent(); });
    row->addWidget(m_opponentClip, 100);
    row->addWidget(new QLabel(Text::tr("at")));
    for (const Axis axis : allAxes) {
        QDoubleSpinBox* field = m_place[axis] = new PlaceSpinBox;
        field->setObjectName(axis == Axis::X ? QStringLiteral("versus.distance")
                                             : QStringLiteral("versus.") + idOf(axis));
        field->setAccessibleName(Text::tr("The opponent's origin on %1").arg(nameOf(axis)));
        field->setToolTip(field->accessibleName());
        field->setRange(-maxMagnitude, maxMagnitude);

        field->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("-0000")) + 26);
        connect(field, &QDoubleSpinBox::valueChanged, this, &ClipChooser::apply);
        row->addWidget(field);
    }
    row->addStretch(1);
    return widget;
}

void ClipChooser::askForOpponent() {
    const QString start =
        m_opponentPath.isEmpty() ? QFileInfo(m_source.request().path).path() : m_opponentPath;
    const QString path = QFileDialog::getOpenFileName(this, Text::tr("Choose the opponent's file"), start,
                                                      m_source.file().isAsSaved ? "Godot (*.tscn *.escn)"
                                                                                : "MUGEN (*.air *.AIR)");
    path.isEmpty() ? present() : chooseOpponent(path);
}

LoadOptions ClipChooser::ownOptions() const {
    LoadOptions options = m_source.request().options;
    options.clip = clipIn(*m_clip);
    options.versus.reset();
    return options;
}

Vector ClipChooser::place() const {
    return {{m_place[Axis::X]->value(), m_place[Axis::Y]->value(), m_place[Axis::Z]->value()}};
}

void ClipChooser::chooseOpponent(const QString& path) {
    LoadOptions options = ownOptions();
    options.versus = {path, std::nullopt, place()};
    m_source.setOptions(options);
}

void ClipChooser::apply() {
    LoadOptions options = ownOptions();
    if (m_versus->isChecked()) {
        options.versus = {m_opponentPath, clipIn(*m_opponentClip), place()};
    }
    m_source.setOptions(options);
}

void ClipChooser::present() {
    const BoxFile& file = m_source.file();
    setVisible(file.takesOpponent);
    if (!file.takesOpponent || m_loader.isLoading()) {
        return;
    }
    m_space->setVisible(file.hasBothSpaces);
    m_space->setCurrentIndex(static_cast<int>(file.space));
    m_noun->setVisible(!file.clips.all.empty());
    m_noun->setText(file.clips.all.empty() ? QString() : clipNoun(file.clips.all.front()));
    m_clip->setAccessibleName(m_noun->text());
    listClips(*m_clip, file.clips, file.isAsSaved);
    m_timing->setText(file.timing ? timingSentence(*file.timing) : QString());
    m_timing->setVisible(file.timing.has_value());

    const std::optional<Opponent>& versus = m_source.request().options.versus;
    const std::pair subject(m_source.request().path, file.space);
    if (std::exchange(m_subject, subject) != subject) {
        m_opponentPath.clear();
        showPlace({{file.space == Space::Solid ? 2.0 : 60.0, 0, 0}});
    }
    m_versus->setText(file.clips.all.empty() ? Text::tr("Against a second scene") : Text::tr("against"));
    m_versus->setChecked(versus.has_value());
    m_opponent->setVisible(versus.has_value());
    if (versus) {
        m_opponentPath = versus->path;
        m_file->setText(literalLabel(
            fontMetrics().elidedText(QFileInfo(versus->path).completeBaseName(), Qt::ElideRight, 90)));
        listClips(*m_opponentClip, file.opponentClips, file.isAsSaved);
        showPlace(versus->at);
    }
}

void ClipChooser::showPlace(const Vector& at) {
    const BoxFile& file = m_source.file();
    for (const Axis axis : allAxes) {
        QDoubleSpinBox& field = *m_place[axis];
        const QSignalBlocker quiet(field);
        field.setVisible(axis == Axis::X ||
                         (file.isAsSaved && (axis == Axis::Y || file.space == Space::Solid)));
        // Both setters rewrite the text, which the user may be typing, so they are called only for a change.
        if (const int decimals = file.isAsSaved ? 6 : 0; field.decimals() != decimals) {
            field.setDecimals(decimals);
        }
        if (field.value() != at[axis]) {
            field.setValue(at[axis]);
        }
    }
}

} // namespace hitscope
