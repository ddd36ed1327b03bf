#include "audit/abyss.hpp"

#include "audit/atlas.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace amble::tool {

/// A storey is a height, in squares of the search's grid.
bool Abyss::is_open(const glm::ivec2& node, int storey) {
    const auto [entry, is_new] = sounded_.try_emplace({node.x, node.y, storey});
    if (is_new) {
        const glm::dvec3 top(node.x * spacing_, storey * course_.cell, node.y * spacing_);
        entry->second = !course_.floor_under(top, top.y - course_.level.extent.min.y + course_.cell).hit;
    }
    return entry->second;
}

std::vector<glm::ivec2> Abyss::open_nodes_round(const glm::dvec3& point, int storey) {
    std::vector<glm::ivec2> nodes;
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), {0, 1}, {1, 0}, {1, 1}})
        if (const glm::ivec2 node = square_of(point, spacing_) + corner; is_open(node, storey)) nodes.push_back(node);
    return nodes;
}

bool Abyss::joins(const glm::dvec3& a, const glm::dvec3& b, double height) {
    constexpr double detour_cells = 3, furthest_cells = 16;
    const int storey = static_cast<int>(std::ceil((height + spacing_) / course_.cell));
    std::vector<glm::ivec2> waiting = open_nodes_round(a, storey);
    const std::vector<glm::ivec2> ends = open_nodes_round(b, storey);
    if (waiting.empty() || ends.empty() || glm::length(level_part(a - b)) > furthest_cells * course_.cell) return true;

    const glm::ivec2 low = square_of(glm::min(a, b) - detour_cells * course_.cell, spacing_);
    const glm::ivec2 high = square_of(glm::max(a, b) + detour_cells * course_.cell, spacing_);
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const glm::ivec2 node = waiting[next];
        if (std::ranges::count(ends, node) > 0) return true;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const glm::ivec2 beside = node + step;
            if (glm::clamp(beside, low, high) == beside && seen.insert(key_of(beside)).second &&
                is_open(beside, storey))
                waiting.push_back(beside);
        }
    }
    return false;
}

} // namespace amble::tool
