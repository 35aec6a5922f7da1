#pragma once

#include "ui/lessons/question.h"

#include <QWidget>

class QPushButton;

namespace hitscope {

/// The buttons or the field with which a learner answers one question.
class QuestionBox final : public QWidget {
    Q_OBJECT

public:
    explicit QuestionBox(const Question& question);

Q_SIGNALS:
    void chosen(qsizetype choice);
    void numberGiven(double number);

private:
    void addChoice(QPushButton* button, const QString& name, qsizetype index);
    void makePrediction(const QStringList& choices);
    void makeChoices(const QStringList& choices);
    void makeNumberField();
};

} // namespace hitscope
