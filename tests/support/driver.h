#pragma once

#include "tests/support/pixels.h"
#include "ui/window/main_window.h"
#include "ui/window/view/stage_view.h"

#include <functional>

namespace hitscope::testing {

/// The real main window, shown, and worked as a user works it. Widgets are found by their object names.
class Driver {
public:
    explicit Driver(const SceneSource& source);
    explicit Driver(const Scene& scene) : Driver(SceneSource{scene}) {}

    MainWindow window;

    template <class Widget = QWidget>
    Widget& find(const QString& name) {
        auto* widget = window.findChild<Widget*>(name);
        if (!widget) {
            qFatal("no widget named %s", qPrintable(name));
        }
        return *widget;
    }

    Document& document() { return window.document(); }
    ViewState& viewState() { return window.session().view; }
    StageView& view() { return find<StageView>("view"); }
    /// A shape in the text of geometryText.
    QString box(Role role);
    /// What a card, the bar or a visible label says.
    QString says(const QString& name);

    /// Replaces a field's text, key by key.
    void type(const QString& name, const QString& text);
    void typeBox(Role role, const QString& numbers);
    /// Through the window, so that shortcuts and focus have their say.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name);
    /// Triggers a menu's action.
    void trigger(const QString& actionName);
    /// Steps to the item that has this text, or else this data.
    void choose(const QString& comboName, const QString& item);
    /// Opens the list and clicks an item, so that no item is passed on the way.
    void pick(const QString& comboName, const QString& item);
    void paste(const QString& text);
    void drag(QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton);

    /// Opens a file as File ▸ Open does, and waits for its scan.
    void open(const QString& path);
    void waitUntilIdle();
    /// Waits until the open export dialog has its preview, and has done what its buttons asked for.
    void waitForExport();
    /// Saves from the open export dialog, and says whether that worked and closed it.
    bool saveFigure(const QString& path);

    /// A list's rows, each as its cells joined by "|".
    QStringList rows(const QString& list);
    /// The selected row of a list, as rows() gives it, or an empty text.
    QString selectedRow(const QString& list);
    void clickRow(const QString& list, int row, Qt::KeyboardModifiers modifiers = {});
    void showTab(const QString& title);
    /// "player sword"
    QString pair();

    /// The colour on screen at a point of the stage.
    QColor colorAt(const Vector& point);
};

/// A pair under the rule `exact`.
Scene shapeScene(const QString& a, const QString& b);
/// A shape's text as Driver::box spells it.
QString spelled(const QString& text);

/// Lets layouts and paints catch up.
void settle();

/// Runs `act`, and presses these buttons in the message boxes that it opens. Returns what they said.
QStringList answering(QStringList buttons, const std::function<void()>& act);

} // namespace hitscope::testing

/// Skips the rest of a test function in a build with the painter alone.
#define NEED_QT3D()                                                                                          \
    if (hitscope::liveBackend != hitscope::Backend::Qt3D)                                                    \
    QSKIP("This build has no Qt3D")
