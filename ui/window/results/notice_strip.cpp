#include "ui/window/results/notice_strip.h"

#include "core/formats/translation.h"
#include "ui/document/edits.h"
#include "ui/document/hint.h"
#include "ui/document/paste.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hitscope {

NoticeStrip::NoticeStrip(Workspace& workspace) : Panel(workspace) {
    setObjectName("notices");
    setAccessibleName(Text::tr("Notices"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 7, 8, 7);
    grid->setColumnStretch(1, 1);
    m_messageRow = addRow("message");
    connect(m_messageRow.button, &QToolButton::clicked, this, [this] {
        if (m_message && m_message->kind == Message::Kind::Hint) {
            retireHint();
        }
        m_message.reset();
        present();
    });
    connect(&workspace.messages, &Messages::announced, this, [this](const Message& message) {
        m_message = message;
        present();
    });
    connect(&document(), &Document::changed, this, [this] {
        if (std::exchange(m_message, std::nullopt)) {
            present();
        }
    });
    hide();
}

NoticeStrip::Row NoticeStrip::addRow(const QString& name) {
    auto* grid = static_cast<QGridLayout*>(layout());
    const Row row{new QLabel, plainLabel(), new QToolButton};
    row.text->setObjectName(name);
    row.text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row.text->setMinimumWidth(1);
    row.button->setObjectName(name + ".button");
    const int index = grid->count() / 3;
    grid->addWidget(row.sign, index, 0);
    grid->addWidget(row.text, index, 1);
    grid->addWidget(row.button, index, 2, Qt::AlignRight);
    return row;
}

void NoticeStrip::show(const Row& row, Tone tone, const QString& text, const QString& buttonText) {
    row.sign->setText(tone == Tone::Warning ? QStringLiteral("⚠")
                      : tone == Tone::False ? QStringLiteral("✗")
                                            : QStringLiteral("ℹ"));
    setTextColor(*row.sign, themeOf(*this).tone[tone]);
    row.text->setText(text);
    row.button->setText(buttonText);
    row.sign->setVisible(!text.isEmpty());
    row.text->setVisible(!text.isEmpty());
    row.button->setVisible(!text.isEmpty() && !buttonText.isEmpty());
}

void NoticeStrip::refresh() {
    m_advice = adviceFor(document().report());
    present();
}

void NoticeStrip::present() {
    // During a drag the strip keeps its place, even if empty, or the view would resize under the pointer.
    const bool frozen = viewState().holdsLayout();
    setMinimumHeight(frozen ? height() : 0);
    setMaximumHeight(frozen ? height() : QWIDGETSIZE_MAX);
    while (m_adviceRows.size() < m_advice.size()) {
        const std::size_t index = m_adviceRows.size();
        m_adviceRows.push_back(addRow(QStringLiteral("advice.%1").arg(index)));
        connect(m_adviceRows.back().button, &QToolButton::clicked, this, [this, index] {
            const Advice advice = m_advice[index];
            if (advice.reading) {
                switchReading(document(), *advice.reading);
                viewState().resetCamera();
            } else if (advice.remedy == Remedy::CompareRules) {
                Q_EMIT comparisonWanted();
            } else {
                applyRemedy(document(), *advice.remedy);
            }
        });
    }
    const Message message = m_message.value_or(Message());
    show(m_messageRow, message.kind == Message::Kind::Error ? Tone::False : Tone::Neutral, message.text,
         Text::tr("Dismiss"));
    for (std::size_t index = 0; index < m_adviceRows.size(); ++index) {
        const Advice advice = index < m_advice.size() && (!frozen || index == 0) ? m_advice[index] : Advice();
        show(m_adviceRows[index], Tone::Warning, advice.text,
             advice.remedy ? nameOf(*advice.remedy) : QString());
    }
    if (!frozen || (m_message && !viewState().isDragging())) {
        setMaximumHeight(QWIDGETSIZE_MAX);
        setVisible(m_message || !m_advice.empty());
    }
}

} // namespace hitscope

#include "moc_notice_strip.cpp"
