#include "assets/load_model.hpp"

#include "assets/gltf.hpp"
#include "assets/limits.hpp"
#include "assets/obj.hpp"
#include "assets/pose.hpp"
#include "assets/text.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace amble::tool {
namespace {

struct MeshExtent {
    double triangles = 0, vertices = 0;
    glm::dvec4 reach{0, 0, 0, 1}; ///< The largest magnitude of each coordinate.
};

MeshExtent extent_of(const Mesh& mesh) {
    MeshExtent extent;
    for (const Primitive& primitive : mesh.primitives) {
        extent.triangles += static_cast<double>(primitive.indices.size()) / 3;
        extent.vertices += static_cast<double>(primitive.positions.size());
        for (const glm::vec3& position : primitive.positions)
            extent.reach = glm::max(extent.reach, glm::dvec4(glm::abs(position), 1));
    }
    return extent;
}

void check_reach(const Model& model, const Node& node, const glm::dmat4& matrix, const glm::dvec4& reach) {
    for (int axis = 0; axis < 3; ++axis) {
        double farthest = 0;
        for (int column = 0; column < 4; ++column) farthest += std::abs(matrix[column][axis]) * reach[column];
        if (!(farthest <= limits::coordinate))
            throw InputError(model.source, node.name.empty() ? "" : "node " + in_quotes(node.name),
                             fmt::format("coordinates reach past the limit of {:g}", limits::coordinate));
    }
}

/// A small file can still place more geometry, or place it farther away, than anything after us can hold.
void check_placed_geometry(const Model& model) {
    std::vector<MeshExtent> extents;
    extents.reserve(model.meshes.size());
    for (const Mesh& mesh : model.meshes) extents.push_back(extent_of(mesh));
    const std::vector<glm::dmat4> world = world_matrices(model, rest_pose(model));
    double triangles = 0, vertices = 0;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        const Node& node = model.nodes[i];
        const MeshExtent extent = node.mesh == no_index ? MeshExtent{} : extents[node.mesh];
        const auto copies = static_cast<double>(std::max<std::size_t>(node.instances.size(), 1));
        triangles += copies * extent.triangles;
        vertices += copies * extent.vertices;
        check_reach(model, node, world[i], extent.reach);
        for (const glm::dmat4& instance : node.instances) check_reach(model, node, world[i] * instance, extent.reach);
        if (node.skin != no_index) {
            vertices += static_cast<double>(model.skins[node.skin].joints.size()); // each costs as much to pose
            for (const glm::mat4& joint : joint_matrices(model, node.skin, world))
                check_reach(model, node, glm::dmat4(joint), extent.reach);
        }
        if (triangles > limits::triangles || vertices > limits::vertices)
            throw InputError(model.source, "",
                             fmt::format("the scene is past the limit of {} triangles or {} vertices, counting every "
                                         "instance",
                                         limits::triangles, limits::vertices));
    }
}

Model finish_loading(Loading& loading) {
    if (loading.model.materials.empty()) loading.model.materials.emplace_back();
    check_placed_geometry(loading.model);
    loading.report_progress(1);
    return std::move(loading.model);
}

/// Says what a file is, if it is of a kind that levels often come in and that we do not read.
void refuse_other_formats(const std::string& source, std::string_view extension) {
    constexpr const char *from_blender = "import it into Blender, and export it as glTF",
                         *from_editor = "export it as glTF from the editor";
    constexpr std::array<std::array<std::string_view, 3>, 14> formats{
        {{".map", "a Quake map", "export it as OBJ, as TrenchBroom does under File > Export"},
         {".vmf", "a Hammer map", "convert it to OBJ or glTF"},
         {".bsp", "a compiled Quake or Source map", "convert it to OBJ or glTF"},
         {".blend", "a Blender file", "use File > Export > glTF 2.0"},
         {".fbx", "an FBX file", from_blender},
         {".dae", "a COLLADA file", from_blender},
         {".stl", "an STL file", from_blender},
         {".ply", "a PLY file", from_blender},
         {".usd", "a USD file", from_blender},
         {".usda", "a USD file", from_blender},
         {".usdz", "a USD file", from_blender},
         {".tscn", "a Godot scene", from_editor},
         {".umap", "an Unreal level", from_editor},
         {".unity", "a Unity scene", "export it as glTF or OBJ, with a package that does so"}}};
    for (const auto& [ending, kind, advice] : formats)
        if (extension == ending)
            throw InputError(source, "", fmt::format("this is {}, which cannot be read; {}", kind, advice));
}

void read_any_format(Loading& loading, const std::filesystem::path& path) {
    std::string bytes = loading.read(path);
    const std::string& source = loading.model.source;
    const std::string extension = lower_case(path.extension().string());
    if (bytes.empty()) throw InputError(source, "", "the file is empty");
    if (bytes.starts_with("version https://git-lfs"))
        throw InputError(source, "", "this is a Git LFS pointer; run 'git lfs pull' to get the model");
    if (bytes.starts_with(glb_magic) || extension == ".glb") return read_glb(loading, bytes);
    if (extension != ".obj" && extension != ".gltf" && !looks_like_text(bytes))
        throw InputError(source, "", "not a glTF, GLB or OBJ file; export the model as one of those");

    const std::string text = decode_text(std::exchange(bytes, {}), source);
    if (trim(text).starts_with('{') || extension == ".gltf") return read_gltf(loading, text, {});
    read_obj(loading, text);
}

} // namespace

Model load_model(const std::filesystem::path& path, const LoadOptions& options) {
    Loading loading(path.string(), path.parent_path(), options);
    try {
        read_any_format(loading, path);
    } catch (const InputError&) { // Contents decide, so an OBJ under any name has opened by now.
        if (!loading.model.files.empty()) refuse_other_formats(path.string(), lower_case(path.extension().string()));
        throw;
    }
    return finish_loading(loading);
}

Model load_glb(std::span<const std::uint8_t> bytes, const std::string& source, const LoadOptions& options) {
    Loading loading(source, std::nullopt, options);
    read_glb(loading, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    return finish_loading(loading);
}

} // namespace amble::tool
