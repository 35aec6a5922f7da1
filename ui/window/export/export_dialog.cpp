#include "ui/window/export/export_dialog.h"

#include "ui/window/export/render_command.h"
#include "ui/window/export/window_painting.h"
#include "ui/window/panel.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

namespace hitscope {

namespace {

struct FieldSpec {
    const char* option;
    QString label;
    /// None for a line of text or a switch.
    QStringList choices{};
    QString hint{};
};

template <class Enum>
QStringList idsOf() {
    return {enumIds<Enum>.begin(), enumIds<Enum>.end()};
}

std::vector<FieldSpec> fieldSpecs(bool ofRecording) {
    QStringList layouts = idsOf<Layout>();
    if (!ofRecording) {
        layouts.removeAll(idOf(Layout::Timeline));
    }
    std::vector<FieldSpec> specs{
        {"format", ExportDialog::tr("&Format"), idsOf<Format>()},
        {"layout", ExportDialog::tr("&Layout"), layouts},
        {"size", ExportDialog::tr("Si&ze"), {}, ExportDialog::tr("e.g. 1600x900")},
        {"scale", ExportDialog::tr("Sc&ale")},
        {"theme", ExportDialog::tr("Th&eme"), idsOf<Scheme>()},
        {"lang", ExportDialog::tr("La&nguage"), idsOf<Language>()},
        {"title", ExportDialog::tr("&Title")},
        {"highlight", ExportDialog::tr("&Highlight"), QStringList{"none"} + idsOf<Axis>()},
        {"view", ExportDialog::tr("&View")},
        {"renderer", ExportDialog::tr("&Renderer"), idsOf<Backend>()},
        {"to", ExportDialog::tr("Move &B to"), {}, ExportDialog::tr("a box, to animate")},
        {"frames", ExportDialog::tr("Fra&mes")},
        {"range", ExportDialog::tr("Ran&ge"), {}, ExportDialog::tr("e.g. 10:40")},
        {"transparent", ExportDialog::tr("Trans&parent background")},
        {"embed", ExportDialog::tr("Embe&d the scene")}};
    const QStringList unused = ofRecording ? QStringList{"to", "frames"} : QStringList{"range"};
    std::erase_if(specs, [&](const FieldSpec& spec) { return unused.contains(spec.option); });
    return specs;
}

} // namespace

Failure copyImage(const Session& session, FigureOptions options) {
    options.format = Format::Png;
    options.to.reset();
    options.range = options.layout == Layout::Timeline ? options.range : std::nullopt;
    const Result<Figure> figure = Figure::plan(session.document.scene(), options, footageOf(session));
    if (!figure) {
        return figure.problem();
    }
    return figure->encode(anyPainting, [](std::size_t /*file*/, const QByteArray& png) {
        auto* data = new QMimeData;
        data->setData(QStringLiteral("image/png"), png);
        data->setImageData(QImage::fromData(png));
        QApplication::clipboard()->setMimeData(data);
        return Failure();
    });
}

ExportDialog::ExportDialog(Session& session, QString path, const FigureOptions& options, QWidget* parent)
    : QDialog(parent), m_session(session), m_document(session.document), m_path(std::move(path)),
      m_options(options), m_preview(new QLabel), m_status(plainLabel()), m_command(new QPlainTextEdit) {
    setWindowTitle(tr("Export figure"));
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setBackgroundRole(QPalette::Mid);
    m_preview->setAutoFillBackground(true);
    m_status->setObjectName("status");
    m_command->setObjectName("command");
    m_command->setAccessibleName(tr("The matching command line"));
    m_command->setReadOnly(true);
    m_command->setTabChangesFocus(true);
    m_command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_command->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_soon.setSingleShot(true);
    m_soon.setInterval(30);
    connect(&m_soon, &QTimer::timeout, this, &ExportDialog::refresh);
    connect(&m_document, &Document::changed, &m_soon, qOverload<>(&QTimer::start));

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
    for (const FieldSpec& spec : fieldSpecs(m_session.replay.frameCount() > 1)) {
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
        connect(button, &QPushButton::clicked, this, [this, button, act] {
            refresh();
            if (button->isEnabled()) {
                act();
            }
        });
        row->addWidget(button);
        m_needFigure << button;
        return button;
    };
    addButton("keep", tr("&Keep in scene"), [this] {
        m_document.edit(tr("keep figure options"), withOptions(m_document.scene(), m_options));
        m_document.setCamera(m_options.camera);
    })->setToolTip(tr("Store these options in the scene, so that rendering its file needs no flags"));
    addButton("copyCommand", tr("&Copy command"), [this] { QApplication::clipboard()->setText(command()); });
    addButton("copyImage", tr("Copy &image"), [this] {
        m_status->setText(copyImage(m_session, m_options).value_or(Problem{tr("Copied.")}).text());
    });
    addButton("save", tr("&Save…"), [this] { chooseFile(); })->setDefault(true);
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    row->addWidget(close);
    return row;
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    m_soon.start();
}

Result<Figure> ExportDialog::planFigure() {
    FigureOptions options;
    options.camera = m_options.camera;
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
        return Problem{tr("an animation needs the format gif or png")};
    }
    m_options = options;
    return Figure::plan(m_document.scene(), options, footageOf(m_session));
}

void ExportDialog::refresh() {
    m_soon.stop();
    const Result<Figure> figure = planFigure();
    const QSizeF room = QSizeF(m_preview->size()).shrunkBy(QMarginsF() + 8);
    const QSizeF size = m_options.designSize();
    const double scale =
        std::min({1.0, room.width() / size.width(), room.height() / size.height()}) * devicePixelRatioF();
    Result<QImage> image = figure ? figure->preview(anyPainting, scale) : figure.problem();
    for (QWidget* widget : std::as_const(m_needFigure)) {
        widget->setEnabled(static_cast<bool>(image));
    }
    setTextColor(*m_status, image ? themeOf(*this).text : themeOf(*this).tone[Tone::False]);
    m_status->setText(
        image ? tr("%1 × %2 pixels").arg(m_options.pixelSize().width()).arg(m_options.pixelSize().height())
              : image.problem().text());
    m_command->setPlainText(image ? command() : QString());
    if (image) {
        image->setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(QPixmap::fromImage(*image));
        m_preview->setAccessibleDescription(figure->altText());
    }
}

QString ExportDialog::suggestedName() const {
    return (m_path.isEmpty() ? QStringLiteral("figure") : QFileInfo(m_path).completeBaseName()) + u'.' +
           idOf(m_options.format);
}

QString ExportDialog::command() const {
    return renderCommandFor(m_session, m_path, m_options, suggestedName());
}

void ExportDialog::chooseFile() {
    const QString suffix = idOf(m_options.format);
    QFileDialog dialog(this, tr("Save figure"), QFileInfo(m_path).dir().filePath(suggestedName()),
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
    const Result<Figure> figure = planFigure();
    Failure failure = figure ? Failure() : figure.problem();
    if (!failure && formatOfPath(path) != m_options.format) {
        failure = Problem{tr("the name must end in .%1").arg(idOf(m_options.format)), 0, path};
    }
    if (!failure) {
        QApplication::setOverrideCursor(Qt::WaitCursor);
        failure = figure->write(anyPainting, path);
        QApplication::restoreOverrideCursor();
    }
    if (failure) {
        setTextColor(*m_status, themeOf(*this).tone[Tone::False]);
        m_status->setText(failure->text());
    } else {
        m_document.announce({tr("Exported %1").arg(figure->pathOf(0, path))});
        accept();
    }
}

} // namespace hitscope
