#include "ui/window/learning/question_box.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"
#include "ui/window/widgets/panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace hitscope {

namespace {

/// A button whose text wraps, which that of a QPushButton does not.
class ChoiceButton final : public QPushButton {
public:
    explicit ChoiceButton(const QString& text) {
        setAccessibleName(text);
        QLabel* label = plainLabel(text);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* inside = new QVBoxLayout(this);
        inside->setContentsMargins(10, 5, 10, 5);
        inside->addWidget(label);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
    QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }
};

QLabel* promptLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

} // namespace

QuestionBox::QuestionBox(const Question& question) {
    switch (question.kind) {
    case Question::Kind::Prediction:
        makePrediction(question.choiceTexts());
        break;
    case Question::Kind::Choice:
        makeChoices(question.choiceTexts());
        break;
    case Question::Kind::Number:
        makeNumberField();
        break;
    }
    layout()->setContentsMargins({});
}

void QuestionBox::addChoice(QPushButton* button, const QString& name, qsizetype index) {
    button->setObjectName(name);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, [this, index] { Q_EMIT chosen(index); });
    layout()->addWidget(button);
}

void QuestionBox::makePrediction(const QStringList& choices) {
    auto* row = new QHBoxLayout(this);
    for (qsizetype index = 0; index < choices.size(); ++index) {
        addChoice(new QPushButton(choices[index]), index == 0 ? "lesson.hit" : "lesson.miss", index);
    }
    row->insertWidget(0, promptLabel(Text::tr("Your prediction:")), 1);
}

void QuestionBox::makeChoices(const QStringList& choices) {
    auto* column = new QVBoxLayout(this);
    column->setSpacing(4);
    for (qsizetype index = 0; index < choices.size(); ++index) {
        addChoice(new ChoiceButton(choices[index]), "lesson.choice." + QString::number(index), index);
    }
}

void QuestionBox::makeNumberField() {
    auto* field = new QLineEdit;
    field->setObjectName("lesson.number");
    field->setAccessibleName(Text::tr("Your answer:"));
    field->setPlaceholderText(Text::tr("a number"));
    auto* check = new QPushButton(Text::tr("Check"));
    check->setObjectName("lesson.check");
    check->setAutoDefault(true);
    check->setEnabled(false);
    connect(field, &QLineEdit::textChanged, check, [check](const QString& text) {
        check->setEnabled(std::isfinite(readTypedNumber(text.trimmed()).value_or(NAN)));
    });
    connect(field, &QLineEdit::returnPressed, check, &QPushButton::click);
    connect(check, &QPushButton::clicked, this,
            [this, field] { Q_EMIT numberGiven(*readTypedNumber(field->text().trimmed())); });
    auto* row = new QHBoxLayout(this);
    row->addWidget(promptLabel(Text::tr("Your answer:")));
    row->addWidget(field, 1);
    row->addWidget(check);
    setFocusProxy(field);
}

} // namespace hitscope

#include "moc_question_box.cpp"
