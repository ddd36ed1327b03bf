// What glTF and its extensions say about where things are.
#include "assets/sample_files.hpp"

namespace amble::tool {
namespace {

TEST(Extensions, OneThatIsNotUnderstoodGetsAWarningAndOneOfLooksNone) {
    SampleGltf gltf;
    gltf.members["extensionsUsed"] = R"(["KHR_materials_sheen","OMI_physics_body","KHR_node_visibility"])";
    gltf.members["extensionsRequired"] = R"(["KHR_node_visibility"])";
    const Model model = gltf.load();
    ASSERT_EQ(model.warnings.size(), 1);
    EXPECT_TRUE(mentions(model.warnings[0], "'OMI_physics_body' is not understood"));
}

TEST(Extensions, ANodesMorphWeightsWinOverItsMeshs) {
    SampleGltf gltf;
    gltf.add_floats("VEC3", 3, {0, 4, 0, 0, 4, 0, 0, 4, 0});
    gltf.members["meshes"] =
        R"([{"weights":[0.25],"primitives":[{"attributes":{"POSITION":0},"targets":[{"POSITION":1}]}]}])";
    gltf.members["nodes"] = R"([{"mesh":0},{"mesh":0,"weights":[0.5]},{"mesh":0,"weights":[0]}])";
    const Model model = gltf.load();
    std::vector<float> heights;
    heights.reserve(model.nodes.size());
    for (const Node& node : model.nodes)
        heights.push_back(model.meshes.at(node.mesh).primitives.at(0).positions.at(0).y);
    EXPECT_EQ(heights, (std::vector<float>{1, 2, 0}));
}

Model model_animated_by(const std::string& pointer) {
    SampleGltf gltf;
    gltf.add_floats("SCALAR", 2, {0, 1});
    gltf.add_floats("VEC3", 2, {0, 0, 0, 0, 3, 0});
    gltf.members["nodes"] = R"([{},{"mesh":0}])";
    gltf.members["animations"] = R"([{"samplers":[{"input":1,"output":2}],"channels":[{"sampler":0,"target":
        {"path":"pointer","extensions":{"KHR_animation_pointer":{"pointer":")" +
                                 pointer + R"("}}}}]}])";
    return gltf.load();
}

TEST(Extensions, APointerMovesANodeOrSaysThatItDoesNot) {
    const Model lift = model_animated_by("/nodes/1/translation");
    const Channel& channel = lift.clips.at(0).channels.at(0);
    EXPECT_EQ(channel.node, 1);
    EXPECT_EQ(channel.path, Channel::Path::translation);
    EXPECT_TRUE(lift.warnings.empty());
    for (const char* pointer : {"/nodes/1/extensions/KHR_node_visibility/visible", "/nodes/2/scale", "/nodes//scale",
                                "/nodes/1/extras/translation", "/materials/0/emissiveFactor", ""}) {
        const Model model = model_animated_by(pointer);
        EXPECT_TRUE(model.clips.at(0).channels.empty()) << pointer;
        EXPECT_TRUE(mentions(model.warnings.at(0), fmt::format("the animation of '{}' is left out", pointer)));
    }
}

} // namespace
} // namespace amble::tool
