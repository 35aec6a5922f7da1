#include "ui/window/editors/field_errors.h"

#include "core/formats/translation.h"
#include "ui/text/sentences.h"

#include <QLabel>
#include <QVBoxLayout>

namespace hitscope {

FieldErrors::FieldErrors(Workspace& workspace) : Panel(workspace), m_text(plainLabel()) {
    m_text->setObjectName("fieldErrors");
    m_text->setMinimumWidth(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->addWidget(m_text);
    hide();
}

void FieldErrors::setAllowed(bool allowed) {
    m_allowed = allowed;
    refresh();
}

void FieldErrors::refresh() {
    const Verdict& verdict = document().report().verdict;
    QStringList lines;
    for (const BoxError& error : verdict.errors) {
        lines << markOf(false) + u' ' +
                     Text::tr("%1: %2").arg(Text::tr("%1's %2").arg(nameOf(error.box), fieldId(error)),
                                            faultText(error, *verdict.setup.rule));
    }
    setVisible(m_allowed && !lines.empty());
    if (!lines.empty()) {
        m_text->setText(lines.join(u'\n'));
        setTextColor(*m_text, themeOf(*this).tone[Tone::False]);
    }
}

} // namespace hitscope
