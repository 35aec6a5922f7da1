#pragma once

#include "core/formats/importers/import.h"

namespace hitscope::importers {

/// A tile's collision shapes as they lie in a cell at the origin. Every cell with that tile gets a moved
/// copy.
struct TileStamp {
    struct Part {
        /// What tells this shape from the tile's others, such as " #2".
        std::string nameEnd;
        WorldShape shape;
        /// Everything of the part's rows but their names and geometry.
        Row row;
    };

    std::vector<Part> parts{};

    /// Adds the rows of one cell. `name` gives the index of the text for a row's name.
    template <class Name>
    void putAt(const Triple& offset, const std::string& cellName, Import& import, Name name) const {
        for (const Part& part : parts) {
            Row row = part.row;
            row.name = name(cellName + part.nameEnd);
            import.add(std::move(row), part.shape.movedBy(offset));
        }
    }
};

/// A tile is named by its map, a space and its cell: "ground 3,4".
inline std::string nameOfCell(const std::string& map, std::int64_t column, std::int64_t row) {
    return map + ' ' + std::to_string(column) + ',' + std::to_string(row);
}

} // namespace hitscope::importers
