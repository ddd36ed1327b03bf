#include "audit/place_graph.hpp"

#include <amble/encoding.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace amble::tool::auditor {
namespace {

constexpr double water_cells = 4; // Open water is much the same everywhere, and there may be a sea of it.

} // namespace

Spot spot_of(const Driver& driver) {
    const Moment& now = driver.now;
    Spot spot{now.feet(),        glm::vec3(0),   now.up(), static_cast<std::int32_t>(now.tick),
              driver.platform(), driver.stance()};
    if (spot.platform != no_index)
        spot.aboard = driver.course.platform_pose(spot.platform, now.tick).to_local(spot.feet);
    return spot;
}

SavedMoment::SavedMoment(const Moment& moment) : tick_(moment.tick), held_(moment.held) {
    std::uint8_t bytes[max_encoded_size];
    character_.assign(bytes, bytes + encode(moment.character, bytes, sizeof bytes));
}

Moment SavedMoment::restored() const {
    Moment moment{{}, tick_, held_};
    if (const auto read = decode(character_.data(), character_.size(), moment.character); !read.ok())
        throw std::logic_error(read.message);
    return moment;
}

PlaceGraph::PlaceGraph(const Course& course) : course_(course), regions_(1) {
    moments_.emplace_back(Moment{course.start});
    places_.push_back({{.feet = to_glm(course.start.position)}});
    places_[start_place].saved = 0;
    places_[start_place].has_way_back = places_[start_place].led_on = true;
    neighbours_.emplace_back().fill(no_place);
}

double PlaceGraph::width_for(Stance stance) const {
    return is_swimming(stance) ? water_cells * course_.cell : course_.cell;
}

double PlaceGraph::tolerance_for(Stance stance) const {
    if (stance == Stance::standing)
        return std::clamp<double>(course_.settings.body.step_height, course_.cell / 8, course_.cell / 2);
    return stance == Stance::diving ? water_cells * course_.cell : course_.cell;
}

std::uint64_t PlaceGraph::square_key(const Spot& spot) const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15, stances = 8;
    const std::uint64_t layer = (spot.platform + 1) * stances + static_cast<std::uint64_t>(spot.stance);
    return key_of(square_of(spot.destination().point, width_for(spot.stance))) + layer * golden_ratio;
}

std::optional<std::uint64_t> PlaceGraph::phase_key(const Spot& spot) const {
    if (spot.platform == no_index || spot.stance != Stance::standing) return {};
    const Track& track = course_.tracks[spot.platform];
    return key_of({spot.platform, track.part_at(course_.seconds_of(spot.tick), track.phases)});
}

/// Whether most of the body's width fits along the line between two feet, just over any step.
bool PlaceGraph::are_joined(const Spot& a, const Spot& b) const {
    const BodySettings& body = course_.settings.body;
    if (a.platform != no_index || !is_free(a.stance)) return true;
    const glm::dvec3 up = a.up, way = b.feet - a.feet;
    if (glm::length(is_swimming(a.stance) ? way : way - up * glm::dot(way, up)) < body.radius)
        return true; // No wall fits between.
    const float radius = 0.8F * body.radius;
    const float highest = std::max(body.radius, std::min(body.crouch_height, body.height) - body.radius);
    const double lift = std::clamp(body.step_height + radius, body.radius, highest);
    return !course_.cast(a.feet + up * lift, way, radius).hit;
}

PlaceId PlaceGraph::find_in_square(const Spot& spot) const {
    constexpr float same_up = 0.7F; // The cosine of 45 degrees.
    const auto square = squares_.find(square_key(spot));
    if (square == squares_.end()) return no_place;
    const double tolerance = tolerance_for(spot.stance);
    for (PlaceId id = square->second; id != no_place; id = places_[id].next_in_square) {
        const Place& place = places_[id];
        if (place.platform != spot.platform || place.stance != spot.stance) continue;
        const glm::dvec3 way = place.destination().point - spot.destination().point;
        // Where up is not +Y, a square is a tall strip of floor, and is cut into cells.
        const bool is_level = spot.platform != no_index ? std::abs(way.y) <= tolerance
                                                        : std::abs(glm::dot(way, glm::dvec3(spot.up))) <= tolerance &&
                                                              std::abs(way.y) <= std::max(tolerance, course_.cell) &&
                                                              glm::dot(place.up, spot.up) > same_up;
        if (is_level && are_joined(place, spot)) return id;
    }
    return no_place;
}

PlaceId PlaceGraph::find(const Spot& spot) const {
    const std::optional<std::uint64_t> phase = phase_key(spot);
    return phase && !phases_.contains(*phase) ? no_place : find_in_square(spot);
}

std::vector<PlaceId> PlaceGraph::ground_near(const glm::dvec3& point, double reach) const {
    std::vector<PlaceId> near;
    const glm::ivec2 first = square_of(point - reach, course_.cell), last = square_of(point + reach, course_.cell);
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const Spot middle{.feet = glm::dvec3(x + 0.5, 0, z + 0.5) * course_.cell, .stance = Stance::standing};
            const auto square = squares_.find(square_key(middle));
            if (square == squares_.end()) continue;
            for (PlaceId id = square->second; id != no_place; id = places_[id].next_in_square)
                if (places_[id].is_fixed_ground()) near.push_back(id);
        }
    }
    return near;
}

void PlaceGraph::go_to(PlaceId id, Runner& runner) const {
    const Place& place = places_[id];
    if (place.saved != no_index) return runner.begin(moments_[place.saved].restored());
    const Link& link = links_[place.first_link];
    runner.begin(moments_[places_[link.from].saved].restored());
    play_action(runner, action_of(link), link.ticks);
    come_to_rest(runner);
}

void PlaceGraph::save(PlaceId id, const Moment& moment) {
    std::int32_t& saved = places_[id].saved;
    if (saved != no_index) return;
    if (free_moments_.empty()) {
        free_moments_.push_back(static_cast<std::int32_t>(moments_.size()));
        moments_.emplace_back();
    }
    saved = free_moments_.back();
    free_moments_.pop_back();
    moments_[saved] = SavedMoment(moment);
}

void PlaceGraph::forget(PlaceId id) {
    Place& place = places_[id];
    if (place.saved != no_index && !place.led_on) free_moments_.push_back(std::exchange(place.saved, no_index));
}

std::int32_t PlaceGraph::add_action(const Action& action) {
    actions_.push_back(action);
    return static_cast<std::int32_t>(actions_.size()) - 1;
}

void PlaceGraph::count_area(const Place& place, PlaceId first_in_square) {
    if (!place.is_fixed_ground() && place.stance != Stance::floating) return;
    for (PlaceId id = first_in_square; id != no_place; id = places_[id].next_in_square)
        if (std::abs(places_[id].feet.y - place.feet.y) <= course_.settings.body.height) return;
    (place.is_fixed_ground() ? area_ : water_area_) += width_for(place.stance) * width_for(place.stance);
}

PlaceId PlaceGraph::add(const Place& place, Link link, const Moment& moment) {
    save(link.from, moment);
    places_[link.from].led_on = true;
    const PlaceId id = link.to = size();
    const std::optional<std::uint64_t> phase = phase_key(place);
    const bool is_only_a_phase = phase && find_in_square(place) != no_place;
    if (phase) phases_.insert(*phase);
    places_.emplace_back(place).first_link = static_cast<LinkId>(links_.size());
    links_.push_back(link);
    neighbours_.emplace_back().fill(no_place);
    regions_.add();
    if (!is_only_a_phase) {
        PlaceId& first = squares_.try_emplace(square_key(place), no_place).first->second;
        count_area(place, first);
        places_[id].next_in_square = std::exchange(first, id);
    }
    if (id == home_place) mark_way_back(id);
    return id;
}

bool PlaceGraph::wants(const Link& link) const {
    if (region_of(link.from) == region_of(link.to)) return false;
    const auto known = link_between_.find(key_of({link.from, link.to}));
    return known == link_between_.end() || link.techniques.effort() < links_[known->second].techniques.effort();
}

void PlaceGraph::add_link(const Link& link) {
    const auto [entry, is_new] = link_between_.try_emplace(key_of({link.from, link.to}), links_.size());
    if (is_new) links_.emplace_back();
    links_[entry->second] = link;
}

void PlaceGraph::add_walk(PlaceId from, PlaceId to) {
    if (from == to) return;
    const bool joins_regions = region_of(from) != region_of(to);
    for (const auto& [one, other] : {std::pair(from, to), {to, from}}) {
        Neighbours& known = neighbours_[one];
        const auto slot = std::ranges::find_if(known, [id = other](PlaceId at) { return at == id || at == no_place; });
        if (slot != known.end())
            *slot = other;
        else if (joins_regions) // This may be the only way, and a ninth neighbour in one region is not.
            known.back() = other;
    }
    regions_.join(from, to);
}

void PlaceGraph::note_way(PlaceId from, PlaceId to) {
    if (from == to || places_[from].has_way_back) return;
    if (places_[to].has_way_back) return mark_way_back(from);
    std::vector<PlaceId>& known = ways_in_[to];
    if (std::ranges::find(known, from) == known.end()) known.push_back(from);
}

void PlaceGraph::mark_way_back(PlaceId id) {
    for (std::vector<PlaceId> waiting{id}; !waiting.empty();) {
        const PlaceId next = waiting.back();
        waiting.pop_back();
        places_[next].has_way_back = true;
        if (const auto leading = ways_in_.extract(next))
            waiting.insert(waiting.end(), leading.mapped().begin(), leading.mapped().end());
    }
}

NearestPlaces::NearestPlaces(const PlaceGraph& graph, const Course& course) : graph_(graph) {
    constexpr double bucket_cells = 16;
    std::unordered_map<std::uint64_t, std::size_t> numbers;
    for (PlaceId id = home_place; id < graph.size(); ++id) {
        const auto [entry, is_new] =
            numbers.try_emplace(key_of(square_of(graph[id].feet, bucket_cells * course.cell)), buckets_.size());
        if (is_new) buckets_.emplace_back();
        buckets_[entry->second].extent.add(graph[id].feet);
        buckets_[entry->second].places.push_back(id);
    }
}

std::vector<PlaceId> NearestPlaces::find(const glm::dvec3& point, std::size_t count, double climb_factor) const {
    const auto distance_to = [&](const glm::dvec3& other) {
        const glm::dvec3 way = point - other;
        return glm::length(way * glm::dvec3(1, way.y > 0 ? climb_factor : 1, 1));
    };
    std::vector<std::pair<double, int>> waiting, found; // two heaps: of buckets, nearest first, and places, furthest
    for (int i = 0; i < std::ssize(buckets_); ++i)
        waiting.emplace_back(-distance_to(glm::clamp(point, buckets_[i].extent.min, buckets_[i].extent.max)), i);
    std::ranges::make_heap(waiting);
    while (!waiting.empty() && (found.size() < count || -waiting.front().first < found.front().first)) {
        for (const PlaceId id : buckets_[waiting.front().second].places) {
            const double distance = distance_to(graph_[id].feet);
            if (found.size() == count && distance >= found.front().first) continue;
            found.emplace_back(distance, id);
            std::ranges::push_heap(found);
            if (found.size() <= count) continue;
            std::ranges::pop_heap(found);
            found.pop_back();
        }
        std::ranges::pop_heap(waiting);
        waiting.pop_back();
    }
    std::ranges::sort(found);
    std::vector<PlaceId> nearest(found.size());
    std::ranges::transform(found, nearest.begin(), &std::pair<double, int>::second);
    return nearest;
}

} // namespace amble::tool::auditor
