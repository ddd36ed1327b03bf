#include "audit/hazards.hpp"

#include "audit/search.hpp"

#include <algorithm>

namespace amble::tool::auditor {
namespace {

/// A place is trapped if neither it nor any that it leads to has a way back, or is short of a hard look for one.
std::vector<bool> trapped_places(const PlaceGraph& graph) {
    std::vector<bool> trapped(graph.size());
    std::vector<PlaceId> doubtful;
    for (PlaceId id = 0; id < graph.size(); ++id) {
        trapped[id] = !graph[id].has_way_back && has_had_hard_look(graph[id]);
        if (!graph[id].has_way_back && !trapped[id]) doubtful.push_back(id);
    }
    while (!doubtful.empty()) {
        const auto ways = graph.ways_in().find(doubtful.back());
        doubtful.pop_back();
        if (ways == graph.ways_in().end()) continue;
        for (const PlaceId from : ways->second) {
            if (trapped[from]) doubtful.push_back(from);
            trapped[from] = false;
        }
    }
    return trapped;
}

} // namespace

bool is_wide(const Extent& extent, const Course& course) {
    return glm::length(level_part(extent.size())) > 2 * joining_cells * course.cell;
}

std::vector<Edge> group_into_edges(const std::vector<const Witness*>& witnesses, const Course& course, VoidMap* voids) {
    std::map<Cube, int> numbers;
    std::vector<std::vector<const Witness*>> sites;
    for (const Witness* witness : witnesses) {
        const auto [entry, is_new] = numbers.try_emplace(cube_of(witness->brink, course.cell), sites.size());
        if (is_new) sites.emplace_back();
        sites[entry->second].push_back(witness);
    }
    DisjointSets groups(sites.size());
    const int rise = joining_cells + static_cast<int>(course.climb / course.cell);
    for (const auto& site : numbers) {
        const Witness& one = *sites[site.second].front();
        for_each_near(numbers, site.first, joining_cells, rise, [&](int number) {
            const Witness& other = *sites[number].front();
            if (groups.root(site.second) != groups.root(number) &&
                (voids == nullptr || voids->joins(one.beyond, other.beyond, std::max(one.brink.y, other.brink.y))))
                groups.join(site.second, number);
        });
    }
    std::vector<Edge> edges;
    for (const std::vector<int>& group : groups.sets()) {
        Edge& edge = edges.emplace_back();
        for (const int number : group) {
            edge.witnesses.insert(edge.witnesses.end(), sites[number].begin(), sites[number].end());
            edge.extent.add(edge.brinks.emplace_back(sites[number].front()->brink));
        }
        std::ranges::stable_sort(edge.witnesses, {}, [&](const Witness* one) { return rank_of(*one, course); });
    }
    return edges;
}

Traps::Traps(const PlaceGraph& graph) {
    const std::vector<bool> trapped = trapped_places(graph);
    DisjointSets groups(trapped.size());
    for (const auto& [to, sources] : graph.ways_in())
        for (const PlaceId from : sources)
            if (trapped[from] && trapped[to]) groups.join(from, to);
    std::unordered_map<int, int> numbers;
    for (PlaceId id = 0; id < graph.size(); ++id) {
        undecided_places += !trapped[id] && !graph[id].has_way_back;
        if (!trapped[id]) continue;
        const auto [entry, is_new] = numbers.try_emplace(groups.root(id), all.size());
        if (is_new) all.emplace_back();
        all[entry->second].places.push_back(id);
        all[entry->second].extent.add(graph[id].feet);
        of_place[id] = entry->second;
    }
}

} // namespace amble::tool::auditor
