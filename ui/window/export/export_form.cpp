#include "ui/window/export/export_form.h"

#include "core/formats/translation.h"
#include "ui/text/card_text.h"
#include "ui/text/names.h"
#include "ui/window/widgets/panel.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace hitscope {

namespace {

/// The entries of a drop-down list. Each is a flag's value and the title that is shown for it.
using FlagChoices = std::vector<std::pair<QString, QString>>;

/// Takes a title for each enumerator, in their order.
template <class Enum, class... Titles>
FlagChoices titledChoices(const Titles&... titles) {
    static_assert(sizeof...(titles) == enumIds<Enum>.size());
    FlagChoices choices;
    (choices.emplace_back(enumIds<Enum>[choices.size()], titles), ...);
    return choices;
}

FlagChoices highlightsOf(const Verdict& verdict) {
    FlagChoices highlights{{"none", Text::tr("None")}};
    for (const TermId id : allOf<TermId>()) {
        if (cardText(verdict, id, Digits::All)) {
            highlights.emplace_back(idOf(id), nameOf(id));
        }
    }
    return highlights;
}

QString titleOf(PicturePart part) {
    return EnumArray<PicturePart, QString, PictureParts().size()>{
        {Text::tr("Grid"), Text::tr("Ticks"), Text::tr("Rails"), Text::tr("Drop lines"), Text::tr("Centres"),
         Text::tr("Bounding boxes"), Text::tr("Overlap"), Text::tr("Gap"), Text::tr("Paths"),
         Text::tr("Other boxes"), Text::tr("Images"), Text::tr("Names"), Text::tr("Letters A and B"),
         Text::tr("Notes"), Text::tr("Pills"), Text::tr("Clauses"), Text::tr("Verdict"),
         Text::tr("Sentence")}}[part];
}

/// Adds a swatch that shows the field's colour, or the usual one, and opens a dialog to choose another.
void addColorChooser(QLineEdit& line, const QColor& usual) {
    QAction* choose = line.addAction(QIcon(), QLineEdit::TrailingPosition);
    const auto showColor = [choose, usual](const QString& text) {
        QPixmap swatch(16, 16);
        swatch.fill(QColor::isValidColorName(text) ? QColor::fromString(text) : usual);
        choose->setIcon(swatch);
    };
    showColor(line.text());
    QObject::connect(&line, &QLineEdit::textChanged, choose, showColor);
    choose->setToolTip(Text::tr("Choose a colour"));
    QObject::connect(choose, &QAction::triggered, &line, [&line] {
        if (const QColor color = QColorDialog::getColor(QColor::fromString(line.text()), &line);
            color.isValid()) {
            line.setText(color.name());
        }
    });
}

} // namespace

struct ExportForm::Field {
    const char* option;
    QString label;
    /// This is empty for a text field or a check box.
    FlagChoices choices{};
    /// A text field that has a hint is empty while its option is unset.
    QString hint{};
};

ExportForm::ExportForm(const Session& session, const FigureOptions& options)
    : m_given(options), m_usuallyHasCenters(usuallyHasCenters(session.document.report().verdict)),
      m_panels(new QListWidget) {
    setObjectName("export.pages");
    setUsesScrollButtons(false);
    const bool ofRecording = session.replay.frameCount() > 1;
    FlagChoices layouts =
        titledChoices<Layout>(Text::tr("View and cards"), Text::tr("View alone"), Text::tr("Cards alone"),
                              Text::tr("Front, top and side"), Text::tr("Whole window"), Text::tr("Timeline"),
                              Text::tr("One axis alone"));
    if (!ofRecording) {
        layouts.erase(layouts.begin() + static_cast<int>(Layout::Timeline));
    }
    addPage(Text::tr("Figure"),
            {{"format", Text::tr("&Format"),
              titledChoices<Format>("SVG", "PNG", "PDF", "GIF", Text::tr("Web page"))},
             {"layout", Text::tr("&Layout"), layouts},
             {"size", Text::tr("Si&ze"), {}, Text::tr("e.g. 1600x900")},
             {"scale", Text::tr("Sc&ale")},
             {"title", Text::tr("&Title")},
             {"highlight", Text::tr("&Highlight"), highlightsOf(session.document.report().verdict)},
             {"view", Text::tr("&View")},
             {"embed", Text::tr("Embe&d the scene")}});
    const FlagChoices notations =
        titledChoices<Labels>(Text::tr("Numbers"), "A.minX, A.maxX", "x₀, x₀ + w₀", Text::tr("None"));
    addPartBoxes(*addPage(Text::tr("Parts"), {{"labels", Text::tr("&Labels"), notations}}));
    const FlagChoices themes = titledChoices<FigureScheme>(
        Text::tr("Light"), Text::tr("Dark"), Text::tr("Greyscale for print"), Text::tr("Follow the reader"));
    addPage(Text::tr("Style"),
            {{"theme", Text::tr("Th&eme"), themes},
             {"color-a", Text::tr("Colour of &A"), {}, Text::tr("e.g. teal")},
             {"color-b", Text::tr("Colour of &B"), {}, Text::tr("e.g. #d98200")},
             {"font", Text::tr("&Font"), {}, QStringLiteral("DejaVu Sans")},
             {"lang", Text::tr("La&nguage"), titledChoices<Language>("English", "日本語")},
             {"renderer", Text::tr("&Renderer"), titledChoices<Backend>("QPainter", "Qt3D")},
             {"transparent", Text::tr("Trans&parent background")}});
    const Field rate{"fps", Text::tr("Frames a s&econd")};
    addPage(Text::tr("Motion"),
            ofRecording
                ? std::vector<Field>{{"range", Text::tr("Ran&ge"), {}, Text::tr("e.g. 10:40")}, rate}
                : std::vector<Field>{{"to", Text::tr("Move &B to"), {}, Text::tr("a box, to animate")},
                                     {"turn", Text::tr("&Turn B by"), {}, Text::tr("degrees")},
                                     {"orbit", Text::tr("&Orbit by"), {}, Text::tr("degrees")},
                                     {"frames", Text::tr("Fra&mes")},
                                     rate,
                                     {"smooth", Text::tr("Move between &whole numbers")}});
    addPanelList(
        *addPage(Text::tr("Panels"), {{"columns", Text::tr("Col&umns"), {}, Text::tr("automatic")}}));
    for (const Role role : bothRoles) {
        addColorChooser(*findChild<QLineEdit*>(QStringLiteral("export.color-") + idOf(role)),
                        Theme::of(Scheme::Light, {}).box[role]);
    }
    auto* fonts = new QCompleter(QFontDatabase::families(), this);
    fonts->setCaseSensitivity(Qt::CaseInsensitive);
    fonts->setFilterMode(Qt::MatchContains);
    findChild<QLineEdit*>("export.font")->setCompleter(fonts);
}

QFormLayout* ExportForm::addPage(const QString& title, const std::vector<Field>& fields) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    for (const Field& field : fields) {
        QWidget* editor = makeEditor(field);
        qobject_cast<QCheckBox*>(editor) ? form->addRow(editor) : form->addRow(field.label, editor);
    }
    addTab(page, title);
    return form;
}

QWidget* ExportForm::makeEditor(const Field& field) {
    const FigureOption& option =
        *std::ranges::find(figureOptions(), QString(field.option), &FigureOption::name);
    const QString text = option.get(m_given);
    QWidget* editor = nullptr;
    if (option.isSwitch()) {
        auto* box = new QCheckBox(field.label);
        box->setChecked(text == u"true");
        connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
        m_fields.emplace_back(&option, [box] { return QString(box->isChecked() ? "true" : "false"); });
        editor = box;
    } else if (!field.choices.empty()) {
        auto* combo = new QComboBox;
        for (const auto& [value, title] : field.choices) {
            combo->addItem(title, value);
        }
        combo->setCurrentIndex(std::max(combo->findData(text), 0));
        connect(combo, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
        m_fields.emplace_back(&option, [combo] { return combo->currentData().toString(); });
        editor = combo;
    } else {
        const bool isUnset = field.option == QLatin1String("size") ? !m_given.size : text == option.get({});
        auto* line = new QLineEdit(isUnset && !field.hint.isEmpty() ? QString() : text);
        line->setPlaceholderText(field.hint);
        connect(line, &QLineEdit::textChanged, this, &ExportForm::changed);
        m_fields.emplace_back(&option, [line] { return line->text(); });
        editor = line;
    }
    editor->setObjectName(QStringLiteral("export.") + option.name);
    editor->setToolTip(option.isSwitch() ? QString() : option.help);
    return editor;
}

void ExportForm::addPartBoxes(QFormLayout& page) {
    constexpr int rows = (PictureParts().size() + 1) / 2;
    auto* grid = new QGridLayout;
    for (const PicturePart part : allOf<PicturePart>()) {
        QCheckBox* box = m_partBoxes.emplace_back(new QCheckBox(titleOf(part)));
        box->setObjectName(QStringLiteral("export.part.") + idOf(part));
        connect(box, &QCheckBox::clicked, this, [this, part](bool isShown) {
            part == PicturePart::Centers ? m_given.style.choose(part, isShown, m_usuallyHasCenters)
                                         : m_given.style.choose(part, isShown);
            showParts();
            Q_EMIT changed();
        });
        grid->addWidget(box, static_cast<int>(part) % rows, static_cast<int>(part) / rows);
    }
    page.addRow(grid);
    showParts();
}

/// Hiding the rails hides more than one part, so every box is brought up to date.
void ExportForm::showParts() {
    for (const PicturePart part : allOf<PicturePart>()) {
        m_partBoxes[static_cast<std::size_t>(part)]->setChecked(
            part == PicturePart::Centers ? m_given.style.shows(part, m_usuallyHasCenters)
                                         : m_given.style.shows(part));
    }
}

void ExportForm::addPanelList(QFormLayout& page) {
    QLabel* hint = plainLabel(
        Text::tr("These scenes stand beside this one, at the same scale and each with its own title."));
    m_panels->setObjectName("export.panels");
    m_panels->setAccessibleName(Text::tr("Panels"));
    m_panels->setTextElideMode(Qt::ElideLeft);
    m_panels->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_panels->model(), &QAbstractItemModel::rowsInserted, this, &ExportForm::changed);
    connect(m_panels->model(), &QAbstractItemModel::rowsRemoved, this, &ExportForm::changed);
    auto* add = new QPushButton(Text::tr("&Add…"));
    connect(add, &QPushButton::clicked, this, [this] {
        m_panels->addItems(QFileDialog::getOpenFileNames(this, Text::tr("Add panels"), {},
                                                         Text::tr("Scenes and figures") +
                                                             " (*.hitscope *.svg *.png *.pdf *.gif *.html)"));
    });
    auto* remove = new QPushButton(Text::tr("&Remove"));
    connect(remove, &QPushButton::clicked, this, [this] {
        delete m_panels->takeItem(m_panels->currentItem() ? m_panels->currentRow() : m_panels->count() - 1);
    });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    page.insertRow(0, hint);
    page.insertRow(1, m_panels);
    page.insertRow(2, buttons);
}

Result<FigureOptions> ExportForm::options() const {
    FigureOptions options;
    options.camera = m_given.camera;
    options.style = m_given.style;
    options.heading = m_given.heading;
    options.totalSize = m_given.totalSize;
    for (const auto& [option, read] : m_fields) {
        try {
            if (!read().isEmpty()) {
                option->set(options, read());
            }
        } catch (const Problem& problem) {
            return problem.at(option->name);
        }
    }
    if (options.hasMotion() && !options.canAnimate(1 + static_cast<std::size_t>(m_panels->count()))) {
        return Problem{m_panels->count() > 0 ? Text::tr("panels are stills")
                                             : Text::tr("an animation needs the format gif, html or png")};
    }
    if (!options.themeSuitsFormat()) {
        return Problem{Text::tr("the theme auto needs the format svg or html")};
    }
    // Options that have no effect stay out of the figure, and out of a command line that would refuse them.
    const FigureOptions usual;
    options.frames = options.hasMotion() ? options.frames : usual.frames;
    options.smooth = options.smooth && options.hasMotion();
    options.framesPerSecond = options.holdsFrames() ? options.framesPerSecond : usual.framesPerSecond;
    options.columns = m_panels->count() > 0 ? options.columns : m_given.columns;
    return options;
}

void ExportForm::setFormat(Format format) {
    auto* combo = findChild<QComboBox*>("export.format");
    combo->setCurrentIndex(combo->findData(QString(idOf(format))));
}

QStringList ExportForm::panelFiles() const {
    QStringList files;
    for (int row = 0; row < m_panels->count(); ++row) {
        files << m_panels->item(row)->text();
    }
    return files;
}

} // namespace hitscope

#include "moc_export_form.cpp"
