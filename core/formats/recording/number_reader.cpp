#include "core/formats/recording/number_reader.h"

#include "core/formats/number_text.h"
#include "core/formats/recording/text_pool.h"
#include "core/formats/translation.h"
#include "core/rules/paper.h"

#include <QRegularExpression>

#include <algorithm>

namespace hitscope::recording {

namespace {

/// Whether the text is like 1.234 or 12,500: one to three digits, not starting with 0, a mark, three digits.
bool couldGroupThousands(std::string_view text, std::size_t mark) {
    const std::size_t start = text.find_first_not_of("+-");
    return text.size() == mark + 4 && mark > start && mark - start <= 3 && text[start] != '0' &&
           text.find_first_of("eE") == std::string_view::npos;
}

/// Removes marks that can only be thousands separators, as in 1,234.5, 1.234.567 or 1 234.
QString ungrouped(const QString& text) {
    static const QRegularExpression grouped(
        R"(^[-+]?[1-9]\d{0,2}([,.' ’])\d{3}((?:\1\d{3})*)((?!\1)[.,]\d+)?$)");
    const QRegularExpressionMatch match = grouped.match(text);
    const bool couldBeDecimal = QStringView(u",.").contains(match.captured(1)) &&
                                match.captured(2).isEmpty() && match.captured(3).isEmpty();
    return match.hasMatch() && !couldBeDecimal ? QString(text).remove(match.captured(1)) : text;
}

} // namespace

std::optional<double> NumberReader::read(std::string_view text, std::uint32_t line) {
    std::optional<double> value = readNumber(text);
    std::string plain;
    if (!value) {
        const QString typed = plainCharacters(decoded(text)).trimmed();
        const QString number = ungrouped(typed);
        value = readTypedNumber(number);
        plain = number.toStdString();
        text = plain;
    }
    if (const std::size_t at = std::min(text.find('.'), text.find(','));
        value && at != std::string_view::npos) {
        const Mark mark = text[at] == '.' ? Mark::Point : Mark::Comma;
        if (!couldGroupThousands(text, at)) {
            m_marksDecimals[mark] = true;
        } else if (!m_ambiguities[mark]) {
            m_ambiguities[mark] = {decoded(text), line};
        }
    }
    return value;
}

void NumberReader::pointDecimals(std::string& text) const {
    if (!(commaIsUsuallyDecimal || m_marksDecimals[Mark::Comma]) || std::ranges::count(text, ',') != 1) {
        return;
    }
    std::string number = ungrouped(plainCharacters(decoded(text))).replace(u',', u'.').toStdString();
    if (readNumber(number)) {
        text = std::move(number);
    }
}

Failure NumberReader::ambiguity() const {
    const auto isUsed = [&](Mark mark) { return m_marksDecimals[mark] || m_ambiguities[mark]; };
    const bool commaIsClear = !isUsed(Mark::Point) && (m_marksDecimals[Mark::Comma] || commaIsUsuallyDecimal);
    for (const auto& ambiguity : {commaIsClear ? std::nullopt : m_ambiguities[Mark::Comma],
                                  isUsed(Mark::Comma) ? m_ambiguities[Mark::Point] : std::nullopt}) {
        if (ambiguity) {
            return Problem{Text::tr("“%1” reads two ways: its separator may mark decimals or thousands. Save "
                                    "the numbers with decimal points and no thousands separators")
                               .arg(ambiguity->text),
                           static_cast<int>(ambiguity->line)};
        }
    }
    return std::nullopt;
}

} // namespace hitscope::recording
