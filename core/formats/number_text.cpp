#include "core/formats/number_text.h"

#include "core/formats/result.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QRegularExpression>

namespace hitscope {

QString plainCharacters(const QString& text) {
    constexpr char16_t fullWidthOffset = 0xFEE0;
    QString plain;
    plain.reserve(text.size());
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        if (code >= u'！' && code <= u'～') {
            plain += QChar(code - fullWidthOffset);
        } else if (QStringView(u"−‐‑‒–﹣ー").contains(character)) {
            plain += u'-';
        } else if (QStringView(u"“”„").contains(character)) {
            plain += u'"';
        } else if (code == u'、' || code == u'。') {
            plain += code == u'、' ? u',' : u'.';
        } else if (character.isSpace()) {
            plain += code == u'\n' || code == u'\r' ? u'\n' : u' ';
        } else if (character.category() != QChar::Other_Format) {
            plain += character;
        }
    }
    return plain;
}

std::optional<double> readTypedNumber(const QString& text) {
    static const QRegularExpression floatSuffix(R"((?<=[\d.])[fF]$)");
    return readNumber(plainCharacters(text)
                          .trimmed()
                          .remove(floatSuffix)
                          .replace(u',', u'.')
                          .replace(u'∞', QStringLiteral("inf"))
                          .toStdString());
}

std::optional<bool> readSwitchWord(const QString& text) {
    static const QStringList yes{"1", "1.0", "true", "yes", "y"};
    static const QStringList no{"0", "0.0", "false", "no", "n"};
    if (yes.contains(text, Qt::CaseInsensitive)) {
        return true;
    }
    return no.contains(text, Qt::CaseInsensitive) ? std::optional(false) : std::nullopt;
}

QString badSwitchText(const QString& key, const QString& text) {
    return Text::tr("%1: “%2” is not 0, 1, true or false").arg(key, excerpt(text));
}

QString numberText(const Decimal& value) {
    return QString::fromStdString(value.toString());
}

QString numberText(double value) {
    return numberText(Decimal::paper(value));
}

} // namespace hitscope
