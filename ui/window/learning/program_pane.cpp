#include "ui/window/learning/program_pane.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"
#include "ui/window/learning/code_editor.h"
#include "ui/window/widgets/dialogs.h"
#include "ui/window/widgets/panel.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStandardPaths>

namespace hitscope {

namespace {

struct Starter {
    const char* file;
    QString title;
    /// The lines that go before the file's code.
    QString comment;
    Shape shape = Shape::Box;

    QString source() const {
        return comment + "\n\n" + *readFile(QStringLiteral(":/lessons/starters/%1.js").arg(file));
    }
};

std::vector<Starter> starters() {
    return {{"x-only", Text::tr("&x only"),
             Text::tr("// This runs on every frame. g.ballX, g.ballY,\n"
                      "// g.playerX and g.playerY are centres. The ball\n"
                      "// is 32x32, the character 32x64. It looks at x\n"
                      "// alone. Start it, see where it goes wrong, then\n"
                      "// add y.")},
            {"absolute", Text::tr("&Absolute values"),
             Text::tr("// On each axis, the centres must be closer than\n"
                      "// the two half-sizes together.")},
            {"squares", Text::tr("&Squares"),
             Text::tr("// Squaring drops the sign, as Math.abs does.\n"
                      "// Square the other side too, and no root is\n"
                      "// needed.")},
            {"circles", Text::tr("&Circles"),
             Text::tr("// As circles, the ball has radius 16 and the\n"
                      "// character 24. The squares are added up, in\n"
                      "// place of an AND."),
             Shape::Sphere},
            {"function", Text::tr("&hit(a, b) for any boxes"),
             Text::tr("// A test for any two boxes. Each has a corner x,\n"
                      "// y, z and a size w, h, d. Names such as width,\n"
                      "// left, top, min, max and center work too. This\n"
                      "// one has x. Add y, and z if you like, and then\n"
                      "// press \"Check my test\".")}};
}

QString programPath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/playground.js";
}

QByteArray storedProgram() {
    const Result<QByteArray> bytes = readFile(programPath());
    return bytes ? *bytes : QByteArray();
}

} // namespace

ProgramPane::ProgramPane() : m_editor(new CodeEditor), m_report(plainLabel()), m_stored(storedProgram()) {
    m_editor->setObjectName("code");
    m_editor->setAccessibleName(Text::tr("Your program"));
    m_editor->setPlainText(m_stored.isEmpty() ? starters().front().source() : QString(toPlainUtf8(m_stored)));
    m_report->setObjectName("report");
    m_report->setAlignment(Qt::AlignTop);
    m_report->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_report->setMinimumSize(1, 5 * fontMetrics().lineSpacing());
    m_saveSoon.setSingleShot(true);
    m_saveSoon.setInterval(250);
    connect(&m_saveSoon, &QTimer::timeout, this, &ProgramPane::save);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        m_unsaved = true;
        if (!m_saveSoon.isActive()) {
            m_saveSoon.start();
        }
        Q_EMIT edited();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(makeButtons());
    column->addWidget(m_editor, 1);
    column->addWidget(m_report);
}

ProgramPane::~ProgramPane() {
    save();
}

QLayout* ProgramPane::makeButtons() {
    auto* choose = new QPushButton(Text::tr("Start&ers"));
    choose->setMenu(new QMenu(choose));
    for (const Starter& starter : starters()) {
        choose->menu()
            ->addAction(
                starter.title, this,
                [this, starter] {
                    const bool own = !source().trimmed().isEmpty() &&
                                     std::ranges::count(starters(), source(), &Starter::source) == 0;
                    if (!own ||
                        ask(*this,
                            Text::tr(
                                "Replace your program with this starter? Undo in the editor brings it back."),
                            {Text::tr("&Replace"), Text::tr("&Cancel")}) == 0) {
                        m_editor->replaceAll(starter.source());
                        report({}, Tone::Neutral);
                        Q_EMIT starterChosen(starter.shape);
                    }
                })
            ->setObjectName(QStringLiteral("starter.") + starter.file);
    }
    auto* check = new QPushButton(Text::tr("&Check my test"));
    check->setObjectName("check");
    connect(check, &QPushButton::clicked, this, &ProgramPane::checkWanted);
    auto* row = new QHBoxLayout;
    row->addWidget(choose);
    row->addStretch();
    row->addWidget(check);
    return row;
}

QString ProgramPane::source() const {
    return m_editor->toPlainText();
}

void ProgramPane::save() {
    if (!m_unsaved) {
        return;
    }
    QFileInfo(programPath()).dir().mkpath(".");
    if (const QByteArray found = storedProgram(); found != m_stored && !found.isEmpty()) {
        const QString aside =
            programPath().chopped(3) + QStringLiteral("-%1.js").arg(qChecksum(found), 4, 16, QChar(u'0'));
        report(writeFile(aside, found)
                   .value_or(Problem{
                       Text::tr("The stored program was changed elsewhere. That version is kept as %1.")
                           .arg(aside)})
                   .text(),
               Tone::Warning);
    }
    if (const Failure failure = writeFile(programPath(), source().toUtf8())) {
        report(Text::tr("Your program would not survive a restart: %1").arg(failure->text()), Tone::False);
    } else {
        m_unsaved = false;
        m_stored = source().toUtf8();
    }
}

void ProgramPane::report(const QString& text, Tone tone) {
    m_report->setText(text);
    setTextColor(*m_report, tone == Tone::Neutral ? themeOf(*this).text : themeOf(*this).tone[tone]);
}

void ProgramPane::report(const Problem& problem) {
    report("✗ " + problem.text(), Tone::False);
    m_editor->markLine(problem.line);
}

} // namespace hitscope

#include "moc_program_pane.cpp"
