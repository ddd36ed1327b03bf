// Every place where the player has come to rest, the ways between them, and whether there is a way back.
#pragma once

#include "audit/action.hpp"
#include "audit/grid.hpp"

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace amble::tool::auditor {

using PlaceId = std::int32_t;
using LinkId = std::int32_t;
constexpr PlaceId no_place = -1;
constexpr LinkId no_link = -1;
/// Tick 0, which may be in the air, and the first place that is reached from there.
constexpr PlaceId start_place = 0, home_place = 1;

/// Where a player is held, and how.
struct Spot {
    glm::dvec3 feet{0};
    glm::vec3 aboard{0}; ///< The feet in the axes of the platform, if there is one.
    glm::vec3 up{upward};
    std::int32_t tick = 0;
    std::int32_t platform = no_index;
    Stance stance = Stance::none;

    Destination destination() const { return {platform == no_index ? feet : glm::dvec3(aboard), platform}; }
    bool is_fixed_ground() const { return stance == Stance::standing && platform == no_index; }
};

Spot spot_of(const Driver& driver);

/// One floor of one square of the grid, or a block of water. Where a wall parts a square, each side is a place. A
/// platform has squares of its own, and one more place for each phase of its travel.
struct Place : Spot {
    LinkId first_link = no_link;   ///< By which it was found. Played from that link's start, it gives the same bits.
    std::int32_t saved = no_index; ///< Its moment, if it is waiting for a visit or has led to others.
    PlaceId next_in_square = no_place;
    std::uint32_t visits = 0, arrivals = 0;
    bool low = false;          ///< There is no room to stand up.
    bool has_way_back = false; ///< To the spawn.
    bool eventful = false;     ///< Beside a wall, a drop or a ledge, where there is more to try than on open floor.
    bool remote = false;       ///< First reached by a jump, or by a step from such a landing. It may lead on to more.
    bool mobile = false;       ///< Some action from it got somewhere.
    bool led_on = false;       ///< Other places are reached from its moment.
};

/// A way from one place to another: play so many ticks of an action, and come to rest.
struct Link {
    PlaceId from = no_place, to = no_place;
    std::int32_t action = no_index, ticks = 0;
    Techniques techniques;
    glm::vec3 run_up{0}; ///< From the feet of `from` to where the flight began.
};

/// A large level keeps millions of moments, and a character that only walks is a third of the size as bytes.
class SavedMoment {
public:
    SavedMoment() = default;
    explicit SavedMoment(const Moment& moment);
    Moment restored() const;

private:
    std::vector<std::uint8_t> character_;
    std::int64_t tick_ = 0;
    Buttons held_ = 0;
};

class PlaceGraph {
public:
    /// The places that the player has walked to from one, or to it from. Further ones are not kept.
    using Neighbours = std::array<PlaceId, 8>;

    explicit PlaceGraph(const Course& course);

    PlaceId size() const { return static_cast<PlaceId>(places_.size()); }
    const Place& operator[](PlaceId id) const { return places_[id]; }
    Place& operator[](PlaceId id) { return places_[id]; }
    const std::deque<Link>& links() const { return links_; }
    const Action& action_of(const Link& link) const { return actions_[link.action]; }
    glm::dvec3 take_off_of(const Link& link) const { return places_[link.from].feet + glm::dvec3(link.run_up); }
    /// Those that are unused are `no_place`, and come last.
    const Neighbours& neighbours(PlaceId id) const { return neighbours_[id]; }

    /// A region is all that walking or swimming joins, with no jump and no drop. One of its places stands for it.
    PlaceId region_of(PlaceId id) const { return regions_.root(id); }
    int region_size(PlaceId id) const { return regions_.size_of(id); }

    /// Square metres: of ground, counting each floor, and of the surface of water.
    double area() const { return area_; }
    double water_area() const { return water_area_; }
    /// Metres: the width of a square, and by how much the heights of feet in one place may differ.
    double width_for(Stance stance) const;
    double tolerance_for(Stance stance) const;

    PlaceId find(const Spot& spot) const;
    /// The places on fixed ground in the squares that come within `reach` of a point, at any height.
    std::vector<PlaceId> ground_near(const glm::dvec3& point, double reach) const;
    /// Puts the runner where it was on first coming to rest there.
    void go_to(PlaceId id, Runner& runner) const;

    /// Keeps a place's moment, which saves playing the way there for each visit.
    void save(PlaceId id, const Moment& moment);
    /// Gives that memory back, unless other places need it.
    void forget(PlaceId id);

    /// Returns a number for `Link::action`.
    std::int32_t add_action(const Action& action);
    /// `moment` is that of the link's start. The link's `to` becomes the new place.
    PlaceId add(const Place& place, Link link, const Moment& moment);
    /// Whether a link is worth keeping: it joins two regions, and is easier than any known between its ends.
    bool wants(const Link& link) const;
    void add_link(const Link& link);
    void add_walk(PlaceId from, PlaceId to);

    /// Notes that one can get from one place to another, by whatever means.
    void note_way(PlaceId from, PlaceId to);
    void mark_way_back(PlaceId id);
    /// For each place with no known way back, the places that lead straight to it. Some of those may have one.
    const std::unordered_map<PlaceId, std::vector<PlaceId>>& ways_in() const { return ways_in_; }

private:
    std::uint64_t square_key(const Spot& spot) const;
    std::optional<std::uint64_t> phase_key(const Spot& spot) const;
    PlaceId find_in_square(const Spot& spot) const;
    bool are_joined(const Spot& a, const Spot& b) const;
    void count_area(const Place& place, PlaceId first_in_square);

    const Course& course_;
    std::deque<Place> places_;
    std::deque<Neighbours> neighbours_;
    std::deque<Action> actions_;
    std::deque<Link> links_;
    std::deque<SavedMoment> moments_;
    std::vector<std::int32_t> free_moments_;
    DisjointSets regions_;
    std::unordered_map<std::uint64_t, PlaceId> squares_;
    std::unordered_set<std::uint64_t> phases_;
    std::unordered_map<std::uint64_t, LinkId> link_between_; // but for first links
    std::unordered_map<PlaceId, std::vector<PlaceId>> ways_in_;
    double area_ = 0, water_area_ = 0;
};

/// Finds the places that are nearest to a point, among those that a graph had when this was made.
class NearestPlaces {
public:
    NearestPlaces(const PlaceGraph& graph, const Course& course);

    /// The nearest first. Each metre that a place is below the point counts as `climb_factor`, which is at least 1.
    std::vector<PlaceId> find(const glm::dvec3& point, std::size_t count, double climb_factor = 1) const;

private:
    struct Bucket {
        Extent extent;
        std::vector<PlaceId> places;
    };

    const PlaceGraph& graph_;
    std::vector<Bucket> buckets_;
};

} // namespace amble::tool::auditor
