#pragma once

#include "ui/document/replay_source.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QToolButton;

namespace hitscope {

/// Chooses which clip of a file plays, its opponent and where that stands, and between 2D and 3D. It also
/// shows the move's frame data.
class ClipChooser final : public QWidget {
public:
    ClipChooser(ReplaySource& source, const Loader& loader);

private:
    QWidget* makeOpponentRow();
    void askForOpponent();
    /// Loads the opponent from this file.
    void chooseOpponent(const QString& path);
    void present();
    void showPlace(const Vector& at);
    /// The options that the fields show, without an opponent.
    LoadOptions ownOptions() const;
    Vector place() const;
    void apply();

    ReplaySource& m_source;
    const Loader& m_loader;
    QComboBox* m_space;
    QLabel* m_noun;
    QComboBox* m_clip;
    QCheckBox* m_versus;
    QWidget* m_opponent = nullptr;
    QToolButton* m_file = nullptr;
    QComboBox* m_opponentClip;
    PerAxis<QDoubleSpinBox*> m_place;
    QLabel* m_timing;
    /// The file whose clips m_opponentClip lists.
    QString m_opponentPath;
    /// The file and the space that the opponent's fields were set up for.
    std::pair<QString, Space> m_subject{};
};

} // namespace hitscope
