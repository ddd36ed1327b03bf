// Tells ordinary ground, where the player is meant to be, from the ground beyond it.
//
// An area is a region, or the part of one on either side of narrow gaps that lead to an open edge. Ordinary ground
// grows from the spawn, area by area, and stops at those that are exposed: a wall's top, a roof, or the land outside.
// From those the player can simply walk off, so the fault to mend is the way onto them.
#pragma once

#include "audit/hazards.hpp"

#include <set>

namespace amble::tool::auditor {

using AreaId = std::int32_t;

/// From one area into another.
struct Way {
    PlaceId from = no_place, to = no_place;
    LinkId link = no_link; ///< With none, it is a walk through a gap.
};

constexpr int most_places_on_an_object = 24; ///< A smaller area is the top of one thing, such as a crate.

struct Area {
    int size = 0; ///< In places.
    std::vector<Way> ways_out;
    std::vector<const Witness*> falls, hangs; ///< That start in it.
    std::vector<Edge> edges;                  ///< Those that are walked off.
    std::set<int> traps;                      ///< Those that it has places in.
    bool is_outside = false;                  ///< It has an open edge, and narrow gaps part it from an enclosure.
    bool leaks = false;                       ///< From it, the stick alone leads out of the level or into a wide trap.
    bool is_ordinary = false;
};

class GroundSurvey {
public:
    GroundSurvey(const Course& course, const Knowledge& known);

    AreaId area_of(PlaceId place) const;
    const std::map<AreaId, Area>& areas() const { return areas_; }
    const Area& area_at(PlaceId place) const { return areas_.at(area_of(place)); }
    const Traps& traps() const { return traps_; }

    glm::dvec3 take_off_of(const Way& way) const;
    Techniques techniques_of(const Way& way) const;

    /// The walks out of the level that are faults in themselves: any from ordinary ground, and from beyond it those
    /// through a hole or a gap in a roomy area.
    const std::vector<const Witness*>& plain_falls() const { return plain_falls_; }
    /// Whether a fall goes over the same edge as one of those, and so shows nothing more.
    bool is_explained(const Witness& fall);
    /// Whether a trap is a fault in itself: it is on ordinary ground, or is a pit in a roomy area.
    bool is_plain_trap(int trap) const { return plain_traps_.contains(trap); }
    /// Whether most of an area is well away from its edges, unlike a wall's top.
    static bool is_roomy(const Area& area);

    VoidMap voids;

private:
    struct PlainBrink {
        const Witness* fall;
        bool is_wide;
    };

    void split_at_gaps();
    void gather_areas();
    void grow_ordinary_ground();
    void make_ordinary(Area& area);
    void add_plain(const Edge& edge);
    void find_faults_beyond();
    bool is_in_wide_trap(PlaceId place) const;
    bool has_open_edge(const Area& area);
    bool drains(const Area& area) const;
    void find_leaks();
    bool is_exposed(const Way& way) const;

    const Course& course_;
    const Knowledge& known_;
    const PlaceGraph& graph_;
    Traps traps_;
    std::unordered_map<PlaceId, AreaId> parts_; // of the regions that are split
    std::map<AreaId, Area> areas_;
    std::vector<const Witness*> plain_falls_;
    std::map<Cube, PlainBrink> plain_brinks_;
    std::set<int> plain_traps_;
    int ordinary_size_ = 0;
};

} // namespace amble::tool::auditor
