#pragma once

#include <QHash>
#include <QRectF>
#include <QStringList>

namespace hitscope::testing {

struct SvgElement {
    QString name;
    QHash<QString, QString> attributes;
    /// Only an element with no children has any.
    QString text;

    bool isOfClass(const QString& wanted) const { return attributes["class"].split(u' ').contains(wanted); }
    /// About the ink of a text, or the bounds of a path's points.
    QRectF box() const;
};

/// Every element of an SVG. Aborts the test program if it is not well formed.
QList<SvgElement> elementsIn(const QByteArray& svg);
/// The elements of a file that have all these classes.
QList<SvgElement> elementsOf(const QString& path, const QStringList& classes);
/// What the file's elements with this name say.
QStringList textsOf(const QString& path, const char* name = "text");

} // namespace hitscope::testing
