#pragma once

#include "tests/support/cases.h"

#include <QDataStream>
#include <QIODevice>
#include <QImage>

#include <algorithm>
#include <random>

/// Maps 500 tiles wide and `times` 500 high, in each format. A cell is empty, a whole block, a smaller block,
/// or only a picture, with equal chances.
namespace hitscope::bench {

inline std::vector<int> cellsOfMap(int times) {
    std::mt19937 random(1);
    std::vector<int> cells(std::size_t{250'000} * static_cast<std::size_t>(times));
    std::ranges::generate(cells, [&] { return static_cast<int>(random() % 4); });
    return cells;
}

inline QByteArray gidsOfMap(int times) {
    QByteArray text;
    for (const int cell : cellsOfMap(times)) {
        text += QByteArray::number(cell) + ',';
    }
    return text.chopped(1);
}

/// Writes the image and the Tiled tileset that the maps refer to.
inline void storeTiles() {
    std::mt19937 random(1);
    QImage sheet(48, 16, QImage::Format_ARGB32);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x) {
            sheet.setPixel(x, y, static_cast<QRgb>(random()) | 0xff000000U);
        }
    }
    sheet.save("tiles.png");
    testing::store("tiles.tsx",
                   "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/>"
                   "<tile id='0'><objectgroup><object width='16' height='16'/></objectgroup></tile>"
                   "<tile id='1'><objectgroup><object x='0.1' y='8.3' width='9' "
                   "height='7'/></objectgroup></tile></tileset>");
}

inline QByteArray xmlMap(int times) {
    return QString("<map tilewidth='16' tileheight='16'><tileset firstgid='1' source='tiles.tsx'/>"
                   "<layer name='ground' width='500' height='%1'><data encoding='csv'>%2</data></layer>"
                   "<objectgroup><object name='hero' x='4003' y='4003' width='40' "
                   "height='40'/></objectgroup></map>")
        .arg(500 * times)
        .arg(gidsOfMap(times))
        .toUtf8();
}

inline QByteArray jsonMap(int times) {
    return QString(
               R"({"layers": [{"data": [%2], "height": %1, "name": "ground", "type": "tilelayer", "width": 500},
        {"type": "objectgroup", "objects": [{"name": "hero", "x": 4003, "y": 4003, "width": 40, "height": 40}]}],
        "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}], "tilewidth": 16, "type": "map"})")
        .arg(500 * times)
        .arg(gidsOfMap(times))
        .toUtf8();
}

inline QByteArray godotMap(int times) {
    QByteArray data;
    QDataStream stream(&data, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << qint16{0};
    int index = 0;
    for (const int cell : cellsOfMap(times)) {
        if (cell > 0) {
            for (const int field : {index % 500, index / 500, 0, cell - 1, 0, 0}) {
                stream << static_cast<qint16>(field);
            }
        }
        ++index;
    }
    return R"scene([gd_scene format=4]
[ext_resource type="Texture2D" path="tiles.png" id="1"]
[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1")
0:0/0 = 0
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
1:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, 8, 8, -8, 8, 8)
2:0/0 = 0
[sub_resource type="TileSet" id="tiles"]
physics_layer_0/collision_layer = 1
sources/0 = SubResource("atlas")
[sub_resource type="CircleShape2D" id="round"]
[node name="Level" type="Node2D"]
[node name="Hero" type="CharacterBody2D" parent="."]
position = Vector2(4003, 4003)
[node name="Shape" type="CollisionShape2D" parent="Hero"]
shape = SubResource("round")
[node name="Ground" type="TileMapLayer" parent="."]
tile_set = SubResource("tiles")
tile_map_data = PackedByteArray(")scene" +
           data.toBase64() + "\")\n";
}

} // namespace hitscope::bench
