#include "audit/departures.hpp"

#include <algorithm>

namespace amble::tool::auditor {
namespace {

using DepartureIndex = std::map<Cube, std::vector<int>>;

std::vector<Departure> all_departures(const PlaceGraph& graph, GroundSurvey& ground) {
    std::vector<Departure> all;
    for (const auto& [id, area] : ground.areas()) {
        if (!area.is_ordinary) continue;
        for (const Way& way : area.ways_out)
            if (!ground.area_at(way.to).is_ordinary)
                all.push_back({way.from, ground.take_off_of(way), graph[way.to].feet, way});
        for (const Witness* fall : area.falls)
            if (!fall->techniques.is_walk() && !ground.is_explained(*fall))
                all.push_back({fall->from, fall->at, fall->brink, {}, fall});
    }
    return all;
}

DepartureIndex index_by(const std::vector<Departure>& all, glm::dvec3 Departure::*point, double cell) {
    DepartureIndex index;
    for (int i = 0; i < std::ssize(all); ++i) index[cube_of(all[i].*point, cell)].push_back(i);
    return index;
}

/// Those from one area or one object are joined if they start or end near each other, and others only if they start
/// side by side.
std::vector<std::vector<int>> cluster(const std::vector<Departure>& all, const Course& course,
                                      const GroundSurvey& ground, const Objects& objects) {
    constexpr double side_by_side = 1; // cells
    DisjointSets groups(all.size());
    const auto area_of = [&](int i) { return ground.area_of(all[i].from); };
    std::map<int, const SolidObject*> starts;
    const auto object_of = [&](int i) {
        const auto [entry, is_new] = starts.try_emplace(i);
        if (is_new) entry->second = objects.nearest(all[i].take_off, course.settings.body.height);
        return entry->second;
    };
    for (const auto point : {&Departure::take_off, &Departure::landing}) {
        DepartureIndex index = index_by(all, point, course.cell);
        for (auto& [cube, members] : index) { // One from each area stands for the rest in its cube.
            std::map<AreaId, int> firsts;
            for (const int i : members) groups.join(i, firsts.try_emplace(area_of(i), i).first->second);
            std::erase_if(members, [&](int i) { return firsts[area_of(i)] != i; });
        }
        for (const auto& entry : index)
            for_each_near(index, entry.first, joining_cells, joining_cells, [&](const std::vector<int>& others) {
                for (const int i : entry.second)
                    for (const int other : others)
                        if (area_of(i) == area_of(other) ||
                            (object_of(i) != nullptr && object_of(i) == object_of(other)) ||
                            glm::distance(all[i].take_off, all[other].take_off) < side_by_side * course.cell)
                            groups.join(i, other);
            });
    }
    std::map<AreaId, int> on_object;
    for (int i = 0; i < std::ssize(all); ++i)
        if (ground.area_at(all[i].from).size <= most_places_on_an_object)
            groups.join(i, on_object.try_emplace(area_of(i), i).first->second);
    return groups.sets();
}

} // namespace

std::vector<std::vector<Departure>> find_departures(const Course& course, const PlaceGraph& graph, GroundSurvey& ground,
                                                    const Objects& objects) {
    constexpr int much_larger = 4; // times
    const std::vector<Departure> all = all_departures(graph, ground);
    const DepartureIndex landings = index_by(all, &Departure::landing, course.cell);
    const std::vector<std::vector<int>> clusters = cluster(all, course, ground, objects);
    std::vector<int> widest_start(all.size()); // the size of the largest area that each one's cluster starts from
    for (const std::vector<int>& members : clusters) {
        int size = 0;
        for (const int i : members) size = std::max(size, ground.area_at(all[i].from).size);
        for (const int i : members) widest_start[i] = size;
    }
    // A crate by a fence that can be jumped from the floor is no cause: moving it would change nothing.
    const auto is_needless = [&](int i) {
        bool has_better = false;
        for_each_near(
            landings, cube_of(all[i].landing, course.cell), joining_cells, 1, [&](const std::vector<int>& near) {
                has_better |= std::ranges::any_of(near, [&](int other) {
                    return widest_start[other] > std::max(much_larger * widest_start[i], most_places_on_an_object) &&
                           (!all[other].way || all[other].way->link != no_link);
                });
            });
        return has_better;
    };
    std::vector<std::vector<Departure>> groups;
    for (const std::vector<int>& members : clusters) {
        if (std::ranges::all_of(members, is_needless)) continue;
        groups.emplace_back();
        for (const int i : members) groups.back().push_back(all[i]);
    }
    return groups;
}

} // namespace amble::tool::auditor
