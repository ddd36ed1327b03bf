#include "audit/objects.hpp"

#include <algorithm>

namespace amble::tool::auditor {
namespace {

std::string name_of_node(const Model& model, int node) {
    while (model.nodes[node].name.empty() && model.nodes[node].parent != no_index) node = model.nodes[node].parent;
    return model.nodes[node].name;
}

double distance_to_triangle(const glm::dvec3& point, const std::array<glm::dvec3, 3>& corners) {
    const glm::dvec3 normal = unit_or_zero(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    double to_edges = std::numeric_limits<double>::infinity();
    bool is_over = true;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::dvec3 &a = corners[i], &b = corners[(i + 1) % corners.size()];
        is_over &= glm::dot(glm::cross(b - a, point - a), normal) > 0;
        to_edges = std::min(to_edges, glm::distance(point, nearest_on_line(a, b, point)));
    }
    return is_over ? std::abs(glm::dot(point - corners[0], normal)) : to_edges;
}

} // namespace

Objects::Objects(const Course& course) {
    using enum DrawnObject::Kind;
    constexpr std::size_t chunk_indices = 3 * 128;
    const Level& level = course.level;
    for (const FixedPart& part : level.fixed_parts)
        objects_.push_back({name_of_node(level.model, part.node),
                            solid,
                            level.fixed.positions,
                            std::span(level.fixed.indices).subspan(part.first_index, part.index_count),
                            {level.origin}});
    const auto add = [&](const Solid& one, DrawnObject::Kind plain) {
        const auto kind = one.mark == Mark::water ? water : one.mark == Mark::playerclip ? invisible : plain;
        objects_.push_back({one.name, kind, one.mesh.positions, one.mesh.indices, one.pose_at(0)});
    };
    for (const Solid& fixture : level.fixtures) add(fixture, marked);
    const std::size_t still = objects_.size();
    for (const Solid& mover : level.platforms) add(mover, platform);

    for (std::size_t number = 0; number < still; ++number) {
        const SolidObject& object = objects_[number];
        if (object.kind == water && course.settings.swim.enabled) continue;
        for (std::size_t first = 0; first < object.indices.size(); first += chunk_indices) {
            Chunk& chunk =
                chunks_.emplace_back(Chunk{number, first, std::min(first + chunk_indices, object.indices.size())});
            for (std::size_t i = first; i < chunk.end_index; ++i) chunk.extent.add(object.corner(i));
        }
    }
}

const SolidObject* Objects::nearest(const glm::dvec3& point, double reach) const {
    const SolidObject* found = nullptr;
    for (const Chunk& chunk : chunks_) {
        if (!chunk.extent.grown(reach).holds(point)) continue;
        const SolidObject& object = objects_[chunk.object];
        for (std::size_t i = chunk.first_index; i < chunk.end_index; i += 3) {
            const double distance =
                distance_to_triangle(point, {object.corner(i), object.corner(i + 1), object.corner(i + 2)});
            if (distance >= reach) continue;
            reach = distance;
            found = &object;
        }
    }
    return found;
}

std::string Objects::name_at(const glm::dvec3& point, double reach) const {
    const SolidObject* object = objects_.size() > 1 ? nearest(point, reach) : nullptr;
    return object != nullptr ? object->name : "";
}

} // namespace amble::tool::auditor
