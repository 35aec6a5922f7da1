#pragma once

#include <QObject>
#include <QString>

namespace hitscope {

/// Something to tell the user about what just happened.
struct Message {
    enum class Kind { Information, Error };

    QString text;
    Kind kind = Kind::Information;
};

/// Carries messages from any part of the program to the panel that shows them.
class Messages final : public QObject {
    Q_OBJECT

public:
    void announce(const Message& message) { Q_EMIT announced(message); }

Q_SIGNALS:
    void announced(const hitscope::Message& message);
};

} // namespace hitscope
