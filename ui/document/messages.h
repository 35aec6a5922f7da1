#pragma once

#include "core/formats/result.h"

#include <QObject>
#include <QString>

#include <vector>

namespace hitscope {

/// Something to tell the user about what just happened.
struct Message {
    enum class Kind { Information, Error, Hint };

    QString text;
    Kind kind = Kind::Information;
};

/// Carries messages from any part of the program to the panel that shows them.
class Messages final : public QObject {
    Q_OBJECT

public:
    void announce(const Message& message) { Q_EMIT announced(message); }
    /// Announces the warnings about a file as one message, if there are any.
    void warn(const std::vector<Problem>& warnings);

Q_SIGNALS:
    void announced(const hitscope::Message& message);
};

} // namespace hitscope
