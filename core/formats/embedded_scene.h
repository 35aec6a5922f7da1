#pragma once

#include "core/formats/result.h"

#include <QByteArray>

#include <vector>

class QXmlStreamWriter;

namespace hitscope {

/// What a figure carries for one panel: its scene file, options included, and the verdict that it shows, as
/// JSON.
struct Embedded {
    QByteArray scene;
    QByteArray verdict;
};

/// One entry for each panel of a figure. Most figures have one panel.
using EmbeddedPanels = std::vector<Embedded>;

/// Whether these bytes are a picture of any kind that Hitscope writes.
bool isFigure(const QByteArray& bytes);

/// Reads the scenes and verdicts that a figure carries. A picture without a scene is a problem.
Result<EmbeddedPanels> readEmbedded(const QByteArray& figure);

// Each of these writes nothing about the panels if there are none.

/// Writes the `metadata` element of an SVG, which may stand inside a web page.
void writeEmbedded(QXmlStreamWriter& svg, const EmbeddedPanels& panels);
/// Returns the XMP packet that a PDF holds as its metadata.
QByteArray xmpPacket(const EmbeddedPanels& panels);
/// Returns the PNG with text chunks added for the alt text and the panels.
QByteArray withPngText(QByteArray png, const QString& alt, const EmbeddedPanels& panels);
/// Returns the GIF with a comment added for the panels.
QByteArray withGifComment(QByteArray gif, const EmbeddedPanels& panels);

/// Wraps data as a PNG chunk of this type.
QByteArray pngChunk(const char* type, const QByteArray& data);
inline constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1A\n";

} // namespace hitscope
