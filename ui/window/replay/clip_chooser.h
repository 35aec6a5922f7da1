#pragma once

#include "ui/document/replay_source.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace hitscope {

/// For a file of clips: which one plays, against whom and how far away, with the move's figures.
class ClipChooser final : public QWidget {
public:
    ClipChooser(ReplaySource& source, const Loader& loader);

    /// Faces the character with one from this file.
    void chooseOpponent(const QString& path);

private:
    void present();
    void apply();

    ReplaySource& m_source;
    const Loader& m_loader;
    QLabel* m_noun;
    QComboBox* m_clip;
    QCheckBox* m_versus;
    QWidget* m_opponent;
    QToolButton* m_file = nullptr;
    QComboBox* m_opponentClip;
    QSpinBox* m_distance;
    QLabel* m_timing;
    /// The file whose clips m_opponentClip lists.
    QString m_opponentPath;
};

} // namespace hitscope
