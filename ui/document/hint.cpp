#include "ui/document/hint.h"

#include "core/formats/translation.h"

#include <QKeySequence>
#include <QSettings>

namespace hitscope {

namespace {

constexpr const char* hintsLeftKey = "hintsLeft";

} // namespace

void offerHint(Messages& messages) {
    QSettings settings;
    if (const int left = settings.value(hintsLeftKey, 3).toInt(); left > 0) {
        settings.setValue(hintsLeftKey, left - 1);
        messages.announce(
            {Text::tr("Paste boxes from your code or log with %1, or drop a recording or a Godot "
                      "scene here. File ▸ Examples has one of each.")
                 .arg(QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText)),
             Message::Kind::Hint});
    }
}

void retireHint() {
    QSettings().setValue(hintsLeftKey, 0);
}

} // namespace hitscope
