#include "ui/window/export/export_dialog.h"

#include "core/formats/translation.h"
#include "ui/window/export/export_form.h"
#include "ui/window/widgets/panel.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace hitscope {

ExportDialog::ExportDialog(Session& session, Exporter& exporter, QString path, const FigureOptions& options,
                           QWidget* parent)
    : QDialog(parent), m_session(session), m_exporter(exporter), m_path(std::move(path)), m_options(options),
      m_form(new ExportForm(session, options)), m_preview(new QLabel), m_status(plainLabel()),
      m_command(new QPlainTextEdit) {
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
    connect(m_form, &ExportForm::changed, &m_soon, qOverload<>(&QTimer::start));
    connect(&session.document, &Document::changed, &m_soon, qOverload<>(&QTimer::start));

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_form, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_command, 1, 0, 1, 2);
    grid->addLayout(makeButtons(), 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    resize(1000, 600);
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
        m_exporter.copyImage(shown(), m_options, *this, [this](const Failure& failure) {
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
    const Result<FigureOptions> options = m_form->options();
    if (!options) {
        return options.problem();
    }
    m_options = *options;
    return std::nullopt;
}

ShownScene ExportDialog::shown() const {
    ShownScene scene = ShownScene::of(m_session, m_path);
    scene.panelFiles = m_form->panelFiles();
    return scene;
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
    const PreviewRoom room{QSizeF(m_preview->size()).shrunkBy(QMarginsF() + 8), devicePixelRatioF()};
    m_exporter.preview(shown(), m_options, room, suggestedName(),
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
    showStatus(Text::tr("%1 × %2 pixels").arg(preview->pixels.width()).arg(preview->pixels.height()),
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
        m_form->setFormat(*format);
    }
    m_soon.stop();
    Failure failure = readFields();
    if (!failure && formatOfPath(path) != m_options.format) {
        failure = Problem{Text::tr("the name must end in .%1").arg(idOf(m_options.format)), 0, path};
    }
    if (failure) {
        return showStatus(failure->text(), Tone::False);
    }
    m_exporter.write(shown(), m_options, path, *this, [this](const Result<QString>& written) {
        if (!written) {
            return showStatus(written.problem().text(), Tone::False);
        }
        m_session.messages.announce({Text::tr("Exported %1").arg(*written)});
        accept();
    });
}

} // namespace hitscope

#include "moc_export_dialog.cpp"
