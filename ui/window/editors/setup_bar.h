#pragma once

#include "ui/document/document.h"

#include <QToolBar>

class QCheckBox;
class QComboBox;

namespace hitscope {

/// The tool bar, which starts with the rule, the touch setting and the method.
class SetupBar final : public QToolBar {
public:
    explicit SetupBar(Document& document);

    void addGap(int pixels);
    void addStretch();

private:
    void addLabelled(const QString& text, QWidget* widget);
    void refresh();

    Document& m_document;
    QComboBox* m_rule;
    QCheckBox* m_touch;
    QComboBox* m_method;
};

} // namespace hitscope
