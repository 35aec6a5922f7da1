#pragma once

#include "ui/document/replay_source.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace hitscope {

/// For a file of actions: which one plays, against whom and how far away, with the move's figures.
class ActionChooser final : public QWidget {
    Q_OBJECT

public:
    explicit ActionChooser(ReplaySource& source);

    /// Faces the character with one from this file.
    void chooseOpponent(const QString& path);

private:
    void present();
    void apply();

    ReplaySource& m_source;
    QComboBox* m_action;
    QCheckBox* m_versus;
    QWidget* m_opponent;
    QToolButton* m_file = nullptr;
    QComboBox* m_opponentAction;
    QSpinBox* m_distance;
    QLabel* m_move;
    /// The file whose actions m_opponentAction lists.
    QString m_opponentPath;
};

} // namespace hitscope
