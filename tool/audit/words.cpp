#include "audit/words.hpp"

#include "assets/text.hpp"
#include "audit/passages.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool::auditor {
namespace {

/// " on 'Crate'", or nothing for an object with no name.
std::string named(std::string_view preposition, const std::string& name) {
    return name.empty() ? "" : fmt::format(" {} {}", preposition, in_quotes(name));
}

std::string between(const std::string& one, const std::string& other) {
    if (one.empty() || other.empty() || one == other) return named("in", one.empty() ? other : one);
    return fmt::format(" between {} and {}", in_quotes(std::min(one, other)), in_quotes(std::max(one, other)));
}

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
    return text;
}

/// "jump at a sprint, dash and pull up". `plain` is for none.
std::string moves_of(Techniques techniques, std::string_view plain) {
    Techniques others = techniques;
    others.remove(Technique::drop);
    others.remove(Technique::ride);
    if (!others.empty()) techniques = others;
    std::vector<std::string> moves;
    for (std::size_t i = 0; i < technique_infos.size(); ++i) {
        if (!techniques.has(static_cast<Technique>(i))) continue;
        if (static_cast<Technique>(i) == Technique::sprint && !moves.empty())
            moves.back().append(" ").append(technique_infos[i].words);
        else if (static_cast<Technique>(i) != Technique::sprint)
            moves.emplace_back(technique_infos[i].words);
    }
    std::string text(moves.empty() ? plain : moves.front());
    for (std::size_t i = 1; i < moves.size(); ++i) text += (i + 1 < moves.size() ? ", " : " and ") + moves[i];
    return text;
}

std::string_view ease_of(double difficulty) {
    constexpr double very_easy = 1, easy = 2.5, moderate = 4.5;
    return difficulty < very_easy  ? "very easy"
           : difficulty < easy     ? "easy"
           : difficulty < moderate ? "moderate"
                                   : "hard";
}

std::string span_of(const std::vector<glm::dvec3>& points) {
    Extent extent;
    for (const glm::dvec3& point : points) extent.add(point);
    return fmt::format("{:.0f} by {:.0f} m", std::max(1.0, extent.size().x), std::max(1.0, extent.size().z));
}

bool are_wide(const std::vector<glm::dvec3>& points, const Course& course) {
    Extent extent;
    for (const glm::dvec3& point : points) extent.add(point);
    return !points.empty() && is_wide(extent, course);
}

} // namespace

std::string Narrator::name_at(const glm::dvec3& point) const {
    return objects_.name_at(point, 2 * course_.settings.body.radius);
}

std::string Narrator::name_of(PlaceId place) const {
    const Place& at = graph_[place];
    if (at.platform != no_index) return course_.level.platforms[at.platform].name;
    if (const Zone* water = course_.level.water_at(at.feet, course_.seconds_of(at.tick));
        water && is_swimming(at.stance))
        return water->name;
    return name_at(at.feet +
                   glm::dvec3(at.up) * (at.stance == Stance::standing ? 0 : course_.settings.body.height / 2.0));
}

/// What a move from a place takes off from.
std::string Narrator::start_of(PlaceId place, const glm::dvec3& take_off) const {
    return graph_[place].is_fixed_ground() ? name_at(take_off) : name_of(place);
}

/// "jump onto 'Wall', 1.0 m up".
std::string Narrator::phrase_of(const Link& link, const glm::dvec3& take_off) const {
    const Place& end = graph_[link.to];
    const glm::dvec3 way = end.feet - take_off, up = graph_[link.from].up;
    const double rise = glm::dot(way, up), across = glm::length(way - up * rise);
    const std::string name = name_of(link.to);
    Techniques techniques = link.techniques;
    const bool catches = end.stance == Stance::hanging && graph_[link.from].stance != Stance::hanging;
    if (catches) techniques.remove(Technique::shimmy);
    std::string text = moves_of(techniques, catches ? "" : "walk");
    if (catches) text += text.empty() ? "catch a ledge" : " to catch a ledge";
    if (is_free(end.stance) && name != start_of(link.from, take_off))
        text += named(is_swimming(end.stance) ? "into" : "onto", name);
    if (link.techniques.has(Technique::portal) || link.techniques.has(Technique::ride)) return text;
    const bool rises = std::abs(rise) > course_.settings.body.step_height;
    if (rises) text += fmt::format(", {:.1f} m {}", std::abs(rise), rise > 0 ? "up" : "down");
    if (across > 2 * course_.cell && !link.techniques.is_walk())
        text += fmt::format("{} {:.1f} m across", rises ? " and" : ",", across);
    return text;
}

/// To follow "can".
std::string Narrator::ending_of(const Errand& errand) const {
    if (errand.witness == nullptr) return "end up with no way back";
    const Witness& witness = *errand.witness;
    const std::string_view plain = is_swimming(graph_[witness.from].stance) ? "swim" : "walk";
    const std::string moves = witness.techniques.is_walk() && !witness.techniques.has(Technique::portal)
                                  ? std::string(plain)
                                  : moves_of(witness.techniques, plain);
    if (errand.end == Errand::End::at_goal) return fmt::format("{} to {}", moves, in_quotes(errand.goal->name));
    if (errand.end == Errand::End::hung) return moves + " to where the player is stuck";
    const std::string last = name_at(witness.brink);
    const bool passes_over = !witness.techniques.is_walk() && last != start_of(witness.from, witness.at);
    return moves + named(passes_over ? "over" : "off", last) + (last.empty() ? "" : " and") + " out of the level";
}

Directions Narrator::directions(const Showing& showing) const {
    Directions directions{.path = showing.path};
    PlaceId from = start_place;
    double distance = 0;
    std::string_view gait;
    const auto end_walk = [&] {
        if (distance > 2 * course_.cell || gait == "Crouch")
            directions.steps.push_back(
                fmt::format("{} {:.0f} m", gait == "Crouch" ? "Go at a crouch for" : gait, distance));
        distance = 0;
        gait = {};
    };
    for (std::size_t i = 0; i < showing.route.size(); from = showing.route[i++].to) {
        const Leg& leg = showing.route[i];
        const Place &start = graph_[from], &end = graph_[leg.to];
        if (leg.link == no_link || graph_.links()[leg.link].techniques.empty()) {
            const std::string_view next = is_swimming(end.stance) ? "Swim" : end.low ? "Crouch" : "Walk";
            if (next != gait) end_walk();
            gait = next;
            distance +=
                start.platform == end.platform ? glm::distance(start.destination().point, end.destination().point) : 0;
            continue;
        }
        end_walk();
        // A climb or a shimmy may be many links.
        Link link = graph_.links()[leg.link];
        const glm::dvec3 take_off = graph_.take_off_of(link);
        while (!is_free(graph_[link.to].stance) && i + 1 < showing.route.size() &&
               showing.route[i + 1].link != no_link) {
            link.techniques.add(graph_.links()[showing.route[++i].link].techniques);
            link.to = showing.route[i].to;
        }
        if (from != start_place || graph_.action_of(link).run > 0)
            directions.steps.push_back(capitalised(phrase_of(link, take_off)));
    }
    end_walk();
    if (showing.errand.witness != nullptr && showing.errand.witness->start != Witness::Start::spawn)
        directions.steps.push_back(capitalised(ending_of(showing.errand)));
    return directions;
}

void Narrator::describe_edge(Finding& finding, const Cause& cause, const Witness& fall) const {
    const std::string floor = graph_[fall.from].platform == no_index ? name_at(fall.brink) : name_of(fall.from);
    const std::string_view verb = is_swimming(graph_[fall.from].stance) ? "swim" : "walk";
    const bool is_long = are_wide(finding.spots, course_);
    finding.objects = {floor};
    if (fall.start == Witness::Start::spawn) {
        finding.title = "Spawn over nothing";
        finding.summary = "The player starts with nothing to land on.";
    } else if (fall.start == Witness::Start::portal) {
        const Portal& portal = *std::ranges::min_element(
            course_.level.portals, {}, [&](const Portal& one) { return glm::distance(one.centre, fall.brink); });
        finding.objects = {portal.name};
        finding.title = "Portal to nothing";
        finding.summary = fmt::format("The portal from here to {} leaves the player with nothing to land on.",
                                      in_quotes(portal.name));
    } else if (cause.shape == Cause::Shape::hole) {
        finding.title = "Hole" + named("in", floor);
        finding.summary =
            fmt::format("The player can {} into a hole{}, and fall out of the level.", verb, named("in", floor));
    } else if (const auto jambs = is_long ? std::nullopt : find_jambs(course_, graph_[fall.from].feet, fall.at)) {
        finding.objects = {name_at(jambs->left), name_at(jambs->right)};
        const std::string where = between(finding.objects[0], finding.objects[1]);
        finding.title = "Gap" + where;
        finding.summary = fmt::format("The player can {} out of the level through a gap{}, {:.1f} m wide.", verb, where,
                                      glm::distance(jambs->left, jambs->right));
    } else {
        finding.title = "Open edge" + named("of", floor);
        finding.summary = fmt::format("The player can {}{} out of the level{}.", verb,
                                      floor.empty() ? "" : named("off", floor) + " and",
                                      is_long ? ", along an edge that spans " + span_of(finding.spots) : " here");
    }
}

void Narrator::describe_route(Finding& finding, const Cause& cause, const Errand& errand) const {
    const std::string_view what = finding.kind == Fault::fall ? "Way out" : "Way into a trap";
    if (errand.via && errand.via->link == no_link) {
        const std::optional<Jambs> jambs =
            find_jambs(course_, graph_[errand.via->from].feet, graph_[errand.via->to].feet);
        finding.objects = {jambs ? name_at(jambs->left) : "", jambs ? name_at(jambs->right) : ""};
        const std::string where = between(finding.objects[0], finding.objects[1]);
        finding.title = "Gap" + where;
        finding.summary = fmt::format("The player can walk through a gap{}, and then {}.", where, ending_of(errand));
    } else {
        const PlaceId from = errand.via ? errand.via->from : errand.place;
        const std::string start = start_of(from, finding.at);
        const std::string target = errand.via ? name_of(errand.via->to) : name_at(finding.leads_to);
        const bool is_anywhere = are_wide(finding.spots, course_);
        // From a floor, the thing to mend is what is landed on or passed over.
        const bool is_from_floor = is_anywhere || graph_.region_size(from) > most_places_on_an_object;
        finding.objects = is_from_floor ? std::vector{target, start} : std::vector{start, target};
        finding.title = std::string(what) + (is_from_floor ? named("over", target) : named("from", start));
        const std::string moves =
            errand.via ? phrase_of(graph_.links()[errand.via->link], finding.at) + ", and then " : "";
        finding.summary = fmt::format("From {} the player can {}{}.", start.empty() ? "here" : in_quotes(start), moves,
                                      ending_of(errand));
        if (is_anywhere) finding.summary += " It can be done from places that span " + span_of(finding.spots) + ".";
    }
    if (cause.hazards.size() > 1 && cause.area > 0)
        finding.summary +=
            fmt::format(" It opens up {:.0f} m², with {} edges and traps in all.", cause.area, cause.hazards.size());
}

void Narrator::describe_trap(Finding& finding, const Cause& cause, const Showing& showing) const {
    const std::string floor = name_of(showing.errand.place);
    finding.objects = {floor};
    finding.title = (finding.kind == Fault::trap ? "Trap" : "Stuck") + named("on", floor);
    finding.summary =
        finding.kind == Fault::trap
            ? fmt::format("No way back to the spawn was found from about {:.0f} m² here.", std::max(1.0, cause.area))
            : "The player stands here and cannot move.";
    for (const Leg& leg : showing.route) {
        if (leg.link == no_link || graph_[leg.to].has_way_back) continue;
        const Link& link = graph_.links()[leg.link];
        if (link.techniques.empty()) break;
        const std::string start = start_of(link.from, graph_.take_off_of(link));
        finding.objects.push_back(start);
        finding.summary = fmt::format("From {} the player can {}. {}", start.empty() ? "above" : in_quotes(start),
                                      phrase_of(link, graph_.take_off_of(link)), finding.summary);
        break;
    }
}

void Narrator::describe_sealed_spawn(Finding& finding, const Cause& cause) const {
    constexpr int directions = 8;
    constexpr double furthest_cells = 32;
    const glm::dvec3 middle = finding.at + upward * (course_.settings.body.height / 2.0);
    for (int i = 0; i < directions; ++i)
        if (const CastResult wall =
                course_.cast(middle, direction_of(360.0 * i / directions) * furthest_cells * course_.cell);
            wall.hit)
            finding.objects.push_back(name_at(to_glm(wall.point)));
    const std::string where = finding.objects.empty() ? "" : named("by", finding.objects.front());
    finding.title = "Spawn shut in" + where;
    finding.summary =
        graph_.size() == home_place + 1 && !graph_[home_place].mobile
            ? fmt::format("The player starts here{}, and cannot move.", where.empty() ? "" : ", shut in" + where)
            : fmt::format("The player starts shut in{}, and reaches only about {:.0f} m² of the level.", where,
                          std::max(1.0, cause.area));
}

Finding Narrator::describe(const Cause& cause, const Showing& showing) const {
    const Errand& errand = showing.errand;
    Finding finding = cause.finding;
    finding.ease = ease_of(cause.difficulty);
    finding.directions = directions(showing);
    finding.proof = showing.proof;
    // The errand that was shown need not be the first, nor end just where the search's did.
    if (cause.shape != Cause::Shape::route) {
        finding.at = finding.leads_to = showing.end;
    } else if (!errand.via) {
        finding.at = showing.end;
        finding.leads_to = errand.witness->brink;
    } else {
        finding.leads_to = graph_[errand.via->to].feet;
        finding.at = errand.via->link == no_link ? (graph_[errand.via->from].feet + finding.leads_to) / 2.0
                                                 : graph_.take_off_of(graph_.links()[errand.via->link]);
    }
    switch (cause.shape) {
    case Cause::Shape::edge:
    case Cause::Shape::hole: describe_edge(finding, cause, *errand.witness); break;
    case Cause::Shape::route: describe_route(finding, cause, errand); break;
    case Cause::Shape::trap: describe_trap(finding, cause, showing); break;
    case Cause::Shape::sealed_spawn: describe_sealed_spawn(finding, cause); break;
    default:
        finding.objects = {name_at(finding.at)};
        finding.title = "Stuck" + named("by", finding.objects.front());
        finding.summary = errand.witness->inside ? "The player is put inside something solid here, and cannot get out."
                                                 : "The player hangs here, and never lands.";
    }
    std::set<std::string> seen{""};
    std::erase_if(finding.objects, [&](const std::string& name) { return !seen.insert(name).second; });
    if (finding.objects.empty()) // Something must tell it from the others.
        finding.title += fmt::format(" near {}, {}, {}", std::llround(finding.at.x), std::llround(finding.at.y),
                                     std::llround(finding.at.z));
    return finding;
}

} // namespace amble::tool::auditor
