#pragma once

#include "ui/text/advice.h"
#include "ui/window/widgets/panel.h"

class QToolButton;

namespace hitscope {

/// The last message and the advice on the verdict, each with its button. It is hidden while it has none.
class NoticeStrip final : public Panel {
    Q_OBJECT

public:
    /// The strip stays hidden until the document next changes or a message is announced.
    explicit NoticeStrip(Workspace& workspace);

Q_SIGNALS:
    void comparisonWanted();

protected:
    void refresh() override;

private:
    struct Row {
        QLabel* sign = nullptr;
        QLabel* text = nullptr;
        QToolButton* button = nullptr;
    };

    Row addRow(const QString& name);
    void show(const Row& row, Tone tone, const QString& text, const QString& buttonText);
    void present();

    /// The message stays until it is dismissed or the scene changes.
    std::optional<Message> m_message;
    std::vector<Advice> m_advice;
    Row m_messageRow;
    std::vector<Row> m_adviceRows;
};

} // namespace hitscope
