#include "assets/sample_files.hpp"
#include "assets/triangulate.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <bit>
#include <numbers>
#include <random>

namespace amble::tool {
namespace {

const std::string three_vertices = "v 0 0 0\nv 2 0 0\nv 0 0 -2\n";

Model load_obj_text(const std::string& text) {
    return load_model(Folder().write("level.obj", text));
}

/// One face on the floor, anticlockwise from above if the outline is anticlockwise.
Facts facts_of_outline(const std::vector<glm::vec2>& outline) {
    std::string vertices, face = "f";
    for (std::size_t i = 0; i < outline.size(); ++i) {
        vertices += fmt::format("v {} 0 {}\n", outline[i].x, -outline[i].y);
        face += fmt::format(" {}", i + 1);
    }
    return facts_of(load_obj_text(vertices + face));
}

} // namespace

TEST(Obj, ReadsTheSameHoweverItWasSaved) {
    const std::string spellings[] = {
        three_vertices + "f 1 2 3", "\xEF\xBB\xBF" + three_vertices + "f -3 -2 -1\n",
        "v 0 0 0\r\nv 2 0 0\r\nv 0 0 -2\r\nf 1 2 3\r\n",
        "My level\n\n V\t0 0 0 1\rv  +2,0 0 0 # east\rv 0 0 \\\r -2e0\rs off\rf 1/ 2// 3#end",
        "f 1//1 2//1 3//1\nvn 0 1 0\n" + three_vertices};
    for (const std::string& text : spellings) EXPECT_EQ(facts_of(load_obj_text(text)).upward_area, 2) << text;
}

TEST(Obj, AFloatReadsBackExactly) {
    std::mt19937 random(1);
    std::vector<glm::vec3> written;
    std::string text;
    for (int i = 1; i <= 300; ++i) {
        const auto x = std::bit_cast<float>(static_cast<std::uint32_t>(random() % std::bit_cast<std::uint32_t>(1e8F)));
        written.emplace_back(x, -x, x);
        text += fmt::format("v {} {} {:.9g}\n{}", x, static_cast<double>(-x), x, i % 3 ? "" : "f -3 -2 -1\n");
    }
    EXPECT_EQ(load_obj_text(text).meshes.at(0).primitives.at(0).positions, written);
}

TEST(Obj, AConcaveFaceCoversItsOutlineAndNoMoreFromAnyFirstCorner) {
    std::pair<std::vector<glm::vec2>, double> shapes[] = {
        {{{0, 0}, {2, 1}, {4, 0}, {2, 3}}, 4}, // a dart
        {{{0, 0}, {1, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 1}, {2, 1}, {1, 1}, {1, 2}, {0, 2}},
         5}, // a U, with spare corners
        {{{0, 0}, {3, 0}, {3, 3}, {0, 3}, {0, 0}, {1, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 1}}, 8}, // a bridge to a hole
        {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}, 0}};
    for (auto& [outline, area] : shapes) {
        for (std::size_t turn = 0; turn < outline.size(); ++turn) {
            std::rotate(outline.begin(), outline.begin() + 1, outline.end());
            const Facts facts = facts_of_outline(outline);
            EXPECT_EQ(facts.triangles, outline.size() - 2);
            EXPECT_EQ(facts.area, area);
            EXPECT_EQ(facts.upward_area, area);
        }
    }
}

TEST(Obj, AFaceMayHaveThousandsOfCorners) {
    constexpr int corners = 2000;
    constexpr double step = 2 * std::numbers::pi / corners;
    std::vector<glm::vec2> gear(corners);
    for (int i = 0; i < corners; ++i)
        gear[i] = (i % 2 ? 9.0 : 10.0) * glm::dvec2(std::cos(i * step), std::sin(i * step));
    EXPECT_NEAR(facts_of_outline(gear).area, corners * 9 * 10 * std::sin(step) / 2, 1e-3);
}

TEST(Obj, TriangulationGivesUpRatherThanRunOn) {
    const std::vector<glm::vec3> dart = {{0, 0, 0}, {2, 1, 0}, {4, 0, 0}, {2, 3, 0}};
    std::vector<std::uint32_t> indices;
    std::int64_t effort = 1;
    EXPECT_FALSE(triangulate(dart, indices, effort));
}

TEST(Obj, ObjectsBecomeNodesWithTheirMaterialsAndTextures) {
    const Folder folder;
    const std::vector<std::uint8_t> pixel = {10, 20, 30, 255};
    ASSERT_TRUE(stbi_write_png((folder.path / "old bricks.png").c_str(), 1, 1, 4, pixel.data(), 4));
    folder.write("my level.mtl", "newmtl Material #1\nKd 1 0.5 0\nd 0.25\n"
                                 "newmtl Material #2\nKd 0 0 0\nmap_Kd -bm 1 -clamp on C:\\Art\\Old Bricks.PNG\n");
    const Model model = load_model(folder.write("a.obj", "mtllib my level.mtl\n" + three_vertices +
                                                             "vt 0.5 0.25\no Glass\nusemtl Material #1\nf 1 2 3\n"
                                                             "o Wall\ng part\nusemtl Material #2\nf 1/1 2/1 3/1\n"));
    EXPECT_TRUE(model.warnings.empty());
    EXPECT_EQ(model.files.size(), 3);
    EXPECT_EQ(model.materials.at(0).color, glm::vec4(1, 0.5, 0, 0.25));
    EXPECT_EQ(model.nodes.at(1).name, "Wall");
    const Primitive& wall = model.meshes.at(model.nodes[1].mesh).primitives.at(0);
    EXPECT_EQ(wall.uvs.at(0), glm::vec2(0.5, 0.75));
    EXPECT_EQ(model.materials.at(wall.material).color, glm::vec4(1));
    EXPECT_EQ(model.images.at(model.materials[wall.material].image).rgba, pixel);
}

TEST(Obj, AMissingMaterialLibraryOnlyWarns) {
    const Model model = load_obj_text("mtllib gone.mtl\nusemtl stone\n" + three_vertices + "f 1 2 3");
    EXPECT_TRUE(mentions(model.warnings.at(0), "'gone.mtl': the file is missing"));
    EXPECT_EQ(facts_of(model).triangles, 1);
}

TEST(Obj, VertexColoursAreMadeLinear) {
    for (const std::string color : {"1 0.2 0", "255 51 0"}) {
        const Model model = load_obj_text("v 0 0 0 " + color + "\nv 1 0 0\nv 0 1 0\nf 1 2 3");
        EXPECT_TRUE(is_near(model.meshes.at(0).primitives.at(0).colors.at(0), {1, 0.0331, 0}, 1e-4));
        EXPECT_EQ(model.meshes[0].primitives[0].colors.at(2), glm::vec4(1));
    }
}

TEST(BadObj, TheLineAndTheCauseAreNamed) {
    const std::pair<const char*, const char*> faults[] = {
        {"f 1 2 4", "level.obj: line 4: the face names vertex 4, but there are only 3"},
        {"f 1/2 2 3", "line 4: the face names texture coordinate 2"},
        {"f 0 1 2", "OBJ counts from 1"},
        {"f 1 2 -4", "counts back past the first"},
        {"f 1 2 99999999999", "is not an index"},
        {"f 1 2", "at least 3 corners"},
        {"v 1 2", "too few numbers"},
        {"v 1 nan 2", "'nan' is not a finite number"},
        {"v 1 1e39 2", "'1e39' is not a finite number"},
        {"v1 2 3\nf 1 2 3", "'v1' is not an OBJ statement"},
        {"v 1e20 0 0\nf 1 2 4", "past the limit"},
        {"", "no faces"}};
    for (const auto& fault : faults)
        EXPECT_TRUE(refuses([&] { load_obj_text(three_vertices + fault.first); }, fault.second));
}

TEST(BadModel, WhatIsNoMeshIsRefused) {
    const Folder folder;
    EXPECT_TRUE(refuses([] { load_obj_text("<html>Not found</html>"); }, "not a glTF, GLB or OBJ"));
    EXPECT_TRUE(refuses([] { load_obj_text(""); }, "empty"));
    EXPECT_TRUE(refuses([] { load_obj_text("version https://git-lfs"); }, "git lfs pull"));
    EXPECT_TRUE(refuses([&] { load_model(folder.write("a.max", {"MAX\0\0", 5})); }, "export the model as"));
    EXPECT_TRUE(refuses([&] { load_model(folder.write("a.FBX", {"FBX\0\0", 5})); }, "an FBX file"));
    const std::string map =
        "// entity 0\n{\n\"classname\" \"worldspawn\"\n{\n( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) rock 0 0 0 1 1\n}\n}";
    for (const std::string& text : {map, map.substr(map.find('{'))})
        EXPECT_TRUE(refuses([&] { load_model(folder.write("e1.map", text)); },
                            "a Quake map, which cannot be read; export it as OBJ"));
    EXPECT_EQ(load_model(folder.write("obj.map", three_vertices + "f 1 2 3")).meshes.size(), 1);
    EXPECT_TRUE(refuses([&] { load_model(folder.path); }, "is a directory"));
}

} // namespace amble::tool
