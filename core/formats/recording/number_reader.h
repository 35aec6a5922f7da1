#pragma once

#include "core/formats/recording/quick_rows.h"
#include "core/formats/result.h"

#include <string>
#include <string_view>

namespace hitscope::recording {

/// Reads a table's numbers, and finds out as it goes whether their commas and points can be trusted.
class NumberReader {
public:
    /// The table has semicolons between its fields, as those with decimal commas do.
    bool commaIsUsuallyDecimal = false;

    std::optional<double> read(std::string_view text, std::uint32_t line);
    /// Returns a problem if a number such as 1,234 was read and the file has not shown what its mark means.
    Failure ambiguity() const;
    /// Whether reading numbers that use points in this way would teach it nothing new.
    bool hasSeen(PointUse use) const {
        return use == PointUse::None || m_ambiguities[Mark::Point] ||
               (use == PointUse::Decimal && m_marksDecimals[Mark::Point]);
    }
    /// Gives a number with a decimal comma a point instead, if the table has such commas. Other text stays.
    void pointDecimals(std::string& text) const;

private:
    enum class Mark { Point, Comma };
    struct Ambiguity {
        QString text;
        std::uint32_t line = 0;
    };

    EnumArray<Mark, bool, 2> m_marksDecimals;
    /// The first number whose mark could also group thousands.
    EnumArray<Mark, std::optional<Ambiguity>, 2> m_ambiguities;
};

} // namespace hitscope::recording
