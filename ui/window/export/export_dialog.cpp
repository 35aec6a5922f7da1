#include "ui/window/export/export_dialog.h"

#include "core/formats/translation.h"
#include "ui/text/card_text.h"
#include "ui/window/widgets/panel.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace hitscope {

namespace {

struct FieldSpec {
    const char* option;
    QString label;
    /// This is empty for a text field or a check box.
    QStringList choices{};
    QString hint{};
};

template <class Enum>
QStringList idsOf() {
    return {enumIds<Enum>.begin(), enumIds<Enum>.end()};
}

std::vector<FieldSpec> fieldSpecs(const Session& session) {
    const bool ofRecording = session.replay.frameCount() > 1;
    QStringList highlights{"none"};
    for (const TermId id : allOf<TermId>()) {
        if (cardText(session.document.report().verdict, id, Digits::All)) {
            highlights << idOf(id);
        }
    }
    QStringList layouts = idsOf<Layout>();
    if (!ofRecording) {
        layouts.removeAll(idOf(Layout::Timeline));
    }
    std::vector<FieldSpec> specs{{"format", Text::tr("&Format"), idsOf<Format>()},
                                 {"layout", Text::tr("&Layout"), layouts},
                                 {"size", Text::tr("Si&ze"), {}, Text::tr("e.g. 1600x900")},
                                 {"scale", Text::tr("Sc&ale")},
                                 {"theme", Text::tr("Th&eme"), idsOf<Scheme>()},
                                 {"lang", Text::tr("La&nguage"), idsOf<Language>()},
                                 {"title", Text::tr("&Title")},
                                 {"highlight", Text::tr("&Highlight"), highlights},
                                 {"view", Text::tr("&View")},
                                 {"renderer", Text::tr("&Renderer"), idsOf<Backend>()},
                                 {"to", Text::tr("Move &B to"), {}, Text::tr("a box, to animate")},
                                 {"frames", Text::tr("Fra&mes")},
                                 {"range", Text::tr("Ran&ge"), {}, Text::tr("e.g. 10:40")},
                                 {"transparent", Text::tr("Trans&parent background")},
                                 {"embed", Text::tr("Embe&d the scene")}};
    const QStringList unused = ofRecording ? QStringList{"to", "frames"} : QStringList{"range"};
    std::erase_if(specs, [&](const FieldSpec& spec) { return unused.contains(spec.option); });
    return specs;
}

} // namespace

ExportDialog::ExportDialog(Session& session, Exporter& exporter, QString path, const FigureOptions& options,
                           QWidget* parent)
    : QDialog(parent), m_session(session), m_exporter(exporter), m_path(std::move(path)), m_options(options),
      m_preview(new QLabel), m_status(plainLabel()), m_command(new QPlainTextEdit) {
    setWindowTitle(Text::tr("Export figure"));
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(Text::tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setBackgroundRole(QPalette::Mid);
    m_preview->setAutoFillBackground(true);
    m_status->setObjectName("status");
    m_command->setObjectName("command");
    m_command->setAccessibleName(Text::tr("The matching command line"));
    m_command->setReadOnly(true);
    m_command->setTabChangesFocus(true);
    m_command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_command->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_soon.setSingleShot(true);
    m_soon.setInterval(30);
    connect(&m_soon, &QTimer::timeout, this, &ExportDialog::refresh);
    connect(&session.document, &Document::changed, &m_soon, qOverload<>(&QTimer::start));

    auto* grid = new QGridLayout(this);
    grid->addLayout(makeForm(), 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_command, 1, 0, 1, 2);
    grid->addLayout(makeButtons(), 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    resize(1000, 600);
}

QFormLayout* ExportDialog::makeForm() {
    auto* form = new QFormLayout;
    const auto soon = [this] { m_soon.start(); };
    for (const FieldSpec& spec : fieldSpecs(m_session)) {
        const FigureOption& option =
            *std::ranges::find(figureOptions(), QString(spec.option), &FigureOption::name);
        const QString text = option.get(m_options);
        QWidget* widget = nullptr;
        if (option.isSwitch()) {
            auto* box = new QCheckBox(spec.label);
            box->setChecked(text == u"true");
            connect(box, &QCheckBox::toggled, this, soon);
            m_fields.emplace_back(&option, [box] { return QString(box->isChecked() ? "true" : "false"); });
            widget = box;
        } else if (!spec.choices.empty()) {
            auto* combo = new QComboBox;
            combo->addItems(spec.choices);
            combo->setCurrentText(text);
            connect(combo, &QComboBox::currentIndexChanged, this, soon);
            m_fields.emplace_back(&option, [combo] { return combo->currentText(); });
            widget = combo;
        } else {
            // An empty field means the default.
            const bool open = (spec.option == QLatin1String("size") && !m_options.size) ||
                              (spec.option == QLatin1String("to") && !m_options.to) ||
                              (spec.option == QLatin1String("range") && !m_options.range);
            auto* line = new QLineEdit(open ? QString() : text);
            line->setPlaceholderText(spec.hint);
            connect(line, &QLineEdit::textChanged, this, soon);
            m_fields.emplace_back(&option, [line] { return line->text(); });
            widget = line;
        }
        widget->setObjectName(QStringLiteral("export.") + option.name);
        widget->setToolTip(option.isSwitch() ? QString() : option.help);
        option.isSwitch() ? form->addRow(widget) : form->addRow(spec.label, widget);
    }
    return form;
}

QLayout* ExportDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    const auto addButton = [&](const char* name, const QString& text, auto act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, [this, act] {
            if (!m_exporter.isExporting() && catchUp()) {
                act();
            }
        });
        row->addWidget(button);
        m_needFigure << button;
        return button;
    };
    addButton("keep", Text::tr("&Keep in scene"), [this] {
        m_session.document.edit(Text::tr("keep figure options"),
                                withOptions(m_session.document.scene(), m_options));
        m_session.view.setCamera(m_options.camera);
    })->setToolTip(Text::tr("Store these options in the scene, so that rendering its file needs no flags"));
    addButton("copyCommand", Text::tr("&Copy command"),
              [this] { QApplication::clipboard()->setText(m_command->toPlainText()); });
    addButton("copyImage", Text::tr("Copy &image"), [this] {
        m_exporter.copyImage(ShownScene::of(m_session, m_path), m_options, *this,
                             [this](const Failure& failure) {
                                 showStatus(failure ? failure->text() : Text::tr("Copied."),
                                            failure ? Tone::False : Tone::Neutral);
                             });
    });
    addButton("save", Text::tr("&Save…"), [this] { chooseFile(); })->setDefault(true);
    auto* close = new QPushButton(Text::tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    row->addWidget(close);
    return row;
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    m_soon.start();
}

Failure ExportDialog::readFields() {
    FigureOptions options;
    options.camera = m_options.camera;
    options.showsImages = m_options.showsImages;
    for (const auto& [option, read] : m_fields) {
        try {
            if (!read().isEmpty()) {
                option->set(options, read());
            }
        } catch (const Problem& problem) {
            return problem.at(option->name);
        }
    }
    if (options.to && !options.canAnimate()) {
        return Problem{Text::tr("an animation needs the format gif or png")};
    }
    m_options = options;
    return std::nullopt;
}

void ExportDialog::refresh() {
    m_soon.stop();
    if (m_exporter.isExporting()) {
        return m_soon.start();
    }
    if (const Failure failure = readFields()) {
        m_exporter.cancel();
        return showPreview(*failure);
    }
    const QSizeF room = QSizeF(m_preview->size()).shrunkBy(QMarginsF() + 8);
    const QSizeF size = m_options.designSize();
    const double scale =
        std::min({1.0, room.width() / size.width(), room.height() / size.height()}) * devicePixelRatioF();
    m_exporter.preview(ShownScene::of(m_session, m_path), m_options, scale, suggestedName(),
                       [this](const Result<FigurePreview>& preview) { showPreview(preview); });
}

void ExportDialog::showPreview(const Result<FigurePreview>& preview) {
    m_hasFigure = static_cast<bool>(preview);
    for (QWidget* widget : std::as_const(m_needFigure)) {
        widget->setEnabled(m_hasFigure);
    }
    m_command->setPlainText(preview ? preview->command : QString());
    if (!preview) {
        return showStatus(preview.problem().text(), Tone::False);
    }
    showStatus(
        Text::tr("%1 × %2 pixels").arg(m_options.pixelSize().width()).arg(m_options.pixelSize().height()),
        Tone::Neutral);
    QPixmap pixmap = QPixmap::fromImage(preview->image);
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(pixmap);
    m_preview->setAccessibleDescription(preview->altText);
}

void ExportDialog::showStatus(const QString& text, Tone tone) {
    setTextColor(*m_status, tone == Tone::Neutral ? themeOf(*this).text : themeOf(*this).tone[tone]);
    m_status->setText(text);
}

bool ExportDialog::catchUp() {
    if (m_soon.isActive()) {
        refresh();
    }
    m_exporter.finishPreview();
    return m_hasFigure;
}

bool ExportDialog::isBusy() const {
    return m_soon.isActive() || m_exporter.isPreviewing() || m_exporter.isExporting();
}

void ExportDialog::done(int result) {
    m_soon.stop();
    m_session.document.disconnect(&m_soon);
    m_exporter.cancel();
    QDialog::done(result);
}

QString ExportDialog::suggestedName() const {
    return (m_path.isEmpty() ? QStringLiteral("figure") : QFileInfo(m_path).completeBaseName()) + u'.' +
           idOf(m_options.format);
}

void ExportDialog::chooseFile() {
    const QString suffix = idOf(m_options.format);
    QFileDialog dialog(this, Text::tr("Save figure"), QFileInfo(m_path).dir().filePath(suggestedName()),
                       QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() == QDialog::Accepted) {
        saveAs(dialog.selectedFiles().front());
    }
}

void ExportDialog::saveAs(const QString& path) {
    if (const auto format = formatOfPath(path)) {
        findChild<QComboBox*>("export.format")->setCurrentText(idOf(*format));
    }
    m_soon.stop();
    Failure failure = readFields();
    if (!failure && formatOfPath(path) != m_options.format) {
        failure = Problem{Text::tr("the name must end in .%1").arg(idOf(m_options.format)), 0, path};
    }
    if (failure) {
        return showStatus(failure->text(), Tone::False);
    }
    m_exporter.write(ShownScene::of(m_session, m_path), m_options, path, *this,
                     [this](const Result<QString>& written) {
                         if (!written) {
                             return showStatus(written.problem().text(), Tone::False);
                         }
                         m_session.messages.announce({Text::tr("Exported %1").arg(*written)});
                         accept();
                     });
}

} // namespace hitscope

#include "moc_export_dialog.cpp"
