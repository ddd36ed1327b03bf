#include "assets/sample_files.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <webp/encode.h>

namespace amble::tool {
namespace {

const std::vector<float> floor_triangle = {0, 0, 0, 4, 0, 0, 0, 0, -4};

std::string draco_triangle() {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), &floor_triangle[0], &floor_triangle[3],
                                      &floor_triangle[6]);
    draco::EncoderBuffer buffer;
    EXPECT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());
    return {buffer.data(), buffer.size()};
}

SampleGltf gltf_with_draco(const std::string& packed) {
    SampleGltf gltf;
    gltf.add_view(packed);
    gltf.add_accessor("VEC3", 5126, 3);
    gltf.members["extensionsRequired"] = R"(["KHR_draco_mesh_compression"])";
    gltf.set_primitive(R"({"attributes":{"POSITION":1},
        "extensions":{"KHR_draco_mesh_compression":{"bufferView":1,"attributes":{"POSITION":0}}}})");
    return gltf;
}

SampleGltf gltf_with_meshopt(int count, int stride, const char* prefix = "EXT") {
    std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
    packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), floor_triangle.data(), 3, 12));
    SampleGltf gltf;
    gltf.binary = bytes_of(packed);
    gltf.views = {fmt::format(R"({{"buffer":1,"byteLength":36,"extensions":{{"{}_meshopt_compression":
        {{"buffer":0,"byteLength":{},"mode":"ATTRIBUTES","count":{},"byteStride":{}}}}}}})",
                              prefix, packed.size(), count, stride)};
    return gltf;
}

const std::vector<std::uint8_t> red_over_blue = {255, 0, 0, 255, 0, 0, 255, 255};

std::string webp_image() {
    std::uint8_t* data = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(red_over_blue.data(), 1, 2, 4, &data);
    std::string bytes(data, data + size);
    WebPFree(data);
    return bytes;
}

SampleGltf gltf_with_image(const std::string& bytes) {
    SampleGltf gltf;
    gltf.add_view(bytes);
    gltf.members["images"] = R"([{"bufferView":1}])";
    gltf.members["textures"] = R"([{"extensions":{"EXT_texture_webp":{"source":0}}}])";
    gltf.members["materials"] = R"([{"pbrMetallicRoughness":{"baseColorTexture":{"index":0}}}])";
    return gltf;
}

} // namespace

TEST(Compression, KhronosMeshoptIsUnpackedOrSaysWhatToGiveGltfpack) {
    SampleGltf gltf = gltf_with_meshopt(3, 12, "KHR");
    gltf.members["extensionsRequired"] = R"(["KHR_meshopt_compression"])";
    EXPECT_EQ(gltf.primitive().positions.at(1), glm::vec3(4, 0, 0));
    gltf.binary[0] = '\xA1'; // the second coding
    EXPECT_TRUE(refuses([&] { gltf.load(); }, MESHOPTIMIZER_VERSION < 230 ? "give gltfpack -cc" : "bufferViews[0]"));
}

TEST(Compression, DracoIsUnpacked) {
    EXPECT_EQ(gltf_with_draco(draco_triangle()).facts().upward_area, 8);
    EXPECT_TRUE(refuses([] { gltf_with_draco(draco_triangle().substr(0, 20)).load(); }, "damaged"));
    constexpr std::size_t face_count_byte = 13;
    const std::string huge = draco_triangle().replace(face_count_byte, 1, "\x80\x80\x80\x80\x04");
    EXPECT_TRUE(refuses([&] { gltf_with_draco(huge).load(); }, "claims 1073741824 triangles and 3 vertices"));
}

TEST(Compression, MeshoptIsUnpacked) {
    EXPECT_EQ(gltf_with_meshopt(3, 12).facts().upward_area, 8);
    EXPECT_TRUE(refuses([] { gltf_with_meshopt(300, 12).load(); }, "damaged"));
    EXPECT_TRUE(refuses([] { gltf_with_meshopt(3, 13).load(); }, "do not go together"));
    EXPECT_TRUE(refuses([] { gltf_with_meshopt(2'000'000'000, 12).load(); }, "past the limit"));
}

TEST(Textures, AWebpIsDecodedUnlessImagesAreNotWanted) {
    const SampleGltf gltf = gltf_with_image(webp_image());
    const Model model = gltf.load();
    EXPECT_EQ(model.images.at(model.materials[0].image).rgba, red_over_blue);
    const Model headless = gltf.load({.images = false});
    EXPECT_EQ(headless.materials[0].image, no_index);
    EXPECT_TRUE(headless.images.empty() && headless.warnings.empty());
}

TEST(Textures, ABadOneOnlyWarns) {
    SampleGltf missing = gltf_with_image("");
    missing.members["images"] = R"([{"uri":"bricks.png"}])";
    const std::pair<SampleGltf, const char*> faults[] = {{missing, "'bricks.png': the file is missing"},
                                                         {gltf_with_image("no picture"), "not a PNG"},
                                                         {gltf_with_image("P6 30000 9 255 "), "past the limit"}};
    for (const auto& [gltf, warning] : faults) {
        const Model model = gltf.load();
        EXPECT_EQ(model.materials[0].image, no_index);
        EXPECT_TRUE(mentions(model.warnings.at(0), warning));
    }
}

} // namespace amble::tool
