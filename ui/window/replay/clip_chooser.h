#pragma once

#include "ui/document/replay_source.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace hitscope {

/// Chooses which clip of a file plays, its opponent and their distance, and shows the move's frame data.
class ClipChooser final : public QWidget {
public:
    ClipChooser(ReplaySource& source, const Loader& loader);

    /// Loads the opponent from this file.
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
