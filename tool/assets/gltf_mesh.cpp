#include "assets/gltf_draco.hpp"
#include "assets/gltf_parts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace amble::tool {
namespace {

// The modes below these are points and lines.
constexpr std::size_t mode_triangles = 4, mode_strip = 5, mode_fan = 6;

std::vector<std::uint32_t> triangles_of_strip_or_fan(const std::vector<std::uint32_t>& corners, std::size_t mode) {
    std::vector<std::uint32_t> indices;
    for (std::size_t i = 0; i + 2 < corners.size(); ++i) {
        if (mode == mode_fan)
            indices.insert(indices.end(), {corners[0], corners[i + 1], corners[i + 2]});
        else
            indices.insert(indices.end(), {corners[i], corners[i + 1 + i % 2], corners[i + 2 - i % 2]});
    }
    return indices;
}

/// Renumbers `indices` and returns the vertex that each new number stands for. Primitives often share one large
/// array of vertices, of which each should copy only its own part.
std::vector<std::uint32_t> choose_vertices(std::vector<std::uint32_t>& indices, std::size_t vertex_count) {
    std::vector<std::uint32_t> chosen;
    if (vertex_count <= indices.size()) {
        chosen.resize(vertex_count);
        std::iota(chosen.begin(), chosen.end(), 0);
        return chosen;
    }
    chosen = indices;
    std::sort(chosen.begin(), chosen.end());
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    for (std::uint32_t& index : indices)
        index = static_cast<std::uint32_t>(std::lower_bound(chosen.begin(), chosen.end(), index) - chosen.begin());
    return chosen;
}

/// Puts an influence in place of the weakest of a vertex's four, if it is stronger.
void add_influence(glm::u16vec4& joints, glm::vec4& weights, std::uint16_t joint, float weight) {
    int weakest = 0;
    for (int i = 1; i < 4; ++i)
        if (weights[i] < weights[weakest]) weakest = i;
    if (weight <= weights[weakest]) return;
    joints[weakest] = joint;
    weights[weakest] = weight;
}

class PrimitiveReader {
public:
    PrimitiveReader(GltfFile& file, Json json) : file_(file), json_(std::move(json)) {}

    Primitive read(std::size_t mode, const std::vector<double>& morph_weights) {
        const Json compression = json_["extensions"]["KHR_draco_mesh_compression"];
        if (compression) draco_ = read_draco(file_, json_, compression);
        const Json stored = describe_accessor(file_, json_["attributes"]["POSITION"]).json;
        if (!draco_.attributes.contains("POSITION") && !stored["bufferView"] && !stored["sparse"])
            stored.fail("the positions have no data");
        const Accessor positions = attribute("POSITION");
        vertex_count_ = positions.count;
        result_.indices = compression ? std::move(draco_.indices) : read_indices(mode);
        for (const std::uint32_t index : result_.indices)
            if (index >= vertex_count_)
                json_.fail(fmt::format("an index names vertex {}, but there are only {}", index, vertex_count_));
        vertices_ = choose_vertices(result_.indices, vertex_count_);

        result_.positions = gather<glm::vec3>(positions, 3);
        apply_morph_targets(morph_weights);
        read_surface_attributes();
        if (has("JOINTS_0")) read_influences();
        return std::move(result_);
    }

private:
    bool has(const std::string& name) const { return static_cast<bool>(json_["attributes"][name]); }

    Accessor attribute(const std::string& name) {
        const auto unpacked = draco_.attributes.find(name);
        return unpacked != draco_.attributes.end() ? unpacked->second : read_accessor(file_, json_["attributes"][name]);
    }

    template <typename Vector>
    std::vector<Vector> gather(const Accessor& accessor, std::size_t least_width) {
        accessor.expect_width(least_width, Vector::length());
        accessor.expect_count(vertex_count_);
        file_.allow(accessor.json, vertices_.size(), sizeof(Vector));
        std::vector<Vector> values(vertices_.size());
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = Vector(accessor.vector(vertices_[i]));
        return values;
    }

    std::vector<std::uint32_t> read_indices(std::size_t mode) {
        std::optional<Accessor> stored;
        if (json_["indices"]) stored = read_accessor(file_, json_["indices"], 1);
        const std::size_t count = stored ? stored->count : vertex_count_;
        if (mode == mode_triangles && count % 3 != 0)
            json_.fail(fmt::format("{} corners do not make whole triangles", count));
        file_.allow(json_, count, (mode == mode_triangles ? 1 : 3) * sizeof(std::uint32_t));
        std::vector<std::uint32_t> corners(count);
        for (std::uint32_t i = 0; i < count; ++i) corners[i] = stored ? stored->whole(i) : i;
        if (mode == mode_triangles) return corners;
        return triangles_of_strip_or_fan(corners, mode);
    }

    void apply_morph_targets(const std::vector<double>& weights) {
        for (std::size_t target = 0; target < std::min(weights.size(), json_["targets"].size()); ++target) {
            const auto weight = static_cast<float>(weights[target]);
            const Json index = json_["targets"].at(target)["POSITION"];
            if (weight == 0 || !index) continue;
            const std::vector<glm::vec3> moves = gather<glm::vec3>(read_accessor(file_, index), 3);
            for (std::size_t i = 0; i < moves.size(); ++i) result_.positions[i] += weight * moves[i];
            for (const glm::vec3& position : result_.positions) expect_finite(position.x + position.y + position.z);
        }
    }

    void read_surface_attributes() {
        const Json materials = file_.root["materials"], index = json_["material"];
        result_.material = static_cast<int>(index ? index.index_in(materials) : materials.size());
        if (has("NORMAL")) result_.normals = gather<glm::vec3>(attribute("NORMAL"), 3);
        if (has("COLOR_0")) result_.colors = gather<glm::vec4>(attribute("COLOR_0"), 3);
        const UvMapping mapping = read_uv_mapping(materials.at(result_.material));
        if (const std::string name = fmt::format("TEXCOORD_{}", mapping.set); has(name))
            result_.uvs = gather<glm::vec2>(attribute(name), 2);
        for (glm::vec2& uv : result_.uvs) {
            uv = mapping.offset + uv.x * mapping.u_axis + uv.y * mapping.v_axis;
            expect_finite(uv.x + uv.y);
        }
    }

    void read_influences() {
        file_.allow(json_, vertices_.size(), sizeof(glm::u16vec4));
        result_.joints.assign(vertices_.size(), glm::u16vec4(0));
        result_.weights.assign(vertices_.size(), glm::vec4(0));
        for (int set = 0; has(fmt::format("JOINTS_{}", set)); ++set) {
            const auto joints = gather<glm::vec4>(attribute(fmt::format("JOINTS_{}", set)), 4);
            const auto weights = gather<glm::vec4>(attribute(fmt::format("WEIGHTS_{}", set)), 4);
            for (std::size_t vertex = 0; vertex < vertices_.size(); ++vertex) {
                for (int i = 0; i < 4; ++i) {
                    const float joint = joints[vertex][i];
                    if (joint < 0 || joint > UINT16_MAX || joint != std::floor(joint))
                        json_.fail(fmt::format("vertex {} names joint {}", vertices_[vertex], joint));
                    add_influence(result_.joints[vertex], result_.weights[vertex], static_cast<std::uint16_t>(joint),
                                  weights[vertex][i]);
                }
            }
        }
        for (glm::vec4& weights : result_.weights) {
            const float sum = weights.x + weights.y + weights.z + weights.w;
            expect_finite(sum);
            weights = sum > 0 ? weights / sum : glm::vec4(1, 0, 0, 0);
        }
    }

    void expect_finite(float computed) const {
        if (!std::isfinite(computed)) json_.fail("a vertex's numbers are too large to work with");
    }

    GltfFile& file_;
    Json json_;
    DracoMesh draco_;
    std::size_t vertex_count_ = 0;        ///< In the file.
    std::vector<std::uint32_t> vertices_; ///< Those that are copied.
    Primitive result_;
};

} // namespace

Mesh read_mesh(GltfFile& file, const Json& mesh, const std::vector<double>& weights) {
    Mesh result;
    if (!mesh["primitives"]) mesh.fail("has no primitives");
    for (const Json& json : mesh["primitives"].items()) {
        const std::size_t mode = json["mode"].whole_or(mode_triangles);
        if (mode > mode_fan) json["mode"].fail(fmt::format("{} is not a kind of primitive", mode));
        if (mode != mode_triangles && mode != mode_strip && mode != mode_fan) continue;
        if (!json["attributes"]["POSITION"]) {
            file.loading.warn(json.place(), "has no positions, and is left out");
            continue;
        }
        file.allow(json, 1, sizeof(Primitive));
        Primitive primitive = PrimitiveReader(file, json).read(mode, weights);
        if (!primitive.indices.empty()) result.primitives.push_back(std::move(primitive));
    }
    return result;
}

} // namespace amble::tool
