#include "ui/window/widgets/pane_splitter.h"

#include "core/formats/translation.h"
#include "ui/window/widgets/appearance.h"
#include "ui/window/widgets/panel_column.h"

#include <QEvent>
#include <QPainter>
#include <QSettings>

namespace hitscope {
namespace {

/// The space between two panels. It shows a grip only under the pointer, or beside a pane that is folded.
class PaneHandle final : public QSplitterHandle {
public:
    explicit PaneHandle(QSplitter* parent) : QSplitterHandle(parent->orientation(), parent) {
        setAttribute(Qt::WA_Hover);
        setToolTip(Text::tr("Drag to resize or fold away. A double click restores the usual size"));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const int index = splitter()->indexOf(this);
        const auto isFolded = [&](int each) {
            return splitter()->widget(each) && !splitter()->widget(each)->isHidden() &&
                   splitter()->sizes()[each] == 0;
        };
        if (!underMouse() && !isFolded(index) && !isFolded(index - 1)) {
            return;
        }
        QRectF grip({}, orientation() == Qt::Horizontal ? QSizeF(3, 36) : QSizeF(36, 3));
        grip.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(themeOf(*this).muted, 0.6));
        painter.drawRoundedRect(grip, 1.5, 1.5);
    }
};

QString paneKey(const QString& arrangement, const QString& pane, const char* what) {
    return QStringLiteral("panes/%1/%2.%3").arg(arrangement, pane, what);
}

} // namespace

PaneSplitter::PaneSplitter(Qt::Orientation orientation) : QSplitter(orientation) {
    setHandleWidth(PanelColumn::spacing);
    connect(this, &QSplitter::splitterMoved, this, [this](int /*position*/, int index) {
        if (Pane* pane = paneAtHandle(index)) {
            const int size = sizes()[indexOf(pane->widget)];
            pane->isFolded = size == 0;
            pane->size = size == 0 ? pane->size : size;
            store(*pane);
        }
    });
}

QSplitterHandle* PaneSplitter::createHandle() {
    auto* made = new PaneHandle(this);
    made->installEventFilter(this);
    return made;
}

void PaneSplitter::addMain(QWidget* main) {
    addWidget(m_main = main);
    setCollapsible(count() - 1, false);
    setStretchFactor(count() - 1, 1);
}

void PaneSplitter::declarePane(QWidget* pane, const QString& name, const std::function<Place()>& usual) {
    m_panes.push_back({pane, name, usual});
}

PaneSplitter::Pane* PaneSplitter::paneAtHandle(int index) {
    const auto found =
        std::ranges::find(m_panes, widget(index <= indexOf(m_main) ? index - 1 : index), &Pane::widget);
    return found == m_panes.end() ? nullptr : &*found;
}

void PaneSplitter::setArrangement(const QString& name) {
    if (std::exchange(m_arrangement, name) != name) {
        const QSettings settings;
        for (Pane& pane : m_panes) {
            const QVariant size = settings.value(paneKey(name, pane.name, "size"));
            const QVariant folded = settings.value(paneKey(name, pane.name, "folded"));
            pane.size = size.toInt() > 0 ? std::optional(size.toInt()) : std::nullopt;
            pane.isFolded = folded.isValid() ? std::optional(folded.toBool()) : std::nullopt;
        }
    }
    // Panes may just have been hidden, and the window must not grow to hold them.
    refresh();
    updateGeometry();
    fit();
}

void PaneSplitter::store(const Pane& pane) {
    QSettings settings;
    const auto put = [&](const char* what, const auto& value) {
        const QString key = paneKey(m_arrangement, pane.name, what);
        value ? settings.setValue(key, *value) : settings.remove(key);
    };
    if (!m_arrangement.isEmpty()) {
        put("size", pane.size);
        put("folded", pane.isFolded);
    }
    updateGeometry();
    fit();
}

bool PaneSplitter::isFolded(const QWidget* pane) const {
    return std::ranges::find(m_panes, pane, &Pane::widget)->place().isFolded;
}

void PaneSplitter::setFolded(const QWidget* pane, bool folded) {
    if (isFolded(pane) != folded) {
        Pane& found = *std::ranges::find(m_panes, pane, &Pane::widget);
        found.isFolded = folded;
        store(found);
    }
}

void PaneSplitter::forgetPlaces() {
    for (Pane& pane : m_panes) {
        store(pane = {pane.widget, pane.name, pane.usual});
    }
}

QSize PaneSplitter::minimumSizeHint() const {
    QSize least = QSplitter::minimumSizeHint();
    for (const Pane& pane : m_panes) {
        if (pane.widget->parentWidget() == this && !pane.widget->isHidden() && pane.place().isFolded) {
            (orientation() == Qt::Horizontal ? least.rwidth() : least.rheight()) -= leastSizeOf(pane);
        }
    }
    return least;
}

int PaneSplitter::along(QSize size) const {
    return orientation() == Qt::Horizontal ? size.width() : size.height();
}

int PaneSplitter::leastSizeOf(const Pane& pane) const {
    return std::max(along(pane.widget->minimumSize()), along(pane.widget->minimumSizeHint()));
}

void PaneSplitter::fit() {
    QList<int> wanted(count());
    int left = along(size());
    for (const Pane& pane : m_panes) {
        if (pane.widget->parentWidget() != this) {
            continue;
        }
        const auto [size, folded] = pane.place();
        wanted[indexOf(pane.widget)] =
            folded ? 0 : std::min(std::max(size, leastSizeOf(pane)), along(pane.widget->maximumSize()));
        left -= pane.widget->isHidden() ? 0 : wanted[indexOf(pane.widget)] + handleWidth();
        // The Tab key must not lead into a pane that cannot be seen.
        pane.widget->setEnabled(!folded);
    }
    if (m_main) {
        wanted[indexOf(m_main)] = std::max(left, 1);
        setSizes(wanted);
    }
}

bool PaneSplitter::event(QEvent* event) {
    const bool handled = QSplitter::event(event);
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize ||
        event->type() == QEvent::Show) {
        fit();
    }
    return handled;
}

bool PaneSplitter::eventFilter(QObject* watched, QEvent* event) {
    Pane* pane = event->type() == QEvent::MouseButtonDblClick
                     ? paneAtHandle(indexOf(static_cast<QWidget*>(watched)))
                     : nullptr;
    if (pane) {
        *pane = {pane->widget, pane->name, pane->usual, std::nullopt, false};
        store(*pane);
    }
    return pane != nullptr;
}

} // namespace hitscope
