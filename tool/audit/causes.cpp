#include "audit/causes.hpp"

#include "audit/departures.hpp"

#include <amble/queries.hpp>

#include <algorithm>
#include <cmath>

namespace amble::tool::auditor {
namespace {

constexpr std::size_t most_errands = 4; // The others are for when the first cannot be repeated.

std::vector<glm::dvec3> one_in_each_cube(const std::vector<glm::dvec3>& points, double width) {
    std::set<Cube> cubes;
    std::vector<glm::dvec3> some;
    for (const glm::dvec3& point : points)
        if (cubes.insert(cube_of(point, width)).second) some.push_back(point);
    return some;
}

class CauseFinder {
public:
    CauseFinder(const Course& course, const Knowledge& known, GroundSurvey& ground, Router& router,
                const Budget& budget)
        : course_(course), known_(known), graph_(known.graph), ground_(ground), router_(router), budget_(budget),
          runner_(course) {}

    Causes find(const Objects& objects, double floor_area) {
        list_hazards();
        for (const Edge& edge : group_into_edges(ground_.plain_falls(), course_, &ground_.voids)) add_edge(edge);
        for (int trap = 0; trap < std::ssize(ground_.traps().all); ++trap)
            if (ground_.is_plain_trap(trap)) add_trap(trap);
        for (const Edge& site : hang_sites_)
            if (is_plain_hang(site)) add(edge_cause(Cause::Shape::hang, Fault::stuck, Errand::End::hung, site));
        for (const std::vector<Departure>& departures : find_departures(course_, graph_, ground_, objects))
            add_route(departures);
        if (found_.all.empty() && is_spawn_sealed(floor_area)) add_sealed_spawn();
        std::ranges::stable_sort(found_.all, {}, &Cause::difficulty);
        return std::move(found_);
    }

private:
    /// The traps come first, so that each has its own number.
    void list_hazards() {
        for (const Trap& trap : ground_.traps().all) {
            std::vector<glm::dvec3> feet(trap.places.size());
            std::ranges::transform(trap.places, feet.begin(), [&](PlaceId id) { return graph_[id].feet; });
            found_.hazards.push_back({Fault::trap, one_in_each_cube(feet, course_.cell)});
            if (std::ranges::none_of(trap.places, [&](PlaceId id) { return graph_[id].mobile; }))
                found_.hazards.back().kind = Fault::stuck;
        }
        const auto add_all = [&](const auto& witnesses, Fault kind, VoidMap* voids) {
            std::vector<const Witness*> all;
            all.reserve(witnesses.size());
            for (const auto& [key, witness] : witnesses) all.push_back(&witness);
            std::vector<Edge> edges = group_into_edges(all, course_, voids);
            for (const Edge& edge : edges) {
                for (const Witness* witness : edge.witnesses)
                    hazard_of_[witness] = static_cast<int>(found_.hazards.size());
                found_.hazards.push_back({kind, edge.brinks, starts_of(edge)});
            }
            return edges;
        };
        add_all(known_.falls, Fault::fall, &ground_.voids);
        hang_sites_ = add_all(known_.hangs, Fault::stuck, nullptr);
    }

    static std::vector<glm::dvec3> starts_of(const Edge& edge) {
        std::vector<glm::dvec3> starts(edge.witnesses.size());
        std::ranges::transform(edge.witnesses, starts.begin(), &Witness::at);
        return starts;
    }

    bool is_plain_hang(const Edge& site) const {
        return std::ranges::any_of(site.witnesses, [&](const Witness* hang) {
            const Area& area = ground_.area_at(hang->from);
            return area.is_ordinary || GroundSurvey::is_roomy(area);
        });
    }

    /// How much harder an action is for needing good aim and timing: 1 for each halving of the share of rough tries
    /// that `works`.
    double fussiness(PlaceId from, const Action& action, const auto& works) {
        constexpr int tries = 16;
        if (budget_.is_spent(Budget::closing_looks)) return 0;
        graph_.go_to(from, runner_);
        if (action.wait > 0) play_action(runner_, {.wait = action.wait});
        const Moment start = runner_.now;
        Action prompt = action;
        prompt.wait = 0;
        Dice dice(from);
        int worked = 0;
        for (int i = 0; i < tries; ++i) {
            runner_.begin(start);
            worked += works(play_action(runner_, roughly(prompt, course_, dice)));
        }
        return std::log2((tries + 1.0) / (worked + 1.0));
    }

    /// The hardest move of a route counts in full, and the rest and its length for less.
    double difficulty_of(const Errand& errand) {
        constexpr double other_moves = 0.25, a_leg = 0.005;
        const Route route = router_.route_of(errand);
        double sum = errand.witness != nullptr ? errand.witness->techniques.effort() : 0, hardest = sum;
        for (const Leg& leg : route) {
            const double effort = leg.link == no_link ? 0 : graph_.links()[leg.link].techniques.effort();
            sum += effort;
            hardest = std::max(hardest, effort);
        }
        return hardest + other_moves * (sum - hardest) + a_leg * static_cast<double>(route.size());
    }

    void add(Cause cause) {
        cause.difficulty += difficulty_of(cause.errands.front());
        if (cause.shape != Cause::Shape::route) {
            cause.finding.cause = CauseKind::place;
            cause.finding.leads_to = cause.finding.at;
        }
        found_.all.push_back(std::move(cause));
    }

    Cause edge_cause(Cause::Shape shape, Fault kind, Errand::End end, const Edge& edge) {
        constexpr double a_cell_of_flight = 0.1; // One who steps off shows the place better than one who sails past.
        std::vector<const Witness*> best = edge.witnesses;
        std::ranges::stable_sort(best, {}, [&](const Witness* one) {
            const double flight = one->start == Witness::Start::ground ? glm::distance(one->at, one->brink) : 0;
            return router_.effort_to(one->from) + one->techniques.effort() + a_cell_of_flight * flight / course_.cell;
        });
        best.resize(std::min(best.size(), most_errands));
        Cause cause{shape, {.kind = kind, .at = best.front()->at, .spots = edge.brinks}, {}, starts_of(edge)};
        for (const Witness* witness : best) cause.errands.push_back({end, witness->from, witness});
        return cause;
    }

    void add_edge(const Edge& edge) {
        const Witness& first = *edge.witnesses.front();
        const bool is_hole = !is_wide(edge.extent, course_) &&
                             ground_.voids.is_enclosed(first.beyond, 2 * joining_cells * course_.cell, first.brink.y);
        Cause cause =
            edge_cause(is_hole ? Cause::Shape::hole : Cause::Shape::edge, Fault::fall, Errand::End::fallen, edge);
        double least = std::numeric_limits<double>::infinity();
        for (const Errand& errand : cause.errands)
            if (least > 0)
                least = std::min(least, fussiness(errand.place, errand.witness->action,
                                                  [](Ending ending) { return ending == Ending::fell; }));
        cause.difficulty = least / 2; // A walk can be corrected on the way.
        add(std::move(cause));
    }

    void add_trap(int number) {
        constexpr std::uint32_t rarely = 4; // times less often than at the commonest place
        std::vector<PlaceId> places = ground_.traps().all[number].places;
        std::uint32_t most_arrivals = 0;
        for (const PlaceId id : places) most_arrivals = std::max(most_arrivals, graph_[id].arrivals);
        // The easiest of the places where one usually ends up, rather than some perch on the way down.
        std::ranges::stable_sort(places, {}, [&](PlaceId id) {
            return std::tuple(!graph_[id].is_fixed_ground(), graph_[id].arrivals < most_arrivals / rarely,
                              router_.effort_to(id));
        });
        places.resize(std::min(places.size(), most_errands));
        const Hazard& hazard = found_.hazards[number];
        Cause cause{Cause::Shape::trap,
                    {.kind = hazard.kind, .at = graph_[places.front()].feet, .spots = hazard.spots}};
        for (const PlaceId id : places) cause.errands.push_back({.place = id});
        cause.area = static_cast<double>(hazard.spots.size()) * course_.cell * course_.cell;
        add(std::move(cause));
    }

    /// What lies beyond some departures.
    struct Beyond {
        std::set<int> hazards;
        std::vector<glm::dvec3> spots;
        std::map<PlaceId, Errand> ends; ///< By where each starts, the easiest.
        int places = 0;
    };

    void note_end(Beyond& beyond, const Witness& witness, Errand::End end) {
        beyond.hazards.insert(hazard_of_.at(&witness));
        beyond.spots.push_back(witness.brink);
        Errand& best = beyond.ends.try_emplace(witness.from, Errand{end, witness.from, &witness}).first->second;
        if (best.witness != nullptr && witness.techniques.effort() < best.witness->techniques.effort())
            best = {end, witness.from, &witness};
    }

    Beyond look_beyond(const std::vector<Departure>& departures) {
        Beyond beyond;
        std::set<AreaId> seen;
        std::vector<AreaId> waiting;
        const auto enter = [&](const Way& way) {
            if (!ground_.area_at(way.to).is_ordinary && seen.insert(ground_.area_of(way.to)).second)
                waiting.push_back(ground_.area_of(way.to));
        };
        for (const Departure& departure : departures)
            departure.way ? enter(*departure.way) : note_end(beyond, *departure.fall, Errand::End::fallen);
        beyond.ends.clear();
        while (!waiting.empty()) {
            const Area& area = ground_.areas().at(waiting.back());
            waiting.pop_back();
            beyond.places += area.size;
            for (const Way& way : area.ways_out) enter(way);
            for (const Witness* fall : area.falls) {
                const auto [explained, is_new] = explained_.try_emplace(fall);
                if (is_new) explained->second = ground_.is_explained(*fall);
                if (!explained->second) note_end(beyond, *fall, Errand::End::fallen);
            }
            for (const Witness* hang : area.hangs)
                if (!GroundSurvey::is_roomy(area)) note_end(beyond, *hang, Errand::End::hung);
            for (const int trap : area.traps) {
                if (ground_.is_plain_trap(trap) || !beyond.hazards.insert(trap).second) continue;
                const std::vector<glm::dvec3>& spots = found_.hazards[trap].spots;
                beyond.spots.insert(beyond.spots.end(), spots.begin(), spots.end());
                for (const PlaceId id : ground_.traps().all[trap].places)
                    beyond.ends.try_emplace(id, Errand{.place = id});
            }
        }
        return beyond;
    }

    /// On to the nearest end: a plain walk out of the level if there is one, then a trap, then any.
    std::optional<Errand> errand_of(const Departure& departure, const Beyond& beyond) const {
        if (!departure.way) return Errand{Errand::End::fallen, departure.from, departure.fall};
        for (int choice = 0; choice < 3; ++choice) {
            const auto is_chosen = [&](const std::pair<const PlaceId, Errand>& end) {
                const Witness* witness = end.second.witness;
                return !ground_.area_at(end.first).is_ordinary &&
                       (choice == 2 ||
                        (witness != nullptr ? choice == 0 && witness->techniques.is_walk() : choice == 1));
            };
            if (std::ranges::none_of(beyond.ends, is_chosen)) continue;
            bool has_come_back = false;
            const PlaceId place = router_.nearest(departure.way->to, [&](PlaceId id) {
                const auto end = beyond.ends.find(id);
                has_come_back = ground_.area_at(id).is_ordinary;
                return has_come_back || (end != beyond.ends.end() && is_chosen(*end));
            });
            if (place == no_place || has_come_back) continue;
            Errand errand = beyond.ends.at(place);
            errand.via = departure.way;
            return errand;
        }
        return {};
    }

    double fussiness_of(const Departure& departure) {
        if (departure.way && departure.way->link == no_link) return 0;
        const Action& action =
            departure.way ? graph_.action_of(graph_.links()[departure.way->link]) : departure.fall->action;
        return fussiness(departure.from, action, [&](Ending ending) {
            const PlaceId place = ending == Ending::settled ? graph_.find(spot_of(runner_)) : no_place;
            return ending == Ending::fell || (place != no_place && !ground_.area_at(place).is_ordinary);
        });
    }

    void add_route(std::vector<Departure> departures) {
        constexpr std::size_t most_candidates = 12;
        const Beyond beyond = look_beyond(departures);
        Cause cause{.shape = Cause::Shape::route, .hazards = beyond.hazards};
        for (const Departure& departure : departures) cause.finding.spots.push_back(departure.take_off);
        cause.finding.spots = one_in_each_cube(cause.finding.spots, course_.cell);
        cause.finding.beyond = one_in_each_cube(beyond.spots, course_.cell);
        cause.area = beyond.places * course_.cell * course_.cell;

        const auto effort_of = [&](const Departure& one) {
            constexpr double a_cell_of_flight = 0.1;
            return router_.effort_to(one.from) +
                   (one.way ? ground_.techniques_of(*one.way) : one.fall->techniques).effort() +
                   a_cell_of_flight * glm::distance(one.take_off, one.landing) / course_.cell;
        };
        std::ranges::stable_sort(departures, {}, effort_of);
        departures.resize(std::min(departures.size(), most_candidates));
        std::multimap<double, std::pair<const Departure*, double>> ranked; // with its fussiness
        for (const Departure& departure : departures) {
            const double fuss = fussiness_of(departure);
            ranked.emplace(effort_of(departure) + fuss, std::pair(&departure, fuss));
        }
        for (const auto& [effort, candidate] : ranked) {
            const std::optional<Errand> errand =
                cause.errands.size() < most_errands ? errand_of(*candidate.first, beyond) : std::nullopt;
            if (!errand) continue;
            const Fault kind = errand->end == Errand::End::fallen ? Fault::fall
                               : errand->end == Errand::End::hung ? Fault::stuck
                                                                  : Fault::trap;
            if (cause.errands.empty()) {
                cause.finding.kind = kind;
                cause.finding.at = candidate.first->take_off;
                cause.finding.leads_to = candidate.first->landing;
                cause.difficulty = candidate.second;
            }
            if (kind == cause.finding.kind) cause.errands.push_back(*errand);
        }
        cause.finding.cause = CauseKind::route;
        if (!cause.errands.empty()) add(std::move(cause));
    }

    /// Whether all that was reached has been tried, is a small part of the level, and is a closet or inside a solid.
    bool is_spawn_sealed(double floor_area) const {
        constexpr double closet_cells = 25, small_part = 0.25;
        if (graph_.size() == home_place) return false;
        for (PlaceId id = home_place; id < graph_.size(); ++id)
            if (graph_[id].visits < 2) return false;
        if (graph_.size() == home_place + 1 && !graph_[home_place].mobile) return true;
        const double area = graph_.area() + graph_.water_area();
        const Position middle = to_position(graph_[home_place].feet + upward * (course_.settings.body.height / 2.0));
        return area <= small_part * floor_area &&
               (area <= closet_cells * course_.cell * course_.cell ||
                !capsule_fits(course_.fixed.world, {middle, middle, 0}, course_.filter).value);
    }

    void add_sealed_spawn() {
        Cause cause{Cause::Shape::sealed_spawn, {Fault::stuck, graph_[home_place].feet}, {{.place = home_place}}};
        cause.area = graph_.area() + graph_.water_area();
        add(std::move(cause));
    }

    const Course& course_;
    const Knowledge& known_;
    const PlaceGraph& graph_;
    GroundSurvey& ground_;
    Router& router_;
    const Budget& budget_;
    Runner runner_;
    Causes found_;
    std::vector<Edge> hang_sites_;
    std::unordered_map<const Witness*, int> hazard_of_;
    std::unordered_map<const Witness*, bool> explained_;
};

} // namespace

Causes find_causes(const Course& course, const Knowledge& known, GroundSurvey& ground, Router& router,
                   const Objects& objects, const Budget& budget, double floor_area) {
    return CauseFinder(course, known, ground, router, budget).find(objects, floor_area);
}

} // namespace amble::tool::auditor
