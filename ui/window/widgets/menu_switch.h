#pragma once

#include <QMenu>

namespace hitscope {

/// A checkable action that shows `isOn` whenever its menu opens, and calls `set` with the opposite.
template <class IsOn, class Set>
QAction* addSwitch(QMenu& menu, const QString& text, const IsOn& isOn, const Set& set) {
    QAction* action = menu.addAction(text, &menu, [isOn, set] { set(!isOn()); });
    action->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

} // namespace hitscope
