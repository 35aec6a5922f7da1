#include "ui/window/widgets/panel_column.h"

#include <QEvent>
#include <QScrollBar>
#include <QVBoxLayout>

namespace hitscope {

PanelColumn::PanelColumn() : m_panels(new QVBoxLayout) {
    m_panels->setContentsMargins({});
    m_panels->setSpacing(spacing);
    auto* content = new QWidget;
    content->setLayout(m_panels);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
}

QSize PanelColumn::sizeHint() const {
    const int scrollBar = verticalScrollBar()->maximum() > 0 ? verticalScrollBar()->sizeHint().width() : 0;
    return {widget()->minimumSizeHint().width() + scrollBar, widget()->sizeHint().height()};
}

bool PanelColumn::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && event->type() == QEvent::LayoutRequest &&
        (sizeHint().width() != width() || sizePolicy().verticalPolicy() == QSizePolicy::Fixed)) {
        updateGeometry();
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace hitscope
