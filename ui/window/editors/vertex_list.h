#pragma once

#include "ui/document/workspace.h"
#include "ui/picture/theme.h"

#include <QWidget>

#include <array>

class QLabel;
class QScrollBar;
class QToolButton;

namespace hitscope {

class NumberSpinBox;

/// The vertices of a polygon or a chain. A few rows of spin boxes scroll over them, however many there are.
class VertexList final : public QWidget {
public:
    VertexList(Workspace& workspace, Role role);

    /// Scrolls to a vertex that has moved or has become invalid.
    void refresh(const PolygonShape& polygon, const Theme& theme);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    static constexpr std::size_t rowCount = 5;

    struct VertexRow {
        QLabel* number = nullptr;
        /// x and y.
        std::array<NumberSpinBox*, 2> spins{};
    };

    NumberSpinBox* makeSpin(std::size_t row, Axis axis);
    QLayout* makeFooter();
    std::size_t vertexIn(std::size_t row) const;
    /// Replaces the polygon as one undo step, and makes a vertex the current one.
    void replace(const QString& description, const PolygonShape& polygon, std::size_t current);
    void makeCurrent(std::size_t vertex);
    void present();
    void presentRow(std::size_t row);

    Workspace& m_workspace;
    Role m_role;
    PolygonShape m_polygon{{}};
    Theme m_theme;
    /// The vertex that the buttons act on.
    std::size_t m_current = 0;
    std::array<VertexRow, rowCount> m_rows;
    QScrollBar* m_scroll;
    QLabel* m_count;
    QToolButton* m_add = nullptr;
    QToolButton* m_remove = nullptr;
};

} // namespace hitscope
