#include "audit/ground.hpp"

#include "audit/passages.hpp"

#include <algorithm>
#include <utility>

namespace amble::tool::auditor {
namespace {

constexpr int least_roomy_size = 24;     // Places.
constexpr int least_enclosure_size = 64; // Places. The door of a smaller one is only the way out of a hut.
constexpr int roomy_places_a_brink = 4;

} // namespace

GroundSurvey::GroundSurvey(const Course& course, const Knowledge& known)
    : voids(course), course_(course), known_(known), graph_(known.graph), traps_(known.graph) {
    split_at_gaps();
    gather_areas();
    grow_ordinary_ground();
    find_faults_beyond();
}

AreaId GroundSurvey::area_of(PlaceId place) const {
    const auto part = parts_.find(place);
    return part == parts_.end() ? graph_.region_of(place) : part->second;
}

glm::dvec3 GroundSurvey::take_off_of(const Way& way) const {
    if (way.link != no_link) return graph_.take_off_of(graph_.links()[way.link]);
    return (graph_[way.from].feet + graph_[way.to].feet) / 2.0;
}

Techniques GroundSurvey::techniques_of(const Way& way) const {
    return way.link == no_link ? Techniques() : graph_.links()[way.link].techniques;
}

void GroundSurvey::split_at_gaps() {
    std::map<PlaceId, std::vector<const Witness*>> walks;
    for (const auto& [key, fall] : known_.falls)
        if (fall.techniques.is_walk() && graph_.region_size(fall.from) > least_enclosure_size)
            walks[graph_.region_of(fall.from)].push_back(&fall);
    AreaId next_id = graph_.size();
    for (const auto& [region, falls] : walks) {
        Edge open;
        for (const Edge& edge : group_into_edges(falls, course_, &voids))
            if (is_wide(edge.extent, course_))
                open.witnesses.insert(open.witnesses.end(), edge.witnesses.begin(), edge.witnesses.end());
        const std::vector<PlaceId> outside = ground_outside(open, course_, graph_);
        if (graph_.region_size(region) - std::ssize(outside) < least_enclosure_size) continue;
        const AreaId outside_id = next_id++;
        if (!outside.empty()) areas_[outside_id].is_outside = true;
        for (const PlaceId id : outside) parts_[id] = outside_id;
        // Each enclosure that opens onto it is an area too.
        for (const PlaceId id : outside) {
            for (const PlaceId first : graph_.neighbours(id)) {
                if (first == no_place || !parts_.try_emplace(first, next_id).second) continue;
                for (std::vector<PlaceId> waiting{first}; !waiting.empty();) {
                    const PlaceGraph::Neighbours& around = graph_.neighbours(waiting.back());
                    waiting.pop_back();
                    for (const PlaceId next : around)
                        if (next != no_place && parts_.try_emplace(next, next_id).second) waiting.push_back(next);
                }
                ++next_id;
            }
        }
    }
}

void GroundSurvey::gather_areas() {
    for (PlaceId id = 0; id < graph_.size(); ++id) {
        Area& area = areas_[area_of(id)];
        ++area.size;
        if (const int trap = traps_.of(id); trap != no_index) area.traps.insert(trap);
        if (parts_.empty()) continue;
        for (const PlaceId next : graph_.neighbours(id))
            if (next != no_place && area_of(next) != area_of(id)) area.ways_out.push_back({id, next});
    }
    for (LinkId id = 0; id < std::ssize(graph_.links()); ++id) {
        const Link& link = graph_.links()[id];
        // Within a region, a link that ends outside a gap is most likely a run through that.
        if (graph_.region_of(link.from) != graph_.region_of(link.to))
            areas_[area_of(link.from)].ways_out.push_back({link.from, link.to, id});
    }
    for (const auto& [key, fall] : known_.falls) {
        // A walk that goes through a gap, and on to the edge, belongs to the ground that it ends on.
        AreaId id = area_of(fall.from);
        if (parts_.contains(fall.from))
            for (const PlaceId last : graph_.ground_near(fall.at, 0))
                if (graph_.region_of(last) == graph_.region_of(fall.from)) id = area_of(last);
        areas_[id].falls.push_back(&fall);
    }
    for (const auto& [cube, hang] : known_.hangs) areas_[area_of(hang.from)].hangs.push_back(&hang);
    for (auto& [id, area] : areas_) {
        std::vector<const Witness*> walks = area.falls;
        std::erase_if(walks, [](const Witness* fall) { return !fall->techniques.is_walk(); });
        area.edges = group_into_edges(walks, course_, &voids);
    }
}

bool GroundSurvey::is_explained(const Witness& fall) {
    const BodySettings& body = course_.settings.body;
    const int rise = joining_cells + static_cast<int>(course_.climb / course_.cell);
    bool explained = false;
    for_each_near(plain_brinks_, cube_of(fall.brink, course_.cell), joining_cells, rise, [&](const PlainBrink& plain) {
        // A gap does not explain a fall from the top of the wall that it is in.
        explained =
            explained || ((plain.is_wide || fall.start == Witness::Start::portal ||
                           fall.brink.y < plain.fall->brink.y + body.step_height + body.radius) &&
                          voids.joins(fall.beyond, plain.fall->beyond, std::max(fall.brink.y, plain.fall->brink.y)));
    });
    return explained;
}

bool GroundSurvey::is_roomy(const Area& area) {
    std::size_t brinks = 0;
    for (const Edge& edge : area.edges) brinks += edge.brinks.size();
    return area.size >= least_roomy_size && roomy_places_a_brink * brinks < static_cast<std::size_t>(area.size);
}

bool GroundSurvey::is_in_wide_trap(PlaceId place) const {
    const int trap = traps_.of(place);
    return trap != no_index && is_wide(traps_.all[trap].extent, course_) && !is_plain_trap(trap);
}

/// Whether it is walked off along a wide edge, or along much of such edge as it has.
bool GroundSurvey::has_open_edge(const Area& area) {
    std::size_t brinks = 0;
    for (const Edge& edge : area.edges) {
        Extent extent;
        std::set<Cube> cubes;
        for (const Witness* fall : edge.witnesses) {
            const Cube cube = cube_of(fall->brink, course_.cell);
            if (cubes.contains(cube) || is_explained(*fall)) continue;
            cubes.insert(cube);
            extent.add(fall->brink);
        }
        if (!cubes.empty() && is_wide(extent, course_)) return true;
        brinks += cubes.size();
    }
    return brinks > 0 &&
           (area.size < least_roomy_size || roomy_places_a_brink * brinks >= static_cast<std::size_t>(area.size));
}

/// Whether the stick alone takes the player on from it into a wide trap or a leaking area, as from a wall with land
/// outside it. In a large area, one spot where that can be done is the fault, and does not make all of it leak.
bool GroundSurvey::drains(const Area& area) const {
    constexpr int side_area = 4; // times smaller than ordinary ground, so that a gap in it is not the place to mend
    const bool is_small = area.size < least_enclosure_size;
    Extent drop;
    std::set<Cube> cubes;
    for (const Way& way : area.ways_out) {
        Techniques techniques = techniques_of(way);
        if (!is_free(graph_[way.from].stance))
            for (const Technique one : {Technique::shimmy, Technique::ladder, Technique::mantle})
                techniques.remove(one);
        const Area& next = area_at(way.to);
        if (!techniques.is_walk() || next.is_ordinary || !(next.leaks || is_in_wide_trap(way.to))) continue;
        if (is_small || (way.link == no_link && side_area * area.size < ordinary_size_)) return true;
        if (way.link != no_link && next.size > area.size &&
            cubes.insert(cube_of(take_off_of(way), course_.cell)).second)
            drop.add(take_off_of(way));
    }
    return !cubes.empty() && (is_wide(drop, course_) || roomy_places_a_brink * std::ssize(cubes) >= area.size);
}

void GroundSurvey::find_leaks() {
    for (auto& [id, area] : areas_) area.leaks = !area.is_ordinary && has_open_edge(area);
    for (bool has_spread = true; std::exchange(has_spread, false);)
        for (auto& [id, area] : areas_)
            if (!area.is_ordinary && !area.leaks && drains(area)) area.leaks = has_spread = true;
}

bool GroundSurvey::is_exposed(const Way& way) const {
    const Area& area = area_at(way.to);
    const bool is_walk = techniques_of(way).is_walk();
    if (!is_walk && is_in_wide_trap(way.to)) return true;
    // The largest ground so far is the level's main ground, unless a wall stands between.
    const bool is_behind_wall = area.is_outside && ordinary_size_ >= least_enclosure_size;
    if (area.size > ordinary_size_ && !is_behind_wall && (is_walk || graph_[way.to].has_way_back)) return false;
    return area.leaks;
}

void GroundSurvey::add_plain(const Edge& edge) {
    for (const Witness* fall : edge.witnesses) {
        plain_falls_.push_back(fall);
        plain_brinks_.try_emplace(cube_of(fall->brink, course_.cell), PlainBrink{fall, is_wide(edge.extent, course_)});
    }
}

void GroundSurvey::make_ordinary(Area& area) {
    area.is_ordinary = true;
    ordinary_size_ += area.size;
    plain_traps_.insert(area.traps.begin(), area.traps.end());
    for (const Edge& edge : area.edges) add_plain(edge);
}

/// The easiest ways first. Those that are put off are tried again, since new ordinary ground may explain their edges.
void GroundSurvey::grow_ordinary_ground() {
    std::multimap<double, Way> waiting, put_off;
    const auto take = [&](PlaceId place, double effort) {
        Area& area = areas_.at(area_of(place));
        make_ordinary(area);
        for (const Way& way : area.ways_out) waiting.emplace(effort + techniques_of(way).effort(), way);
        // A trap that is walked into from here is a fault already, so that nothing more drains into it.
        for (const Way& way : area.ways_out)
            if (traps_.of(way.to) != no_index && techniques_of(way).is_walk() && !area_at(way.to).is_outside &&
                area_at(way.to).edges.empty())
                plain_traps_.insert(traps_.of(way.to));
    };
    take(start_place, 0);
    if (graph_.size() > home_place) take(home_place, 0);
    for (int size_before = 0; std::exchange(size_before, ordinary_size_) < ordinary_size_; waiting.swap(put_off)) {
        find_leaks();
        std::set<std::pair<AreaId, bool>> exposed; // in this pass: by area, and whether the way in is a walk
        while (!waiting.empty()) {
            const auto [effort, way] = *waiting.begin();
            waiting.erase(waiting.begin());
            if (area_at(way.to).is_ordinary) continue;
            const std::pair kind(area_of(way.to), techniques_of(way).is_walk());
            if (exposed.contains(kind)) continue;
            if (is_exposed(way)) {
                exposed.insert(kind);
                put_off.emplace(effort, way);
            } else {
                take(way.to, effort);
            }
        }
    }
}

/// Whatever the way there, a hole or a pit in a wide floor is a fault of its own.
void GroundSurvey::find_faults_beyond() {
    for (const auto& [id, area] : areas_) {
        if (area.is_ordinary || !is_roomy(area)) continue;
        for (const Edge& edge : area.edges) {
            const Witness& fall = *edge.witnesses.front();
            if (!is_wide(edge.extent, course_) &&
                (voids.is_enclosed(fall.beyond, 2 * joining_cells * course_.cell, fall.brink.y) ||
                 (!area.leaks && find_jambs(course_, graph_[fall.from].feet, fall.at))))
                add_plain(edge);
        }
        for (const Way& way : area.ways_out) {
            const int trap = traps_.of(way.to);
            if (trap != no_index && techniques_of(way).is_walk() && area_at(way.to).edges.empty() &&
                !is_wide(traps_.all[trap].extent, course_))
                plain_traps_.insert(trap);
        }
    }
}

} // namespace amble::tool::auditor
