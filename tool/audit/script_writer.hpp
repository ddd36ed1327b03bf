// Writes scripts by playing the whole game, props and enemies included, and taking down what it pressed. A run in which
// anything goes wrong is thrown away, and made again by another route.
#pragma once

#include "audit/follower.hpp"
#include "game/game.hpp"

namespace amble::tool::auditor {

/// One errand, done.
struct Showing {
    Errand errand;
    Route route;
    std::vector<std::vector<glm::dvec3>> path;
    glm::dvec3 end{0};          ///< The last ground before a fall, or else where it stops.
    std::optional<Proof> proof; ///< With none, the path is only the route's places.
};

class ScriptWriter {
public:
    /// `game` is one that has not ticked, to save making the first.
    ScriptWriter(const Course& course, const PlaceGraph& graph, Router& router, const Budget& budget,
                 std::unique_ptr<Game> game);

    /// The first of the errands that can be done. Once the budget is spent, this is `sketch`.
    Showing show(std::vector<Errand> errands);
    /// The route, without playing it.
    Showing sketch(const Errand& errand);

private:
    struct Draft {
        Showing showing;
        PlaceId retraced = start_place; ///< As far as here, it goes tick for tick as the search did.
        Route rest;
    };

    std::optional<Setback> play(Draft& draft, Game* game, double delay, double patience);
    std::optional<Draft> rehearse(const std::vector<Errand>& errands);
    double slack_of(const Draft& draft, double period);
    Game& fresh_game();

    const Course& course_;
    const PlaceGraph& graph_;
    Router& router_;
    const Budget& budget_;
    Follower follower_;
    Runner runner_;
    std::unique_ptr<Game> game_;
    glm::dvec3 stopped_at_{0};
};

} // namespace amble::tool::auditor
