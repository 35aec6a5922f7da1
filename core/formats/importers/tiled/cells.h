#pragma once

#include "core/formats/files.h"
#include "core/formats/importers/tiled/element.h"

namespace hitscope::importers::tiled {

struct Cell {
    std::int64_t column = 0;
    std::int64_t row = 0;
};

/// A rectangle of a tile layer, row by row.
struct Chunk {
    Cell first;
    int width = 0;
    std::vector<std::uint32_t> gids{};

    Cell cell(std::size_t index) const {
        const auto at = static_cast<std::int64_t>(index);
        return {first.column + at % width, first.row + at / width};
    }
};

/// Decodes the tile layers of one map, which together may inflate to maxFileBytes.
class CellDecoder {
public:
    explicit CellDecoder(Import& import) : m_import(import) {}

    std::vector<Chunk> chunksOf(const Element& layer);

private:
    Chunk decode(const Element& area, const Element& holder, const Element& data);

    Import& m_import;
    qint64 m_bytesLeft = maxFileBytes;
};

} // namespace hitscope::importers::tiled
