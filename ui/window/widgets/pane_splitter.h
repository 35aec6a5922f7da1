#pragma once

#include <QSplitter>

#include <functional>

namespace hitscope {

/// A main widget with panes beside it, which the user can resize and fold away. It remembers what the user
/// did. Until then, and after a double click on its handle, a pane has its usual size, which may depend on
/// the window's.
class PaneSplitter final : public QSplitter {
public:
    struct Place {
        int size = 0;
        bool isFolded = false;
    };

    explicit PaneSplitter(Qt::Orientation orientation);

    void addMain(QWidget* main);
    /// Declares a pane, which counts while it is in this splitter. `name` is its key in the settings.
    void declarePane(QWidget* pane, const QString& name, const std::function<Place()>& usual);

    /// Places are remembered apart for each arrangement. Under an empty name none is read or stored.
    void setArrangement(const QString& name);
    bool isFolded(const QWidget* pane) const;
    void setFolded(const QWidget* pane, bool folded);
    /// Gives every pane its usual place.
    void forgetPlaces();

    /// A pane that is folded needs no room.
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    QSplitterHandle* createHandle() override;

private:
    struct Pane {
        QWidget* widget = nullptr;
        QString name;
        std::function<Place()> usual;
        /// What the user has chosen, where that differs from the usual.
        std::optional<int> size{};
        std::optional<bool> isFolded{};

        Place place() const { return {size ? *size : usual().size, isFolded ? *isFolded : usual().isFolded}; }
    };

    int along(QSize size) const;
    int leastSizeOf(const Pane& pane) const;
    /// The pane that the handle with this index moves.
    Pane* paneAtHandle(int index);
    /// Writes the pane's place to the settings, and applies it.
    void store(const Pane& pane);
    /// Gives each pane its place, and the main widget what is left.
    void fit();

    QWidget* m_main = nullptr;
    std::vector<Pane> m_panes;
    QString m_arrangement;
};

} // namespace hitscope
