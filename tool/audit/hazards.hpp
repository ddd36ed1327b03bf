// Sorts what the search met into edges and traps, so that a long cliff or a wide pit is one thing.
#pragma once

#include "audit/explorer.hpp"
#include "audit/void_map.hpp"

namespace amble::tool::auditor {

constexpr int joining_cells = 3; ///< Brinks this many squares apart are one edge, as either side of a post.

/// Whether something is too wide to be called a hole, a gap or a pit.
bool is_wide(const Extent& extent, const Course& course);

/// Witnesses whose brinks run into each other.
struct Edge {
    std::vector<const Witness*> witnesses; ///< The best first.
    std::vector<glm::dvec3> brinks;        ///< One in each cube.
    Extent extent;
};

/// With no `voids`, all that are near each other are joined.
std::vector<Edge> group_into_edges(const std::vector<const Witness*>& witnesses, const Course& course, VoidMap* voids);

/// Places from which no way back was found, and that lead into each other.
struct Trap {
    std::vector<PlaceId> places;
    Extent extent;
};

struct Traps {
    explicit Traps(const PlaceGraph& graph);

    int of(PlaceId place) const {
        const auto found = of_place.find(place);
        return found == of_place.end() ? no_index : found->second;
    }

    std::vector<Trap> all;
    std::unordered_map<PlaceId, int> of_place;
    std::int64_t undecided_places = 0; ///< Neither in a trap, nor known not to be.
};

} // namespace amble::tool::auditor
