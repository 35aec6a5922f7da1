#include "core/formats/format_version.h"

#include "core/formats/number_text.h"
#include "core/formats/translation.h"

namespace hitscope {

FormatVersion formatVersionOf(double number) {
    constexpr int newest = static_cast<int>(FormatVersion::Two);
    if (number > newest) {
        throw Problem{Text::tr("the file has format version %1, and this Hitscope reads up to version "
                               "%2. Use a newer Hitscope")
                          .arg(numberText(number))
                          .arg(newest)};
    }
    if (number != 1 && number != 2) {
        throw Problem{Text::tr("there is no format version %1").arg(numberText(number))};
    }
    return number == 1 ? FormatVersion::One : FormatVersion::Two;
}

QString dormantKeysText(const QStringList& keys, const QString& cure) {
    return Text::tr("format version 1 ignores “%1”. To turn shapes and filters on, start the file with %2")
        .arg(keys.join(QStringLiteral("”, “")), cure);
}

} // namespace hitscope
