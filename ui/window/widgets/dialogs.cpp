#include "ui/window/widgets/dialogs.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace hitscope {

qsizetype ask(QWidget& parent, const QString& question, const QStringList& answers) {
    QMessageBox box(answers.size() > 1 ? QMessageBox::Question : QMessageBox::Warning,
                    QStringLiteral("Hitscope"), question, QMessageBox::NoButton, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setWindowModality(Qt::WindowModal);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    }
    box.setEscapeButton(buttons.back());
    box.exec();
    return buttons.contains(box.clickedButton()) ? buttons.indexOf(box.clickedButton()) : answers.size() - 1;
}

bool isBehindDialog(const QWidget& window) {
    return std::ranges::any_of(QApplication::topLevelWidgets(), [&](const QWidget* dialog) {
        const QWidget* owner = dialog;
        while (owner && owner != &window) {
            owner = owner->parentWidget();
        }
        return dialog->isModal() && dialog->isVisible() &&
               (owner || dialog->windowModality() == Qt::ApplicationModal);
    });
}

} // namespace hitscope
