#include "assets/limits.hpp"
#include "assets/sample_files.hpp"

#include <limits>

namespace amble::tool {
namespace {

testing::AssertionResult refuses_gltf(const SampleGltf& gltf, const std::string& words) {
    return refuses([&] { gltf.load(); }, words);
}

testing::AssertionResult refuses_member(const char* key, const std::string& json, const std::string& words) {
    SampleGltf gltf;
    gltf.members[key] = json;
    return refuses_gltf(gltf, words);
}

} // namespace

TEST(BadGltf, AFileCutOffAnywhereIsRefused) {
    const std::string glb = SampleGltf().glb();
    for (std::size_t size = 4; size < glb.size(); ++size)
        EXPECT_TRUE(refuses([&] { load_glb_bytes(glb.substr(0, size)); }, "cut off"));
    const Folder folder;
    const std::string json = SampleGltf().json(R"(,"uri":"a.bin")");
    EXPECT_TRUE(refuses([&] { load_model(folder.write("a.gltf", json.substr(0, 90))); }, "cut off"));
    EXPECT_TRUE(refuses([&] { load_model(folder.write("a.gltf", json)); }, "the file 'a.bin' is missing"));
    folder.write("a.bin", "short");
    EXPECT_TRUE(refuses([&] { load_model(folder.path / "a.gltf"); }, "buffers[0]: should hold 36 bytes but holds 5"));
}

TEST(BadGltf, NodesMustFormTrees) {
    EXPECT_TRUE(refuses_member("nodes", R"([{"children":[0]}])", "cycle"));
    EXPECT_TRUE(refuses_member("nodes", R"([{}, {"children":[2]}, {"children":[1,0]}])", "cycle"));
    EXPECT_TRUE(refuses_member("nodes", R"([{"children":[2]}, {"children":[2]}, {}])", "already a child of node 0"));
}

TEST(BadGltf, AWrongValueIsNamedByItsPlace) {
    EXPECT_TRUE(refuses_member("nodes", R"([{"mesh":3}])", "test.glb: nodes[0].mesh: names meshes[3]"));
    EXPECT_TRUE(refuses_member("nodes", R"([{"mesh":-1}])", "nodes[0].mesh: expected a whole number"));
    EXPECT_TRUE(refuses_member("nodes", R"([{"scale":[1,null,1]}])", "nodes[0].scale[1]: expected a number"));
    EXPECT_TRUE(refuses_member("nodes", R"([{"scale":[1,1]}])", "nodes[0].scale: expected 3 numbers"));
    EXPECT_TRUE(refuses_member("nodes", R"([{"scale":[1,NaN,1]}])", "NaN"));
    EXPECT_TRUE(refuses_member("nodes", R"([{"rotation":[0,0,0,0]}])", "nodes[0].rotation: a rotation is all zeros"));
    EXPECT_TRUE(refuses_member("nodes", R"([{"matrix":[1,0,0,5,0,1,0,0,0,0,1,0,0,0,0,1]}])", "column by column"));
}

TEST(BadGltf, WhatCannotBeReadIsNamed) {
    EXPECT_TRUE(refuses_member("extensionsRequired", R"(["ACME_voxels"])", "'ACME_voxels' cannot be read"));
    EXPECT_TRUE(refuses_member("asset", R"({"version":"1.0"})", "export the model as glTF 2.0"));
    EXPECT_TRUE(refuses_member("asset", "null", "not glTF"));
}

TEST(BadGltf, GeometryMustAgreeWithItself) {
    SampleGltf gltf;
    gltf.add_bytes("SCALAR", 3, {0, 1, 3});
    gltf.add_bytes("SCALAR", 2, {0, 1});
    gltf.add_floats("VEC3", 2, {0, 1, 0, 0, 1, 0});
    gltf.add_floats("VEC3", 3, {0, 0, 0, 0, std::numeric_limits<float>::quiet_NaN(), 0, 0, 0, 0});
    gltf.add_accessor("VEC3", 5126, 3, R"(,"bufferView":0,"byteOffset":4)");
    gltf.add_accessor("VEC3", 5126, 3);
    const std::pair<const char*, const char*> faults[] = {
        {R"({"attributes":{"POSITION":0},"indices":1})", "names vertex 3, but there are only 3"},
        {R"({"attributes":{"POSITION":0},"indices":2})", "2 corners do not make whole triangles"},
        {R"({"attributes":{"POSITION":0,"NORMAL":3}})", "accessors[3]: has 2 elements, where 3 are needed"},
        {R"({"attributes":{"POSITION":1}})", "where 3 are needed"},
        {R"({"attributes":{"POSITION":4}})", "accessors[4]: element 1 is NaN"},
        {R"({"attributes":{"POSITION":5}})", "accessors[5]: ends at byte 40 of a buffer view of 36"},
        {R"({"attributes":{"POSITION":6}})", "accessors[6]: the positions have no data"}};
    for (const auto& [primitive, message] : faults) {
        gltf.set_primitive(primitive);
        EXPECT_TRUE(refuses_gltf(gltf, message));
    }
}

TEST(BadGltf, NestingIsLimited) {
    const std::string opened(100'000, '['), deep = opened + std::string(opened.size(), ']');
    EXPECT_TRUE(refuses_member("extras", opened, "line 1: not valid JSON"));
    EXPECT_TRUE(refuses_member("scene", deep, "scene: expected"));
    SampleGltf gltf;
    gltf.members["nodes"] = R"([{"mesh":0,"extras":{"current":[1,2,3],"deep":)" + deep + "}}]";
    EXPECT_EQ(gltf.load().nodes.at(0).extras.at("current"), "[1,2,3]");
    std::vector<std::string> chain;
    for (std::size_t i = 1; i <= limits::node_depth; ++i) chain.push_back(fmt::format(R"({{"children":[{}]}})", i));
    chain.emplace_back("{}");
    EXPECT_TRUE(refuses_member("nodes", SampleGltf::as_array(chain), "past the limit of 1024 nodes deep"));
}

TEST(BadGltf, ASmallFileCannotAskForAHugeScene) {
    EXPECT_TRUE(refuses_member("nodes", R"([{"mesh":0,"scale":[1e30,1,1]}])", "coordinates reach past the limit"));

    SampleGltf gltf;
    gltf.add_accessor("VEC3", 5126, 2'000'000'000);
    gltf.add_accessor("VEC3", 5126, 5000);
    gltf.add_accessor("SCALAR", 5121, 15'000);
    gltf.set_primitive(R"({"attributes":{"POSITION":0,"NORMAL":1}})");
    EXPECT_TRUE(refuses_gltf(gltf, "accessors[1]: the geometry would unpack past the limit"));
    gltf.set_primitive(R"({"attributes":{"POSITION":0},"indices":3})");
    gltf.members["nodes"] = R"([{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":2}}}}])";
    EXPECT_TRUE(refuses_gltf(gltf, "past the limit of 20000000 triangles"));
}

} // namespace amble::tool
