#pragma once

#include "core/formats/result.h"

#include <QByteArray>

class QXmlStreamWriter;

namespace hitscope {

/// What a figure carries: its scene file, options included, and the verdict that it shows, as JSON.
struct Embedded {
    QByteArray scene;
    QByteArray verdict;
};

/// Whether these bytes are a picture of any kind that Hitscope writes.
bool isFigure(const QByteArray& bytes);

/// Reads the scene and verdict embedded in an SVG or PNG. A picture without a scene is a problem.
Result<Embedded> readEmbedded(const QByteArray& figure);

/// Writes an SVG's `metadata` element.
void writeEmbedded(QXmlStreamWriter& svg, const Embedded& embedded);

/// Returns the PNG with text chunks added for the alt text and, if given, the scene and verdict.
QByteArray withPngText(QByteArray png, const QString& alt, const std::optional<Embedded>& embedded);

} // namespace hitscope
