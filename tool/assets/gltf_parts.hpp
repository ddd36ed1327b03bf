// The readers of each part of a glTF document.
#pragma once

#include "assets/gltf_accessor.hpp"

namespace amble::tool {

/// Adds the file's materials to the model, at the same indices, and a default one after them.
void read_materials(GltfFile& file);

/// Which texture coordinates a material's image uses, and how it moves them (KHR_texture_transform).
struct UvMapping {
    std::size_t set = 0;
    glm::vec2 offset{0}, u_axis{1, 0}, v_axis{0, 1};
};
UvMapping read_uv_mapping(const Json& material);

/// Points and lines are left out, and morph targets are fixed at `weights`.
Mesh read_mesh(GltfFile& file, const Json& mesh, const std::vector<double>& weights);

/// One placement; or for a matrix with shear, two, of which the first goes on a parent of the node.
std::vector<Placement> read_placements(const Json& node);

/// EXT_mesh_gpu_instancing.
std::vector<glm::dmat4> read_instances(GltfFile& file, const Json& node);

/// Makes a unit quaternion of (x, y, z, w), refusing `owner` if it has no length.
glm::dquat unit_rotation(const glm::dvec4& xyzw, const Json& owner);

/// `model_nodes` gives the model's index for each of the file's nodes, or `no_index`.
Clip read_clip(GltfFile& file, const Json& animation, const std::vector<int>& model_nodes);

/// The facing and the map of bones of VRM 0.x, VRM 1.0 or a VRM animation, if the file is one of those.
void read_vrm(GltfFile& file, const std::vector<int>& model_nodes);

} // namespace amble::tool
