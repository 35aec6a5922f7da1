#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace hitscope {

/// A column of panels. It is as wide as they need, and scrolls only when they do not fit.
class PanelColumn : public QScrollArea {
public:
    static constexpr int spacing = 10;

    PanelColumn();

    QVBoxLayout& panels() const { return *m_panels; }
    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QVBoxLayout* m_panels;
};

} // namespace hitscope
