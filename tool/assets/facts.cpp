#include "assets/facts.hpp"

#include "assets/json.hpp"
#include "assets/pose.hpp"
#include "assets/text.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace amble::tool {
namespace {

constexpr int facts_version = 1;

void count_triangle(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c, Facts& facts) {
    constexpr double upward_cosine = 0.5;
    constexpr double no_area = 1e-12; // what rounding leaves of three corners in a line
    if (facts.triangles++ == 0) facts.min = facts.max = a;
    facts.min = glm::min(glm::min(facts.min, a), glm::min(b, c));
    facts.max = glm::max(glm::max(facts.max, a), glm::max(b, c));
    const glm::dvec3 normal = 0.5 * glm::cross(b - a, c - a);
    const double area = glm::length(normal);
    facts.area += area;
    if (area < no_area) ++facts.zero_area_triangles;
    if (normal.y > upward_cosine * area) facts.upward_area += area;
}

std::size_t skinned_triangles_of(const Model& model, const Node& node) {
    if (node.skin == no_index || node.mesh == no_index) return 0;
    std::size_t count = 0;
    for (const Primitive& primitive : model.meshes[node.mesh].primitives)
        if (!primitive.joints.empty()) count += primitive.indices.size() / 3;
    return count * std::max<std::size_t>(node.instances.size(), 1);
}

/// To three decimals, or three digits if that is finer, without trailing zeros.
std::string tidy_number(double value) {
    if (value != 0 && std::abs(value) < 0.1) return fmt::format("{:.3g}", value);
    return fmt::format("{}", std::round(value * 1000) / 1000 + 0.0);
}

std::string tidy_vector(const glm::dvec3& v, const char* between) {
    return tidy_number(v.x) + between + tidy_number(v.y) + between + tidy_number(v.z);
}

} // namespace

Facts facts_of(const Model& model) {
    Facts facts{.source = model.source};
    const std::vector<glm::dmat4> world = world_matrices(model, rest_pose(model));
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        const auto [positions, indices] = node_triangles(model, static_cast<int>(node), world);
        for (std::size_t i = 0; i < indices.size(); i += 3)
            count_triangle(positions[indices[i]], positions[indices[i + 1]], positions[indices[i + 2]], facts);
        facts.skinned_triangles += skinned_triangles_of(model, model.nodes[node]);
    }
    for (const Skin& skin : model.skins) facts.joints.push_back(skin.joints.size());
    for (const Clip& clip : model.clips) facts.clips.push_back({clip.name, clip.seconds});
    return facts;
}

std::string facts_as_json(const Facts& facts, const std::string& more) {
    const auto corner = [&](const glm::dvec3& v) {
        return facts.triangles == 0 ? "null" : fmt::format("[{}, {}, {}]", v.x, v.y, v.z);
    };
    std::string clips;
    for (const auto& [name, seconds] : facts.clips)
        clips += fmt::format("{}\n    {{\"name\": {}, \"seconds\": {}}}", clips.empty() ? "" : ",", json_string(name),
                             static_cast<float>(seconds));
    return fmt::format(R"({{
  "version": {},
  "triangles": {},
  "min": {},
  "max": {},
  "area": {},
  "upward_area": {},
  "zero_area_triangles": {},
  "joints": [{}],
  "skinned_triangles": {},
  "clips": [{}]{}
}}
)",
                       facts_version, facts.triangles, corner(facts.min), corner(facts.max), facts.area,
                       facts.upward_area, facts.zero_area_triangles, fmt::join(facts.joints, ", "),
                       facts.skinned_triangles, clips.empty() ? clips : clips + "\n  ", more);
}

std::string facts_as_text(const Facts& facts) {
    std::string text = printable(facts.source) + '\n';
    const auto add_row = [&](const char* label, const std::string& value) {
        text += fmt::format("  {:<11}{}\n", label, value);
    };
    const std::size_t flat = facts.zero_area_triangles;
    add_row("triangles", std::to_string(facts.triangles) + (flat ? fmt::format(" ({} with no area)", flat) : ""));
    if (facts.triangles > 0) {
        add_row("size", tidy_vector(facts.max - facts.min, " x ") + " (x, y up, z)");
        add_row("bounds", fmt::format("({}) to ({})", tidy_vector(facts.min, ", "), tidy_vector(facts.max, ", ")));
        add_row("area", fmt::format("{} ({} facing up)", tidy_number(facts.area), tidy_number(facts.upward_area)));
    }
    if (!facts.joints.empty())
        add_row("joints",
                fmt::format("{} (moving {} triangles)", fmt::join(facts.joints, " + "), facts.skinned_triangles));
    std::size_t widest = 0;
    for (const auto& clip : facts.clips) widest = std::max(widest, clip.name.size());
    for (const auto& clip : facts.clips)
        add_row(&clip == facts.clips.data() ? "clips" : "",
                fmt::format("{:<{}} {:6.2f} s", printable(clip.name), widest, clip.seconds));
    return text;
}

} // namespace amble::tool
