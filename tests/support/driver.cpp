#include "tests/support/driver.h"

#include "core/formats/box_text.h"
#include "tests/support/cases.h"
#include "ui/window/export/export_dialog.h"
#include "ui/window/window_painting.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QPointer>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QTimer>

namespace hitscope::testing {

Driver::Driver(const SceneSource& source) : window(source, anyPainting) {
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("the window did not become active");
    }
    settle();
}

QString Driver::box(Role role) {
    return geometryText(document().geometry(role));
}

QString Driver::says(const QString& name) {
    settle();
    const auto* label = qobject_cast<QLabel*>(&find(name));
    return !find(name).isVisible() ? QString() : label ? label->text() : find(name).accessibleDescription();
}

void Driver::type(const QString& name, const QString& text) {
    find(name).setFocus();
    QTest::keyClick(&find(name), Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, &find(name), Qt::Key_unknown, QString(character), {});
    }
}

void Driver::typeBox(Role role, const QString& numbers) {
    const QStringList fields{"x", "y", "z", "w", "h", "d"};
    for (qsizetype index = 0; index < fields.size(); ++index) {
        type(idOf(role) + ('.' + fields[index]), numbers.split(u' ').value(index));
    }
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // With no window manager, nothing gives the focus back after a dialog.
    if (!QApplication::activeWindow()) {
        window.activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(&window));
    }
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Driver::click(const QString& name) {
    settle();
    QTest::mouseClick(&find(name), Qt::LeftButton, {}, QPoint(8, find(name).height() / 2));
    settle();
}

void Driver::trigger(const QString& actionName) {
    find<QAction>(actionName).trigger();
    settle();
}

void Driver::choose(const QString& comboName, const QString& item) {
    auto& combo = find<QComboBox>(comboName);
    const int wanted = combo.findText(item) >= 0 ? combo.findText(item) : combo.findData(item);
    for (int step = 0; step < combo.count() && combo.currentIndex() != wanted; ++step) {
        QTest::keyClick(&combo, combo.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
    if (combo.currentText() != item && combo.currentData() != item) {
        qFatal("cannot choose %s", qPrintable(item));
    }
}

void Driver::pick(const QString& comboName, const QString& item) {
    auto& combo = find<QComboBox>(comboName);
    const QModelIndex wanted = combo.model()->index(combo.findText(item), 0);
    if (!wanted.isValid()) {
        qFatal("cannot pick %s", qPrintable(item));
    }
    combo.showPopup();
    settle();
    combo.view()->scrollTo(wanted);
    QTest::mouseClick(combo.view()->viewport(), Qt::LeftButton, {},
                      combo.view()->visualRect(wanted).center());
    settle();
}

void Driver::paste(const QString& text) {
    QApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

void Driver::drag(QWidget& widget, QPointF from, QPointF to, Qt::MouseButton button) {
    constexpr int steps = 8;
    const QPoint origin = widget.mapTo(&window, QPoint());
    QTest::mousePress(window.windowHandle(), button, {}, origin + from.toPoint());
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseMove(window.windowHandle(), origin + (from + (to - from) * step / steps).toPoint());
        settle();
    }
    QTest::mouseRelease(window.windowHandle(), button, {}, origin + to.toPoint());
    settle();
}

void Driver::open(const QString& path) {
    window.files().open(path);
    waitUntilIdle();
}

void Driver::waitUntilIdle() {
    if (!QTest::qWaitFor([&] { return !window.session().isBusy(); }, 60'000)) {
        qFatal("the window stays busy");
    }
    settle();
}

void Driver::waitForExport() {
    const QPointer<ExportDialog> dialog = window.findChild<ExportDialog*>();
    if (!QTest::qWaitFor([&] { return !dialog || !dialog->isVisible() || !dialog->isBusy(); }, 60'000)) {
        qFatal("the export dialog stays busy");
    }
}

bool Driver::saveFigure(const QString& path) {
    const QPointer<ExportDialog> dialog = window.findChild<ExportDialog*>();
    dialog->saveAs(path);
    waitForExport();
    return !dialog || dialog->result() == QDialog::Accepted;
}

QStringList Driver::rows(const QString& list) {
    waitUntilIdle();
    const QAbstractItemModel& model = *find<QTableView>(list).model();
    QStringList all;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells << model.index(row, column).data().toString();
        }
        all << cells.join(u'|');
    }
    return all;
}

QString Driver::selectedRow(const QString& list) {
    return rows(list).value(find<QTableView>(list).selectionModel()->selectedRows().value(0).row());
}

void Driver::clickRow(const QString& list, int row, Qt::KeyboardModifiers modifiers) {
    auto& table = find<QTableView>(list);
    const QPoint place(table.viewport()->width() / 3, table.rowViewportPosition(row) + 5);
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers,
                      table.viewport()->mapTo(&window, place));
    waitUntilIdle();
}

void Driver::showTab(const QString& title) {
    auto& tabs = find<QTabBar>("browser.tabs");
    for (int tab = 0; tab < tabs.count(); ++tab) {
        if (tabs.tabText(tab).startsWith(title)) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        }
    }
    settle();
}

QString Driver::pair() {
    return QString::fromStdString(document().scene()[Role::A].name + ' ' + document().scene()[Role::B].name);
}

QColor Driver::colorAt(const Vector& point) {
    settle();
    const QPointF at = view().stage().projection.toScreen(point);
    return view().grab().toImage().pixelColor(static_cast<int>(at.x()), static_cast<int>(at.y()));
}

Scene shapeScene(const QString& a, const QString& b) {
    return scene(a, b, "exact");
}

QString spelled(const QString& text) {
    return geometryText(colliderFrom(text).geometry());
}

void settle() {
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::processEvents();
    }
}

QStringList answering(QStringList buttons, const std::function<void()>& act) {
    QStringList said;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            said << box->text();
            const QString wanted = buttons.empty() ? QString() : buttons.takeFirst();
            const QList<QAbstractButton*> offered = box->buttons();
            const auto button = std::ranges::find(
                offered, wanted, [](QAbstractButton* each) { return each->text().remove(u'&'); });
            if (button == offered.end()) {
                qFatal("unexpected question: %s", qPrintable(box->text()));
            }
            (*button)->click();
        }
    });
    poll.start(10);
    act();
    static_cast<void>(QTest::qWaitFor([&] { return buttons.empty(); }));
    return said;
}

} // namespace hitscope::testing
