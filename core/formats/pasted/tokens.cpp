#include "core/formats/pasted/tokens.h"

#include "core/formats/pasted/names.h"

#include <QRegularExpression>

#include <array>
#include <utility>

namespace hitscope::pasted {

namespace {

struct TokenPattern {
    Token::Kind kind;
    const char* pattern;
};

// The first pattern that matches at a place wins. None looks further than a bounded way past its own end.
constexpr std::array tokenPatterns{
    // The whole line of an `#if`, an `#else` or the like is one word.
    TokenPattern{Token::Kind::Word, R"((?<!\S)#(?:if|ifn?def|elif|else)\b[^\n]*+)"},
    // Python's `// 2` divides, `#define` sets a constant, and `--w;` is a statement.
    TokenPattern{Token::Kind::Comment,
                 R"(--\[\[(?:[^\]]++|\](?!\]))*+(?:\]\])?|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?)"
                 R"(|(?:(?<![:/])//(?! ?\d{1,20} ?[-+*,)\n]|= ?\d))"
                 R"(|(?<!\S)(?:#(?!\d|define\b)|--(?![-\d>]|[\w.]{1,60}[;)])))[^\n]*+)"},
    // Times, dates and addresses are no numbers.
    TokenPattern{Token::Kind::Other,
                 R"(\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d++)?|\d{4}-\d\d-\d\d(?:T|\b)|@[\da-f]++\b)"},
    TokenPattern{Token::Kind::Operator, R"(×|(?<=[\d.])x(?=[-+.\d])|(?<=\d )x(?= \d(?![\d.]{0,20},? y\b)))"},
    // After a number and a space, 0x4 is a size, as Qt prints it.
    TokenPattern{Token::Kind::Number, R"((?<!\d )0[xX][\da-fA-F]{1,8}\b|(?i:inf(?:inity)?|nan)\b|∞|)"
                                      R"((?:\d[\d_]*+(?:\.(?!\.)\d*+)?|\.\d++)(?:[eE][-+]?\d++)?+)"
                                      R"((?:(?=x[-+.\d])|(?:[\w#°]|['.](?=[\d#])|%(?![\w(]))*+))"},
    TokenPattern{
        Token::Kind::Word,
        R"((?i:(?:top|bottom|upper|lower)[- ](?:left|right)|half[- ](?:size|extents?|width|height))\b|)"
        R"([\pL_$][\pL\w$]*+(?:(?:\.|::|->|:(?=new\b|set|add\b|[iI]ntersect|[cC]o(?:llid|ntain)|overlap)))"
        R"([\pL_][\pL\w]*+|(?:::)?<[A-Za-z][\w:, <]{0,60}+>{1,3}(?=[ (:{])|\[\d{0,9}\](?=\.| ?[={\pL]))*+)"},
    TokenPattern{Token::Kind::Open, R"([(\[{]|<(?=\w{1,30} +[\w:-]{1,30}=["']))"},
    TokenPattern{Token::Kind::Close, R"([)\]}])"},
    TokenPattern{Token::Kind::Change, R"re((?:<<|>>|\*\*|//|[-+*/%&|^])=|\+\+|(?<=\w)--(?=[;)\n]|$))re"
                                      R"re(|--(?=[\pL_][\w.]{0,59}[;)]))re"},
    TokenPattern{Token::Kind::Other, R"([=!<>]==?|&&|\|\||::|//(?! ?\d)|/\*|\*/)"},
    TokenPattern{Token::Kind::Assign, R"(:=|=>|[=:])"},
    TokenPattern{Token::Kind::Comma, ","},
    TokenPattern{Token::Kind::Semicolon, ";"},
    TokenPattern{Token::Kind::Line, R"(\n)"},
    TokenPattern{Token::Kind::Operator, R"(->|\.\.=?|//(?= ?\d)|<<|\*\*|[-+*/%^])"},
    TokenPattern{Token::Kind::Other, R"([^ "'`\\])"},
};

/// Markdown's bold marks and the dot of Zig's `.{` give no token either.
QRegularExpression anyToken(Comments comments) {
    QStringList patterns;
    for (const auto& [kind, pattern] : tokenPatterns) {
        const bool isOff = kind == Token::Kind::Comment && comments == Comments::Read;
        patterns << u'(' + QString(isOff ? "(?!)" : pattern) + u')';
    }
    return QRegularExpression(R"(\.(?=\{)|\*\*(?=\pL)|(?<=[\pL:])\*\*|)" + patterns.join(u'|'));
}

void readNumberToken(Token& token) {
    static const QRegularExpression number(
        R"(^((?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)(?:[fFdDmM]|[uUlL]{1,3}|_?[fiu](?:8|16|32|64|size)|px|deg|°)?$)");
    if (token.text.startsWith(u"0x", Qt::CaseInsensitive)) {
        bool isHexadecimal = false;
        const qulonglong value = token.text.toULongLong(&isHexadecimal, 16);
        token.kind = isHexadecimal ? Token::Kind::Number : Token::Kind::BadNumber;
        token.text = isHexadecimal ? QString::number(value) : token.text;
    } else if (const QRegularExpressionMatch match = number.match(token.text); match.hasMatch()) {
        token.text = match.captured(1).remove(u'_');
    } else if (token.text.front().isDigit() || token.text.front() == u'.') {
        token.kind = Token::Kind::BadNumber;
    }
}

QChar operatorCharacter(const QString& text) {
    static const QHash<QString, char16_t> characters{
        {"×", operators::by},    {"->", operators::to},    {"..", operators::to},
        {"..=", operators::to},  {"<<", operators::shift}, {"//", operators::floorDivision},
        {"**", operators::power}};
    return characters.value(text, text.front().unicode());
}

} // namespace

std::vector<Token> tokensOf(const QString& text, Comments comments) {
    static const std::array patterns{anyToken(Comments::Skipped), anyToken(Comments::Read)};
    std::vector<Token> tokens;
    for (const QRegularExpressionMatch& match :
         patterns[static_cast<std::size_t>(comments)].globalMatch(text)) {
        if (match.lastCapturedIndex() == 0) {
            continue;
        }
        const qsizetype start = match.capturedStart();
        Token token{tokenPatterns[static_cast<std::size_t>(match.lastCapturedIndex() - 1)].kind,
                    {start, match.capturedEnd()},
                    match.captured(),
                    start > 0 && text[start - 1] == u' '};
        if (token.kind == Token::Kind::Number) {
            readNumberToken(token);
        } else if (token.kind == Token::Kind::Operator) {
            token.text = operatorCharacter(token.text);
        } else if (token.kind == Token::Kind::Word && token.text.startsWith(u'#')) {
            token.text = directive;
        }
        tokens.push_back(std::move(token));
    }
    return tokens;
}

} // namespace hitscope::pasted
