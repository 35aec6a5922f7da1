#include "ui/window/learning/lesson_panel.h"

#include "core/formats/translation.h"
#include "ui/lessons/progress.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>

namespace hitscope {

namespace {

/// Under a font sized in pixels, Qt's Markdown has no paragraph spacing and its code blocks do not grow for a
/// projector. This function sets both.
void styleForReading(QTextDocument& text, int pixels) {
    const auto isCode = [](const QTextBlock& block) {
        return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    QFont codeFont(QStringLiteral("monospace"));
    codeFont.setStyleHint(QFont::TypeWriter);
    codeFont.setPixelSize(pixels);
    QTextCharFormat code;
    code.setFont(codeFont);
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(0);
        format.setBottomMargin(isCode(block) && isCode(block.next()) ? 0 : 0.7 * pixels);
        if (isCode(block)) {
            format.setLeftMargin(0.7 * pixels);
            cursor.setCharFormat(code);
        }
        cursor.setBlockFormat(format);
    }
}

} // namespace

LessonPanel::LessonPanel(Workspace& workspace)
    : Panel(workspace), m_heading(plainLabel()), m_text(new QTextBrowser), m_wrongTest(plainLabel()),
      m_feedback(plainLabel()) {
    setObjectName("lesson");
    setAccessibleName(Text::tr("Lesson"));
    m_heading->setObjectName("lesson.heading");
    m_text->setObjectName("lesson.text");
    m_wrongTest->setObjectName("lesson.bug");
    m_feedback->setObjectName("lesson.feedback");
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(0);
    connect(m_text, &QTextBrowser::anchorClicked, this, [](const QUrl& url) {
        if (url.scheme() == u"https" || url.scheme() == u"http") {
            QDesktopServices::openUrl(url);
        }
    });
    QFont bold;
    bold.setBold(true);
    m_feedback->setFont(bold);
    m_wrongTest->setFont(bold);

    auto* close = new QToolButton;
    close->setObjectName("lesson.leave");
    close->setText(Text::tr("Leave"));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &LessonPanel::stop);
    connect(&document(), &Document::purposeChanged, this, &LessonPanel::leave);
    auto* head = new QHBoxLayout;
    head->addWidget(m_heading, 1);
    head->addWidget(close);

    auto* question = new QHBoxLayout;
    question->addWidget(m_feedback, 1);
    m_guessHit = addButton(*question, "lesson.hit", Text::tr("Hit"), [this] { reveal(true); });
    m_guessMiss = addButton(*question, "lesson.miss", Text::tr("No hit"), [this] { reveal(false); });
    m_showMe = addButton(*question, "lesson.show", Text::tr("Show me"), [this] { showSolution(); });
    auto* way = new QHBoxLayout;
    m_back = addButton(*way, "lesson.back", Text::tr("Back"), [this] { back(); });
    addButton(*way, "lesson.again", Text::tr("Reset"), [this] { showStep(m_index); });
    m_next = addButton(*way, "lesson.next", {}, [this] { next(); });
    m_back->setToolTip(Text::tr("Alt+Left"));
    m_next->setToolTip(Text::tr("Alt+Right"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 12, 12);
    column->addLayout(head);
    column->addWidget(m_text, 1);
    column->addWidget(m_wrongTest);
    column->addLayout(question);
    column->addLayout(way);
    hide();
}

QPushButton* LessonPanel::addButton(QLayout& row, const char* name, const QString& text,
                                    const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, act);
    row.addWidget(button);
    return button;
}

void LessonPanel::start(const Lesson& lesson) {
    if (!m_lesson) {
        m_before = viewState().sceneInView();
    }
    m_index = 0;
    m_lesson = lesson;
    m_text->setSearchPaths({QFileInfo(lesson.id).path()});
    show();
    focusNext();
    showStep(Progress(lesson).step());
}

void LessonPanel::focusNext() {
    m_next->setFocus();
}

std::optional<Lesson> LessonPanel::stop() {
    const std::optional<Lesson> running = m_lesson;
    if (running) {
        document().reset(m_before);
    }
    return running;
}

void LessonPanel::leave() {
    if (document().purpose() != Document::Purpose::Scratch && std::exchange(m_lesson, std::nullopt)) {
        hide();
        viewState().setHighlight(std::nullopt);
        Q_EMIT stepChanged();
    }
}

void LessonPanel::showStep(std::size_t index) {
    m_index = index;
    m_guessedRight.reset();
    Progress(*m_lesson).setStep(index);
    Scene scene = step()->scene;
    scene.disclosure = step()->asksPrediction ? Disclosure::Hidden : Disclosure::Shown;
    document().reset(std::move(scene), Document::Purpose::Scratch);
    viewState().setHighlight(step()->highlight);
    viewState().select(step()->task.empty() ? std::nullopt : std::optional(Role::B));
    m_solvedOnce = false;
    refresh();
    m_text->verticalScrollBar()->setValue(0);
    Q_EMIT stepChanged();
}

void LessonPanel::back() {
    if (m_lesson && m_index > 0) {
        showStep(m_index - 1);
    }
}

void LessonPanel::next() {
    if (m_index + 1 < m_lesson->steps.size()) {
        return showStep(m_index + 1);
    }
    Progress(*m_lesson).finish();
    const auto current = std::ranges::find(course(), m_lesson->id, &Lesson::id);
    if (current != course().end() && current + 1 != course().end()) {
        return start(*(current + 1));
    }
    document().reset(m_before);
    if (current != course().end()) {
        Q_EMIT courseFinished();
    }
}

void LessonPanel::revealOrNext() {
    if (!m_lesson) {
        return;
    }
    if (document().isAnswerHidden()) {
        return reveal(std::nullopt);
    }
    step()->solution && !m_solvedOnce ? showSolution() : next();
}

void LessonPanel::reveal(std::optional<bool> guess) {
    m_next->setFocus();
    document().reveal();
    if (guess) {
        m_guessedRight = *guess == document().report().verdict.hit();
        refresh();
    }
}

void LessonPanel::showSolution() {
    m_next->setFocus();
    document().edit(Text::tr("show the solution"), step()->solved());
}

bool LessonPanel::isAnswered() const {
    return step()->task.empty() ? !document().isAnswerHidden() : m_solvedOnce;
}

void LessonPanel::refresh() {
    if (!m_lesson) {
        return;
    }
    const Theme theme = themeOf(*this);
    m_solvedOnce = m_solvedOnce || step()->isSolvedBy(document().scene());
    m_heading->setText(
        Text::tr("%1 · %2 of %3")
            .arg(m_lesson->title, QString::number(m_index + 1), QString::number(m_lesson->steps.size())));
    setTextColor(*m_heading, theme.muted);
    QFont reading;
    reading.setPixelSize(qRound(fontInfo().pixelSize() * (window()->height() < 700 ? 1.08 : 1.15)));
    if (m_text->font().pixelSize() != reading.pixelSize()) {
        m_text->setFont(reading);
        m_markdown.clear();
    }
    const bool answered = isAnswered() && !step()->answer.isEmpty();
    showText("### " + step()->title + "\n\n" + step()->text +
             (answered ? "\n\n---\n\n" + step()->answer : QString()));
    showFeedback(theme);
    m_back->setEnabled(m_index > 0);
    m_next->setText(m_index + 1 < m_lesson->steps.size() ? Text::tr("Next") : Text::tr("Finish"));
}

void LessonPanel::showText(const QString& markdown) {
    if (markdown == m_markdown) {
        return;
    }
    m_markdown = markdown;
    QTextDocument& text = *m_text->document();
    text.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                   QTextDocument::MarkdownNoHTML);
    styleForReading(text, m_text->font().pixelSize());
    m_text->moveCursor(isAnswered() && !step()->answer.isEmpty() ? QTextCursor::End : QTextCursor::Start);
}

void LessonPanel::showFeedback(const Theme& theme) {
    const bool answerHidden = document().isAnswerHidden();
    const bool solved = step()->isSolvedBy(document().scene());
    m_guessHit->setVisible(answerHidden);
    m_guessMiss->setVisible(answerHidden);
    m_showMe->setVisible(step()->solution && !solved);
    QString feedback = answerHidden ? Text::tr("Your prediction:") : QString();
    Tone tone = Tone::Neutral;
    if (m_guessedRight) {
        feedback = *m_guessedRight ? Text::tr("✓ Right.") : Text::tr("✗ Not quite.");
        tone = toneOf(*m_guessedRight);
    } else if (!step()->task.empty()) {
        feedback = solved ? Text::tr("✓ Done.") : Text::tr("Not there yet.");
        tone = solved ? Tone::True : Tone::Neutral;
    }
    m_feedback->setText(feedback);
    m_feedback->setVisible(!feedback.isEmpty());
    setTextColor(*m_feedback, theme.tone[tone]);

    const auto wrong = step()->wrongAnswerFor(document().scene());
    m_wrongTest->setVisible(wrong.has_value());
    if (wrong) {
        const bool agrees = *wrong == document().report().verdict.hit();
        m_wrongTest->setText((agrees ? Text::tr("The buggy test says %1, as it should.")
                                     : Text::tr("The buggy test says %1, which is wrong."))
                                 .arg(nameOf(*wrong ? Outcome::Hit : Outcome::Miss)));
        setTextColor(*m_wrongTest, theme.tone[agrees ? Tone::Neutral : Tone::False]);
    }
}

} // namespace hitscope

#include "moc_lesson_panel.cpp"
