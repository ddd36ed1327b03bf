#include "audit/router.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

namespace amble::tool::auditor {

Router::Router(const Course& course, const PlaceGraph& graph, const GroundSurvey& ground)
    : course_(course), graph_(graph), links_(graph.links().size()), first_links_(graph.size() + 1),
      ordinary_(graph.size()), crowded_(graph.size()) {
    for (const Link& link : graph.links()) ++first_links_[link.from];
    std::partial_sum(first_links_.begin(), first_links_.end(), first_links_.begin());
    for (auto id = static_cast<LinkId>(links_.size()); id-- > 0;) links_[--first_links_[graph.links()[id].from]] = id;
    for (PlaceId id = 0; id < graph.size(); ++id) ordinary_[id] = ground.area_at(id).is_ordinary;
    for (const Prop& prop : course.level.props) avoid(prop.start.position, prop.radius + course.settings.body.radius);
}

double Router::effort_of(PlaceId from, const Leg& leg) const {
    constexpr double a_cell = 0.02, a_second_of_waiting = 0.02, a_crouch = 0.1;
    constexpr double wandering = 1;  // Of a link that only walks, and is kept for where no straight walk will do.
    constexpr double steering = 0.5; // In the first fall from the spawn.
    constexpr double an_obstacle = 1, a_failure = 20, a_border = 100;
    const Place &start = graph_[from], &end = graph_[leg.to];
    const bool is_aboard = start.platform != no_index && start.platform == end.platform;
    double distance = is_aboard ? glm::distance(start.aboard, end.aboard) : glm::distance(start.feet, end.feet);
    double effort = end.low ? a_crouch : 0;
    if (leg.link != no_link) {
        const Link& link = graph_.links()[leg.link];
        const Action& action = graph_.action_of(link);
        if (link.techniques.has(Technique::portal)) distance = 0;
        effort += link.techniques.effort() + a_second_of_waiting * action.wait;
        effort += from == start_place ? (action.run > 0 ? steering : 0) : link.techniques.empty() ? wandering : 0;
    }
    if (crowded_[leg.to]) effort += an_obstacle;
    if (ordinary_[from] != ordinary_[leg.to]) effort += a_border;
    if (!avoided_.empty() && avoided_.contains({from, leg.to, leg.link})) effort += a_failure;
    return effort + a_cell * distance / course_.cell;
}

Router::Tree Router::grow(PlaceId from, const std::function<bool(PlaceId)>& is_end) const {
    Tree tree{std::vector<Arrival>(graph_.size())};
    std::priority_queue<std::pair<float, PlaceId>, std::vector<std::pair<float, PlaceId>>, std::greater<>> waiting;
    for (waiting.emplace(tree.arrivals[from].effort = 0, from); !waiting.empty();) {
        const auto [so_far, place] = waiting.top();
        waiting.pop();
        if (so_far > tree.arrivals[place].effort) continue;
        if (is_end && is_end(place)) {
            tree.end = place;
            break;
        }
        const auto consider = [&, so_far = so_far, place = place](const Leg& leg) {
            const auto effort = static_cast<float>(so_far + effort_of(place, leg));
            if (effort >= tree.arrivals[leg.to].effort) return;
            tree.arrivals[leg.to] = {effort, place, leg.link};
            waiting.emplace(effort, leg.to);
        };
        for (const PlaceId next : graph_.neighbours(place))
            if (next != no_place) consider({next});
        for (LinkId i = first_links_[place]; i < first_links_[place + 1]; ++i)
            consider({graph_.links()[links_[i]].to, links_[i]});
    }
    return tree;
}

const Router::Tree& Router::from_spawn() {
    return from_spawn_ ? *from_spawn_ : from_spawn_.emplace(grow(start_place, {}));
}

void Router::append_route(Route& route, const Tree& tree, PlaceId to) {
    const auto before = std::ssize(route);
    for (; tree.arrivals[to].from != no_place; to = tree.arrivals[to].from)
        route.push_back({to, tree.arrivals[to].link});
    std::reverse(route.begin() + before, route.end());
}

double Router::effort_to(PlaceId place) {
    return from_spawn().arrivals[place].effort;
}

Route Router::route_of(const Errand& errand) {
    Route route;
    append_route(route, from_spawn(), errand.via ? errand.via->from : errand.place);
    if (!errand.via) return route;
    route.push_back({errand.via->to, errand.via->link});
    if (errand.via->to != errand.place)
        append_route(route, grow(errand.via->to, [&](PlaceId id) { return id == errand.place; }), errand.place);
    return route;
}

PlaceId Router::nearest(PlaceId from, const std::function<bool(PlaceId)>& is_wanted) const {
    return is_wanted(from) ? from : grow(from, is_wanted).end;
}

bool Router::avoid(PlaceId from, const Leg& leg) {
    if (!avoided_.emplace(from, leg.to, leg.link).second) return false;
    from_spawn_.reset();
    return true;
}

void Router::avoid(const glm::dvec3& centre, double radius) {
    obstacles_.emplace_back(centre, radius);
    for (const PlaceId id : graph_.ground_near(centre, radius))
        if (glm::distance(graph_[id].feet, centre) < radius + course_.settings.body.radius) crowded_[id] = true;
    from_spawn_.reset();
}

bool Router::is_clear(const glm::dvec3& from, const glm::dvec3& to) const {
    const glm::dvec3 lift = upward * double{course_.settings.body.radius};
    return std::ranges::none_of(obstacles_, [&](const auto& ball) {
        return glm::distance(nearest_on_line(from + lift, to + lift, ball.first), ball.first) < ball.second;
    });
}

} // namespace amble::tool::auditor
