#pragma once

#include <QCoreApplication>

/// The one translation context. Every text for people is written `Text::tr("…")`, also inside a QObject,
/// whose own tr() would look in another context. It stands outside the namespace because lupdate does not
/// always follow namespaces, and would then file a text under a name that the program never asks for.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};
