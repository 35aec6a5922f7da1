#include "tests/fuzz/importing.h"

#include "core/formats/importers/importers.h"
#include "core/rules/paper.h"
#include "tests/fuzz/fuzzing.h"

#include <filesystem>
#include <fstream>

namespace hitscope::fuzzing {

namespace {

Result<Shared<Image>> anyImage(const QString& /*path*/, qint64 /*mostPixels*/) {
    static const Shared<Image> image(Image{32, 16, std::vector<std::uint32_t>(512)});
    return image;
}

void checkArt(const Art& art) {
    constexpr double slack = 0.5;
    for (const Shared<ArtLayer>& layer : art.layers) {
        require(layer->copies.bounds() && std::isfinite(longestSide(*layer->copies.bounds())),
                "art has a finite place");
        for (const Sprite& sprite : layer->sprites) {
            const auto [x, y, width, height] = sprite.region;
            require(x > -slack && y > -slack && x + width < sprite.image->width + slack &&
                        y + height < sprite.image->height + slack,
                    "a sprite lies within its image");
        }
    }
}

} // namespace

ImportedFile::ImportedFile(const QString& engine, const QString& suffix)
    : m_path(m_folder.filePath("input." + suffix)), m_plainPath(m_folder.filePath("input")) {
    require(m_folder.isValid() && QFile::link(m_path, m_plainPath), "a temporary folder can be made");
    std::filesystem::copy(SOURCE_ROOT "/tests/cases/engines/" + engine.toStdString(),
                          m_folder.path().toStdString(), std::filesystem::copy_options::recursive);
    for (const char* image : {"parts/sheet.png", "parts/blocks.png", "parts/post.png"}) {
        std::ofstream(m_folder.filePath(image).toStdString());
    }
}

void ImportedFile::write(const QByteArray& content) const {
    QFile file(m_path);
    require(file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.flush(),
            "the input can be written");
}

std::optional<BoxFile> ImportedFile::check(LoadOptions options) const {
    options.readImage = anyImage;
    isEngineFile(m_plainPath);
    int patience = 30;
    Result<BoxFile> file = importFile(m_path, options, [&](double share) {
        require(share >= 0 && share <= 1, "progress is from 0 to 1");
        return --patience > 0;
    });
    if (!taken(file)) {
        require(!file.problem().place.isEmpty(), "a refusal names a file");
        return std::nullopt;
    }
    require(file->sources.contains(m_path), "the file is among its own sources");
    const Recording& recording = file->recording;
    require(recording.rowCount() == recording.rows.size(), "no box is lost to a repeated name");
    for (const Row& row : recording.rows) {
        require(isFinite(row.box()), "imported boxes are finite");
    }
    for (const Shared<Art>& art : recording.art) {
        checkArt(*art);
    }
    if (recording.rows.size() + recording.frames().size() < 300) {
        checkScanning(recording);
    }
    return std::move(*file);
}

} // namespace hitscope::fuzzing
