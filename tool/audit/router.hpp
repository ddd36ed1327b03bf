// The easiest ways through a graph of places, by Dijkstra's method.
#pragma once

#include "audit/ground.hpp"

#include <functional>

namespace amble::tool::auditor {

/// On to a place: by a link, or with none, by walking or swimming straight there.
struct Leg {
    PlaceId to = no_place;
    LinkId link = no_link;
};
using Route = std::vector<Leg>;

/// Something to show: go to a place, and then perhaps play an action.
struct Errand {
    enum class End : std::uint8_t { at_rest, fallen, hung, at_goal };

    End end = End::at_rest;
    PlaceId place = no_place;
    const Witness* witness = nullptr; ///< For all but `at_rest`.
    const Goal* goal = nullptr;
    std::optional<Way> via; ///< A way that it must take.
};

class Router {
public:
    /// Routes keep clear of props where they can, and neither leave nor enter ordinary ground more than they must.
    Router(const Course& course, const PlaceGraph& graph, const GroundSurvey& ground);

    /// Of the easiest route from the spawn, in jumps or the like.
    double effort_to(PlaceId place);
    /// From the spawn to the errand's place.
    Route route_of(const Errand& errand);
    /// The place that is easiest to get to from `from`, of those that `is_wanted`; or `no_place`.
    PlaceId nearest(PlaceId from, const std::function<bool(PlaceId)>& is_wanted) const;

    /// Later routes take this leg only if there is no other way. False if it was avoided already.
    bool avoid(PlaceId from, const Leg& leg);
    /// Likewise for all that is within a ball.
    void avoid(const glm::dvec3& centre, double radius);
    /// Whether a straight walk keeps out of those balls.
    bool is_clear(const glm::dvec3& from, const glm::dvec3& to) const;

private:
    struct Arrival {
        float effort = std::numeric_limits<float>::infinity();
        PlaceId from = no_place;
        LinkId link = no_link;
    };
    struct Tree {
        std::vector<Arrival> arrivals;
        PlaceId end = no_place;
    };

    double effort_of(PlaceId from, const Leg& leg) const;
    Tree grow(PlaceId from, const std::function<bool(PlaceId)>& is_end) const;
    const Tree& from_spawn();
    static void append_route(Route& route, const Tree& tree, PlaceId to);

    const Course& course_;
    const PlaceGraph& graph_;
    std::vector<LinkId> links_, first_links_; // sorted by their starts, and where those of each place begin
    std::vector<bool> ordinary_, crowded_;
    std::vector<std::pair<glm::dvec3, double>> obstacles_;
    std::set<std::tuple<PlaceId, PlaceId, LinkId>> avoided_;
    std::optional<Tree> from_spawn_;
};

} // namespace amble::tool::auditor
