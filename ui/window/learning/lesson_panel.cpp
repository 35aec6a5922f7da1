#include "ui/window/learning/lesson_panel.h"

#include "core/formats/translation.h"
#include "ui/text/names.h"
#include "ui/text/report.h"
#include "ui/window/learning/lesson_text.h"
#include "ui/window/learning/question_box.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hitscope {

namespace {

QString scoreMarkdown(const Lesson& lesson) {
    const Progress progress(lesson);
    const auto [right, total] = progress.score();
    QStringList lines{
        "### " + Text::tr("Your score: %1 of %2").arg(right).arg(total),
        Text::tr("A question counts if your first answer was right, and a task if you did it yourself.")};
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        if (const Step& step = lesson.steps[index]; step.isScored()) {
            const std::optional<StepMark> mark = progress.markOf(index);
            lines << (!mark                     ? Text::tr("– %1 (skipped)")
                      : mark == StepMark::Shown ? Text::tr("– %1 (shown)")
                                                : markOf(mark == StepMark::Right) + " %1")
                         .arg(step.title);
        }
    }
    return lines.join(QStringLiteral("\n\n"));
}

} // namespace

LessonPanel::LessonPanel(Workspace& workspace)
    : Panel(workspace), m_heading(plainLabel()), m_text(new LessonText), m_wrongTest(plainLabel()),
      m_feedback(plainLabel()), m_column(new QVBoxLayout(this)), m_navigation(new QWidget) {
    setObjectName("lesson");
    setAccessibleName(Text::tr("Lesson"));
    m_heading->setObjectName("lesson.heading");
    m_text->setObjectName("lesson.text");
    m_wrongTest->setObjectName("lesson.bug");
    m_feedback->setObjectName("lesson.feedback");
    QFont bold;
    bold.setBold(true);
    m_feedback->setFont(bold);
    m_wrongTest->setFont(bold);
    connect(&document(), &Document::purposeChanged, this, &LessonPanel::leave);

    auto* head = new QHBoxLayout;
    head->addWidget(m_heading, 1);
    m_leave = addToolButton(*head, "lesson.leave", Text::tr("Leave"), {}, [this] { stop(); });
    auto* result = new QHBoxLayout;
    result->addWidget(m_feedback, 1);
    m_showMe = addButton(*result, "lesson.show", Text::tr("Show me"), [this] { showSolution(); });
    auto* buttons = new QHBoxLayout(m_navigation);
    buttons->setContentsMargins({});
    m_back = addButton(*buttons, "lesson.back", Text::tr("Back"), [this] { back(); });
    m_again = addButton(*buttons, "lesson.again", Text::tr("Reset"), [this] { showStep(m_index); });
    m_next = addButton(*buttons, "lesson.next", {}, [this] { next(); });
    m_back->setToolTip(Text::tr("Alt+Left"));
    m_next->setToolTip(Text::tr("Alt+Right"));

    m_column->setContentsMargins(14, 8, 12, 12);
    m_column->addLayout(head);
    m_column->addWidget(m_text, 1);
    m_column->addWidget(m_wrongTest);
    m_column->addLayout(result);
    m_column->addWidget(m_navigation);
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
    m_next->setFocus();
    showStep(Progress(lesson).step());
}

void LessonPanel::takeFocus() {
    const bool wantsNumber = m_question && m_question->focusProxy() && document().isAnswerHidden();
    // While presenting, the arrow keys must turn the pages, and a field would keep them.
    (m_presenting  ? static_cast<QWidget*>(this)
     : wantsNumber ? static_cast<QWidget*>(m_question)
                   : m_next)
        ->setFocus();
}

void LessonPanel::setPresenting(bool presenting) {
    m_presenting = presenting;
    m_leave->setVisible(!presenting);
    m_navigation->setVisible(!presenting);
    takeFocus();
    refresh();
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
        Q_EMIT sketchChanged({});
        Q_EMIT stepChanged();
    }
}

void LessonPanel::showStep(std::size_t index) {
    m_index = index;
    m_showsScore = false;
    m_solvedOnce = false;
    m_answer.reset();
    Progress(*m_lesson).setStep(index);
    makeQuestionBox();
    document().reset(step()->posed(), Document::Purpose::Scratch);
    viewState().setHighlight(step()->highlight);
    viewState().select(step()->task.empty() ? std::nullopt : std::optional(Role::B));
    refresh();
    Q_EMIT stepChanged();
}

void LessonPanel::makeQuestionBox() {
    delete std::exchange(m_question, nullptr);
    if (!step()->question) {
        return;
    }
    m_column->insertWidget(m_column->indexOf(m_text) + 1, m_question = new QuestionBox(*step()->question));
    QWidget* before = m_text;
    for (QWidget* each : m_question->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (each->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(before, each), each);
        }
    }
    const auto answer = [this](bool isRight) { reveal(isRight ? StepMark::Right : StepMark::Wrong); };
    connect(m_question, &QuestionBox::numberGiven, this,
            [this, answer](double number) { answer(step()->question->accepts(number)); });
    connect(m_question, &QuestionBox::chosen, this, [this, answer](qsizetype choice) {
        if (step()->question->kind != Question::Kind::Prediction) {
            return answer(choice == step()->question->rightChoice);
        }
        // A prediction is about the boxes as they stand, which the learner may have moved.
        document().reveal();
        answer(choice == Question::prediction(document().report().verdict.hit()).rightChoice);
    });
}

void LessonPanel::back() {
    if (m_lesson && (m_index > 0 || m_showsScore)) {
        showStep(m_showsScore ? m_index : m_index - 1);
    }
}

const Lesson* LessonPanel::nextLesson() const {
    const auto current = std::ranges::find(course(), m_lesson->id, &Lesson::id);
    return current != course().end() && current + 1 != course().end() ? &*(current + 1) : nullptr;
}

void LessonPanel::next() {
    if (m_index + 1 < m_lesson->steps.size()) {
        return showStep(m_index + 1);
    }
    if (m_showsScore || m_presenting || Progress(*m_lesson).score().total == 0) {
        return finish();
    }
    m_showsScore = true;
    refresh();
    Q_EMIT stepChanged();
}

void LessonPanel::finish() {
    Progress(*m_lesson).finish();
    if (const Lesson* following = nextLesson()) {
        return start(*following);
    }
    const bool endsCourse = m_lesson->id == course().back().id;
    document().reset(m_before);
    if (endsCourse) {
        Q_EMIT courseFinished();
    }
}

void LessonPanel::revealOrNext() {
    if (!m_lesson) {
        return;
    }
    if (document().isAnswerHidden() && !m_showsScore) {
        return reveal(StepMark::Shown);
    }
    step()->solution && !m_solvedOnce && !m_showsScore ? showSolution() : next();
}

void LessonPanel::reveal(StepMark mark) {
    Progress(*m_lesson).mark(m_index, mark);
    m_answer = mark;
    // Unless it is a prediction, the answer holds only for the step's own scene, so that is put back.
    if (const Scene& now = document().scene();
        step()->question->kind != Question::Kind::Prediction &&
        (now.boxes != step()->scene.boxes || now.setup != step()->scene.setup)) {
        document().edit(Text::tr("show the solution"), step()->scene);
    }
    m_next->setFocus();
    document().reveal();
    refresh();
    takeFocus();
}

void LessonPanel::showSolution() {
    Progress(*m_lesson).mark(m_index, StepMark::Shown);
    takeFocus();
    document().edit(Text::tr("show the solution"), step()->solved());
}

bool LessonPanel::isAnswered() const {
    return m_showsScore || (step()->task.empty() ? !document().isAnswerHidden() : m_solvedOnce);
}

void LessonPanel::refresh() {
    if (!m_lesson) {
        return;
    }
    const Theme theme = themeOf(*this);
    if (!m_solvedOnce && step()->isSolvedBy(document().scene())) {
        m_solvedOnce = true;
        Progress(*m_lesson).mark(m_index, StepMark::Right);
    }
    Q_EMIT sketchChanged(step()->sketchFor(document().scene()));
    m_heading->setText(m_showsScore ? m_lesson->title
                                    : Text::tr("%1 · %2 of %3")
                                          .arg(m_lesson->title, QString::number(m_index + 1),
                                               QString::number(m_lesson->steps.size())));
    setTextColor(*m_heading, theme.muted);
    showText();
    showFeedback(theme);
    m_back->setEnabled(m_index > 0 || m_showsScore);
    m_again->setEnabled(!m_showsScore);
    m_next->setText(m_index + 1 < m_lesson->steps.size() ? Text::tr("Next")
                    : !m_showsScore                      ? Text::tr("Finish")
                    : nextLesson()                       ? Text::tr("Next lesson")
                                                         : Text::tr("Done"));
}

void LessonPanel::showText() {
    const int pixels =
        qRound(fontInfo().pixelSize() * (window()->height() < 700 || m_presenting ? 1.08 : 1.15));
    if (m_showsScore) {
        return m_text->present(scoreMarkdown(*m_lesson), {}, pixels);
    }
    QStringList text{"### " + step()->title, step()->text.screen};
    // An audience has no editor to read the numbers from.
    if (m_presenting && step()->question && step()->question->kind == Question::Kind::Prediction &&
        !isAnswered()) {
        text << pairInWords(document().scene());
    }
    QStringList answer{step()->answer.screen};
    if (step()->question && step()->question->kind != Question::Kind::Prediction) {
        answer.prepend("**" + markdownText(step()->question->answerText()) + "**");
    }
    m_text->present(text.join(QStringLiteral("\n\n")),
                    isAnswered() ? answer.join(QStringLiteral("\n\n")).trimmed() : QString(), pixels);
}

void LessonPanel::showFeedback(const Theme& theme) {
    const bool solved = step()->isSolvedBy(document().scene());
    if (m_question) {
        m_question->setVisible(document().isAnswerHidden() && !m_showsScore);
    }
    m_showMe->setVisible(step()->solution && !solved && !m_showsScore && !m_presenting);
    QString feedback;
    Tone tone = Tone::Neutral;
    if (m_answer && m_answer != StepMark::Shown) {
        feedback = m_answer == StepMark::Right ? Text::tr("✓ Right.") : Text::tr("✗ Not quite.");
        tone = toneOf(m_answer == StepMark::Right);
    } else if (!step()->task.empty()) {
        feedback = solved ? Text::tr("✓ Done.") : Text::tr("Not there yet.");
        tone = solved ? Tone::True : Tone::Neutral;
    }
    m_feedback->setText(feedback);
    m_feedback->setVisible(!feedback.isEmpty() && !m_showsScore);
    setTextColor(*m_feedback, theme.tone[tone]);

    const auto wrong = step()->wrongAnswerFor(document().scene());
    m_wrongTest->setVisible(wrong.has_value() && !m_showsScore);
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
