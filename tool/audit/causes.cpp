#include "audit/causes.hpp"

#include "audit/abyss.hpp"
#include "audit/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace amble::tool {
namespace {

constexpr int joining_cells = 3;        // Brinks this many squares apart are one edge, as either side of a post.
constexpr std::size_t most_errands = 3; // The others are for when a prop is in the way of the first.

/// Sets that can be joined (union-find).
class Groups {
public:
    explicit Groups(std::size_t count) : leaders_(count) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    int leader(int member) {
        while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
        return member;
    }
    void join(int a, int b) {
        const int first = leader(a), second = leader(b);
        leaders_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> leaders_;
};

/// Witnesses whose brinks run into each other, the best of each group first.
template <class Related>
std::vector<std::vector<Witness>> group_sites(const Sites& sites, const Course& course, Related are_related) {
    std::vector<Witness> all;
    std::map<Sites::key_type, int> numbers;
    for (const auto& [site, witness] : sites) {
        numbers[site] = static_cast<int>(all.size());
        all.push_back(witness);
    }
    Groups groups(all.size());
    const int rise = joining_cells + static_cast<int>(course.climb / course.cell);
    for (const auto& [site, number] : numbers) {
        const auto [x, z, y] = site;
        for (int dx = 0; dx <= joining_cells; ++dx) {
            const auto end = numbers.upper_bound({x + dx, z + joining_cells, y + rise});
            for (auto other = numbers.lower_bound({x + dx, z - joining_cells, y - rise}); other != end; ++other)
                if (std::abs(std::get<2>(other->first) - y) <= rise &&
                    groups.leader(number) != groups.leader(other->second) &&
                    are_related(all[number], all[other->second]))
                    groups.join(number, other->second);
        }
    }
    std::map<int, std::vector<Witness>> by_leader;
    for (int number = 0; number < std::ssize(all); ++number) by_leader[groups.leader(number)].push_back(all[number]);
    std::vector<std::vector<Witness>> result;
    for (auto& [leader, group] : by_leader) {
        std::ranges::stable_sort(group, {}, [&](const Witness& witness) { return rank_of(witness, course); });
        result.push_back(std::move(group));
    }
    return result;
}

Cause cause_of(Fault kind, Errand::End end, const std::vector<Witness>& group) {
    Cause cause{{kind, group.front().at}};
    for (const Witness& witness : group) {
        cause.finding.spots.push_back(witness.brink);
        cause.outskirts.push_back(witness.at);
        if (cause.errands.size() < most_errands)
            cause.errands.push_back({end, witness.outing.from, witness.outing.move, witness.at});
    }
    return cause;
}

Cause fall_cause(const std::vector<Witness>& group, const Course& course) {
    Cause cause = cause_of(Fault::fall, Errand::End::fallen, group);
    Extent edge;
    for (const Witness& witness : group) edge.add(witness.brink);
    const bool walks =
        std::ranges::any_of(group, [](const Witness& witness) { return witness.outing.move.leap == Move::Leap::none; });
    const bool long_edge = glm::length(level_part(edge.size())) > 2 * joining_cells * course.cell;
    cause.finding.summary = fmt::format(
        "The player can {} out of the level {}.", walks ? "walk" : "jump",
        long_edge ? fmt::format("along an edge that spans {:.0f} by {:.0f} m", edge.size().x, edge.size().z) : "here");
    if (group.front().start == Witness::Start::spawn)
        cause.finding.summary = "The player starts with nothing to land on.";
    if (group.front().start == Witness::Start::portal)
        cause.finding.summary = "A portal from here leaves the player with nothing to land on.";
    return cause;
}

Cause trap_cause(std::vector<PlaceId> places, const Course& course, const Atlas& atlas) {
    Cause cause{{Fault::trap}};
    std::uint32_t most_arrivals = 0;
    std::int64_t visits = 0;
    bool mobile = false;
    std::map<Sites::key_type, glm::dvec3> spots;
    for (const PlaceId id : places) {
        most_arrivals = std::max(most_arrivals, atlas[id].arrivals);
        visits += atlas[id].visits;
        mobile |= atlas[id].mobile;
        spots.try_emplace(site_of(atlas[id].feet, course), atlas[id].feet);
    }
    for (const auto& [site, feet] : spots) cause.finding.spots.push_back(feet);
    // The soonest reached of the places where one usually ends up, rather than some perch on the way down.
    std::ranges::stable_sort(places, {}, [&](PlaceId id) {
        return std::tuple(atlas[id].riding, atlas[id].arrivals < most_arrivals / 4, atlas[id].tick);
    });
    places.resize(std::min(places.size(), most_errands));
    for (const PlaceId id : places) cause.errands.push_back({.place = id, .at = atlas[id].feet});
    cause.finding.at = cause.errands.front().at;
    cause.finding.kind = mobile ? Fault::trap : Fault::stuck;
    cause.finding.summary =
        mobile ? fmt::format("No way back to the spawn was found from about {:.0f} m² here, in {} visits.",
                             std::max(1.0, std::ssize(spots) * course.cell * course.cell), visits)
               : "The player stands here and cannot move.";
    return cause;
}

/// A place is trapped if neither it nor any that it leads to has a way back, or is short of a hard look for one.
std::vector<bool> trapped_places(const Atlas& atlas) {
    std::vector<bool> trapped(atlas.size());
    std::vector<PlaceId> doubtful;
    for (PlaceId id = 0; id < atlas.size(); ++id) {
        trapped[id] = !atlas[id].homeward && has_had_hard_look(atlas[id]);
        if (!atlas[id].homeward && !trapped[id]) doubtful.push_back(id);
    }
    while (!doubtful.empty()) {
        const auto ways = atlas.ways_in().find(doubtful.back());
        doubtful.pop_back();
        if (ways == atlas.ways_in().end()) continue;
        for (const PlaceId from : ways->second) {
            if (trapped[from]) doubtful.push_back(from);
            trapped[from] = false;
        }
    }
    return trapped;
}

std::map<int, std::vector<PlaceId>> group_traps(const Atlas& atlas, std::int64_t& undecided_places) {
    const std::vector<bool> trapped = trapped_places(atlas);
    Groups groups(trapped.size());
    for (const auto& [to, sources] : atlas.ways_in())
        for (const PlaceId from : sources)
            if (trapped[from] && trapped[to]) groups.join(from, to);
    std::map<int, std::vector<PlaceId>> traps;
    for (PlaceId id = 0; id < atlas.size(); ++id) {
        if (trapped[id]) traps[groups.leader(id)].push_back(id);
        undecided_places += !trapped[id] && !atlas[id].homeward;
    }
    const PlaceId home = start_place + 1;
    if (atlas.size() == home + 1 && !atlas[home].mobile && atlas[home].visits > 1) traps[home] = {home};
    return traps;
}

} // namespace

std::vector<Cause> find_causes(const Course& course, const Knowledge& known, std::int64_t& undecided_places) {
    std::vector<Cause> causes;
    Abyss abyss(course);
    const auto share_a_drop = [&](const Witness& a, const Witness& b) {
        return abyss.joins(a.beyond, b.beyond, std::max(a.brink.y, b.brink.y));
    };
    for (const std::vector<Witness>& group : group_sites(known.falls, course, share_a_drop))
        causes.push_back(fall_cause(group, course));
    for (const auto& [leader, places] : group_traps(known.atlas, undecided_places))
        causes.push_back(trap_cause(places, course, known.atlas));
    for (const std::vector<Witness>& group :
         group_sites(known.hangs, course, [](const Witness&, const Witness&) { return true; })) {
        causes.push_back(cause_of(Fault::stuck, Errand::End::hung, group));
        causes.back().finding.summary = group.front().inside
                                            ? "The player is put inside something solid here, and cannot get out."
                                            : "The player hangs here, and never lands.";
    }
    return causes;
}

const Cause* cause_of_earlier(const Finding& earlier, const std::vector<Cause>& causes, const Course& course) {
    constexpr double rounding = 0.01; // Metres. A goal stays put, and the one beside it is another matter.
    const double reach = earlier.kind == Fault::unreached ? rounding : 2 * course.cell;
    const Cause* best = nullptr;
    std::pair nearest(true, reach); // A leap may set out from beside another edge, so outskirts come last.
    for (const Cause& cause : causes) {
        const auto consider = [&](const glm::dvec3& point, bool outskirt) {
            const std::pair rank(outskirt, glm::distance(point, earlier.at));
            if (earlier.kind != cause.finding.kind || rank.second > reach || rank > nearest) return;
            nearest = rank;
            best = &cause;
        };
        consider(cause.finding.at, false);
        for (const glm::dvec3& point : cause.finding.spots) consider(point, false);
        for (const glm::dvec3& point : cause.outskirts) consider(point, true);
    }
    return best;
}

} // namespace amble::tool
