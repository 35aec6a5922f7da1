#pragma once

#include "core/rules/decimal.h"
#include "core/scene/scene.h"

#include <QHash>
#include <QStringList>

namespace hitscope::testing {

/// The rows of a file in tests/cases, each by its column names.
QList<QHash<QString, QString>> readCases(const QString& name);

/// One collider from its text. Aborts the test program if there is none.
Collider colliderFrom(const QString& text);
/// The text must be that of a plain box.
Box box(const QString& text);
Scene scene(const QString& a, const QString& b, const char* rule = "integer");
Setup under(const char* rule, Touch touch = Touch::Hit);

QByteArray contentOf(const QString& path);
void store(const QString& path, const QByteArray& content);
void append(const QString& path, const QByteArray& more);

} // namespace hitscope::testing
