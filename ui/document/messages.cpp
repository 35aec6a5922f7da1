#include "ui/document/messages.h"

#include "core/formats/translation.h"

#include <QStringList>

namespace hitscope {

void Messages::warn(const std::vector<Problem>& warnings) {
    QStringList sentences;
    for (const Problem& warning : warnings) {
        sentences << Text::tr("Warning: %1.").arg(warning.at({}).text());
    }
    if (!sentences.empty()) {
        announce({sentences.join(u' '), Message::Kind::Error});
    }
}

} // namespace hitscope

#include "moc_messages.cpp"
