#include "assets/gltf.hpp"

#include "assets/gltf_parts.hpp"
#include "assets/limits.hpp"
#include "assets/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

/// Those that are read, and those that say nothing of what is where.
bool understands_extension(std::string_view name) {
    constexpr std::string_view read[] = {
        "EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "KHR_animation_pointer", "KHR_draco_mesh_compression",
        "KHR_mesh_quantization",   "KHR_meshopt_compression", "KHR_node_visibility"};
    constexpr std::string_view harmless[] = {"EXT_lights_",
                                             "EXT_mesh_manifold",
                                             "EXT_texture_",
                                             "GODOT_single_root",
                                             "KHR_lights_",
                                             "KHR_materials_",
                                             "KHR_node_hoverability",
                                             "KHR_node_selectability",
                                             "KHR_texture_",
                                             "KHR_xmp",
                                             "VRM"};
    return std::ranges::count(read, name) > 0 ||
           std::ranges::any_of(harmless, [name](std::string_view start) { return name.starts_with(start); });
}

void check_version_and_extensions(const Json& root, Loading& loading) {
    const Json version = root["asset"]["version"];
    if (!version) root.fail("this JSON is not glTF: it has no asset.version");
    if (!version.text().starts_with("2."))
        version.fail(fmt::format("glTF {} cannot be read; export the model as glTF 2.0", in_quotes(version.text())));
    if (const Json least = root["asset"]["minVersion"]; least.text_or("2.0") != "2.0")
        least.fail(fmt::format("the file needs glTF {}, and only 2.0 can be read", in_quotes(least.text())));
    for (const Json& name : root["extensionsRequired"].items())
        if (!understands_extension(name.text()))
            name.fail(fmt::format("the extension {} cannot be read; export without it", in_quotes(name.text())));
    for (const std::string& name : root["extensionsUsed"].texts())
        if (!understands_extension(name))
            loading.warn(
                "", fmt::format("the extension {} is not understood, so what it adds is left out", in_quotes(name)));
}

/// Each node's parent. Refuses anything but a forest of limited depth.
std::vector<int> read_parents(const Json& nodes) {
    std::vector<int> parents(nodes.size(), no_index);
    for (std::size_t node = 0; node < parents.size(); ++node) {
        for (const Json& child : nodes.at(node)["children"].items()) {
            int& parent = parents[child.index_in(nodes)];
            if (parent != no_index)
                child.fail(fmt::format("node {} is already a child of node {}", child.whole(), parent));
            parent = static_cast<int>(node);
        }
    }
    std::vector<std::size_t> depths(parents.size(), 0);
    for (std::size_t node = 0; node < parents.size(); ++node) {
        std::size_t depth = 1;
        int above = parents[node];
        for (; above != no_index && depths[above] == 0; above = parents[above])
            if (++depth > parents.size()) nodes.at(above).fail("the node is its own ancestor: the nodes form a cycle");
        depths[node] = depth + (above == no_index ? 0 : depths[above]);
        if (depths[node] > limits::node_depth)
            nodes.at(node).fail(fmt::format("nested past the limit of {} nodes deep", limits::node_depth));
    }
    return parents;
}

/// Copies the default scene into the model, with only the meshes and skins that it uses.
class SceneReader {
public:
    explicit SceneReader(GltfFile& file)
        : file_(file), model_(file.loading.model), nodes_(file.root["nodes"]), parents_(read_parents(nodes_)),
          model_nodes_(parents_.size(), no_index), model_skins_(file.root["skins"].size(), no_index) {}

    void read() {
        for (const std::size_t root : scene_roots()) add_tree(root);
        for (std::size_t i = 0; i < in_scene_.size(); ++i) {
            add_contents(in_scene_[i]);
            file_.loading.report_progress(0.5 + 0.5 * static_cast<double>(i) / static_cast<double>(in_scene_.size()));
        }
        for (const Json& animation : file_.root["animations"].items())
            model_.clips.push_back(read_clip(file_, animation, model_nodes_));
        read_vrm(file_, model_nodes_);
    }

private:
    std::vector<std::size_t> scene_roots() const {
        const Json scenes = file_.root["scenes"], chosen = file_.root["scene"];
        std::vector<std::size_t> roots;
        for (const Json& index : (chosen ? chosen.item_of(scenes) : scenes.at(0))["nodes"].items()) {
            roots.push_back(index.index_in(nodes_));
            if (const int parent = parents_[roots.back()]; parent != no_index)
                index.fail(fmt::format("node {} is a root of the scene and a child of node {}", roots.back(), parent));
        }
        for (std::size_t node = 0; scenes.size() == 0 && node < parents_.size(); ++node)
            if (parents_[node] == no_index) roots.push_back(node);
        return roots;
    }

    void add_tree(std::size_t node) {
        if (model_nodes_[node] != no_index) return;
        add_node(node);
        in_scene_.push_back(node);
        for (const Json& child : nodes_.at(node)["children"].items()) add_tree(child.whole());
    }

    /// Adds a bare node after its ancestors, unless it is there already.
    int add_node(std::size_t index) {
        if (model_nodes_[index] != no_index) return model_nodes_[index];
        const Json json = nodes_.at(index);
        int last = parents_[index] == no_index ? no_index : add_node(parents_[index]);
        const bool hidden = !json["extensions"]["KHR_node_visibility"]["visible"].flag_or(true) ||
                            (last != no_index && model_.nodes[last].hidden);
        for (const Placement& placement : read_placements(json)) {
            file_.allow(json, 1, sizeof(Node));
            model_.nodes.push_back({.parent = last, .rest = placement, .hidden = hidden});
            last = static_cast<int>(model_.nodes.size()) - 1;
        }
        model_.nodes.back().name = json["name"].text_or("");
        model_.nodes.back().extras = json["extras"].members_as_text();
        return model_nodes_[index] = last;
    }

    void add_contents(std::size_t index) {
        const Json json = nodes_.at(index);
        if (!json["mesh"]) return;
        const int mesh = add_mesh(json);
        const int skin = json["skin"] ? add_skin(json["skin"]) : no_index;
        if (skin != no_index && joints_needed_[mesh] > model_.skins[skin].joints.size())
            json.fail(fmt::format("its mesh uses joint {}, but its skin has only {}", joints_needed_[mesh] - 1,
                                  model_.skins[skin].joints.size()));
        Node& node = model_.nodes[model_nodes_[index]];
        node.mesh = mesh;
        node.skin = joints_needed_[mesh] > 0 ? skin : no_index;
        node.instances = read_instances(file_, json);
    }

    /// A node's own morph weights win over its mesh's, and make another mesh of it.
    int add_mesh(const Json& node) {
        const Json mesh = node["mesh"].item_of(file_.root["meshes"]);
        std::vector<double> weights;
        for (const Json& weight : (node["weights"].size() > 0 ? node : mesh)["weights"].items())
            weights.push_back(weight.number());
        int& added = model_meshes_.try_emplace({node["mesh"].whole(), weights}, no_index).first->second;
        if (added != no_index) return added;
        model_.meshes.push_back(read_mesh(file_, mesh, weights));
        std::size_t& needed = joints_needed_.emplace_back(0);
        for (const Primitive& primitive : model_.meshes.back().primitives)
            for (const glm::u16vec4& joints : primitive.joints)
                needed = std::max<std::size_t>(needed, std::max({joints.x, joints.y, joints.z, joints.w}) + 1);
        return added = static_cast<int>(model_.meshes.size()) - 1;
    }

    int add_skin(const Json& index) {
        int& added = model_skins_[index.index_in(file_.root["skins"])];
        if (added != no_index) return added;
        const Json json = index.item_of(file_.root["skins"]);
        Skin skin;
        for (const Json& joint : json["joints"].items()) skin.joints.push_back(add_node(joint.index_in(nodes_)));
        file_.allow(json, skin.joints.size(), sizeof(glm::mat4));
        skin.inverse_binds.assign(skin.joints.size(), glm::mat4(1));
        if (const Json matrices = json["inverseBindMatrices"]) {
            const Accessor binds = read_accessor(file_, matrices, 16);
            if (binds.count < skin.joints.size()) binds.expect_count(skin.joints.size());
            for (std::size_t joint = 0; joint < skin.joints.size(); ++joint)
                for (int i = 0; i < 16; ++i) skin.inverse_binds[joint][i / 4][i % 4] = binds.number(joint, i);
        }
        model_.skins.push_back(std::move(skin));
        return added = static_cast<int>(model_.skins.size()) - 1;
    }

    GltfFile& file_;
    Model& model_;
    Json nodes_;
    std::vector<int> parents_;
    std::vector<int> model_nodes_, model_skins_; ///< The model's index for each of the file's.
    std::map<std::pair<std::size_t, std::vector<double>>, int> model_meshes_; ///< Likewise, at each set of weights.
    std::vector<std::size_t> in_scene_;                                       ///< The file's nodes.
    std::vector<std::size_t> joints_needed_;                                  ///< By each of the model's meshes.
};

} // namespace

void read_gltf(Loading& loading, std::string_view json, std::optional<std::string_view> binary_chunk) {
    GltfFile file(loading, Json::parse(json, loading.model.source), binary_chunk);
    check_version_and_extensions(file.root, loading);
    SceneReader scene(file);
    read_materials(file);
    scene.read();
}

void read_glb(Loading& loading, std::string_view bytes) {
    constexpr std::size_t header_size = 12, chunk_header_size = 8;
    const auto fail = [&](const std::string& place, const std::string& cause) {
        throw InputError(loading.model.source, place, cause);
    };
    if (!bytes.starts_with(glb_magic)) fail("", "not a GLB file: it does not start with 'glTF'");
    if (bytes.size() < header_size) fail("header", "the file is cut off");
    const std::uint32_t version = little_endian(&bytes[4], 4), length = little_endian(&bytes[8], 4);
    if (version != 2) fail("header", fmt::format("GLB version {} cannot be read; export as glTF 2.0", version));
    if (length > bytes.size())
        fail("header", fmt::format("the file should have {} bytes but has {}; it is cut off", length, bytes.size()));

    std::optional<std::string_view> json, binary;
    for (std::size_t at = header_size; at < length;) {
        const std::size_t left = length - at;
        if (left < chunk_header_size || little_endian(&bytes[at], 4) > left - chunk_header_size)
            fail(fmt::format("byte {}", at), "a chunk runs past the end of the file");
        const std::string_view type = bytes.substr(at + 4, 4);
        const std::string_view chunk = bytes.substr(at + chunk_header_size, little_endian(&bytes[at], 4));
        if (type == "JSON" && !json) json = chunk.substr(0, chunk.find_last_not_of('\0') + 1); // some pad with zeros
        if (type == std::string_view("BIN\0", 4) && !binary) binary = chunk;
        at += chunk_header_size + chunk.size();
    }
    if (!json) fail("", "the GLB has no JSON chunk");
    read_gltf(loading, json.value_or(""), binary);
}

} // namespace amble::tool
