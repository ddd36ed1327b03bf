#include "audit/void_map.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace amble::tool::auditor {

int VoidMap::storey_of(double height) const {
    return static_cast<int>(std::ceil((height + spacing_) / course_.cell));
}

bool VoidMap::is_open(const glm::ivec2& node, int storey) {
    const auto [entry, is_new] = sounded_.try_emplace({node.x, node.y, storey});
    if (is_new) {
        const glm::dvec3 top(node.x * spacing_, storey * course_.cell, node.y * spacing_);
        entry->second = !course_.cast(top, upward * (course_.level.extent.min.y - course_.cell - top.y)).hit;
    }
    return entry->second;
}

std::vector<glm::ivec2> VoidMap::open_nodes_round(const glm::dvec3& point, int storey) {
    std::vector<glm::ivec2> nodes;
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), {0, 1}, {1, 0}, {1, 1}})
        if (const glm::ivec2 node = square_of(point, spacing_) + corner; is_open(node, storey)) nodes.push_back(node);
    return nodes;
}

bool VoidMap::flood(std::vector<glm::ivec2> waiting, const Extent& box, int storey, const auto& is_end) {
    const glm::ivec2 low = square_of(box.min, spacing_), high = square_of(box.max, spacing_);
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const glm::ivec2 node = waiting[next];
        if (is_end(node)) return true;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 beside = node + step;
            if (glm::clamp(beside, low, high) == beside && seen.insert(key_of(beside)).second &&
                is_open(beside, storey))
                waiting.push_back(beside);
        }
    }
    return false;
}

bool VoidMap::joins(const glm::dvec3& a, const glm::dvec3& b, double height) {
    constexpr double detour_cells = 3, furthest_cells = 16;
    const int storey = storey_of(height);
    const std::vector<glm::ivec2> starts = open_nodes_round(a, storey), ends = open_nodes_round(b, storey);
    if (starts.empty() || ends.empty() || glm::length(level_part(a - b)) > furthest_cells * course_.cell) return true;
    return flood(starts, Extent{glm::min(a, b), glm::max(a, b)}.grown(detour_cells * course_.cell), storey,
                 [&](const glm::ivec2& node) { return std::ranges::count(ends, node) > 0; });
}

bool VoidMap::is_enclosed(const glm::dvec3& point, double reach, double height) {
    const int storey = storey_of(height);
    const std::vector<glm::ivec2> starts = open_nodes_round(point, storey);
    const auto is_far = [&](const glm::ivec2& node) {
        return glm::distance(glm::dvec2(node) * spacing_, glm::dvec2(point.x, point.z)) > reach;
    };
    return !starts.empty() && !flood(starts, Extent{point, point}.grown(2 * reach), storey, is_far);
}

} // namespace amble::tool::auditor
