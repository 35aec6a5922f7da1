#include "core/formats/importers/unread_formats.h"

#include "core/formats/files.h"
#include "core/formats/translation.h"

#include <QRegularExpression>

namespace hitscope::importers {

Failure refuseUnreadFormat(const QByteArray& start) {
    enum class Content : std::uint8_t { Text, Binary };
    struct Signature {
        QString tool;
        QRegularExpression pattern;
        Content content = Content::Text;
    };
    static const std::vector<Signature> signatures{
        {"Unity", QRegularExpression(R"(^%YAML [\d.]+\s+%TAG !u! tag:unity3d\.com)")},
        {"LDtk", QRegularExpression(R"(^\s*\{\s*"__header__"\s*:\s*\{[^}]*"LDtk)")},
        // Aseprite's own file, and then the JSON of a sprite sheet that it exported.
        {"Aseprite", QRegularExpression(R"((?s)^.{3}\x00\xE0\xA5)"), Content::Binary},
        {"Aseprite", QRegularExpression(R"((?s)^\s*\{\s*"frames"\s*:\s*[{[].*"spriteSourceSize"\s*:)")},
    };
    const QString bytes = QString::fromLatin1(start);
    const QString text = QString::fromUtf8(toPlainUtf8(start));
    for (const Signature& each : signatures) {
        if (each.pattern.match(each.content == Content::Text ? text : bytes).hasMatch()) {
            return Problem{
                Text::tr("this file is in %1's format, which is not read. Have the game print a line "
                         "for each box in each frame, under the header frame,name,x,y,w,h, and "
                         "open that log")
                    .arg(each.tool)};
        }
    }
    return std::nullopt;
}

} // namespace hitscope::importers
