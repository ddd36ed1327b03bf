// Amble beside the other controllers, scene by scene.
#include "bench/sections.hpp"
#include "bench/walkers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace amble::bench {
namespace {

struct Contender {
    const char* name;
    MakeWalkers make;
    bool is_slow = false; ///< With all the characters, it would take minutes on a fine mesh.
};

constexpr Contender contenders[] = {
    {"amble", amble_walkers},
#ifdef AMBLE_HAS_JOLT
    {"amble_on_jolt", amble_on_jolt_walkers},
    {"jolt", jolt_walkers},
#endif
#ifdef AMBLE_HAS_BULLET
    {"bullet", bullet_walkers, true},
#endif
};

/// Fewer characters than this part ways too much by chance for their distances to be compared.
constexpr std::size_t fair_sample = 125;

std::size_t count_for(const Contender& contender, const Scene& scene) {
    constexpr std::size_t fine_mesh = 1'000'000; // triangles
    const bool is_thinned = contender.is_slow && scene.triangle_count() > fine_mesh;
    return is_thinned ? std::min(scene.starts.size(), fair_sample) : scene.starts.size();
}

std::string title_of(const Scene& scene) {
    return fmt::format("{}, {} triangles", scene.name, scene.triangle_count());
}

bool walks_up(const Contender& contender, float ledge) {
    constexpr int ticks = 60;
    const Scene scene = ledge_scene(ledge);
    const std::unique_ptr<Walkers> walkers = contender.make(scene);
    for (int i = 0; i < ticks; ++i) walkers->move(0, {.z = -1});
    return walkers->feet(0).y > ledge / 2;
}

/// On a level with tall stairs, one who climbs less than the others would stand at their foot.
void check_equal_ledges(const Options& options, Figures& figures) {
    constexpr float tolerance = 0.06F; // metres
    for (const Contender& contender : contenders) {
        if (!is_chosen(options.contenders, contender.name) ||
            (walks_up(contender, tallest_ledge - tolerance) && !walks_up(contender, tallest_ledge + tolerance)))
            continue;
        fmt::print(stderr, "amble_bench: the tallest ledge that {} walks up is not {} m\n", contender.name,
                   tallest_ledge);
        figures[fmt::format("/unequal_work/ledge/{}", contender.name)] = 1;
    }
}

void race_contenders(const Scene& scene, const Options& options, Figures& figures) {
    std::vector<std::string> names;
    std::vector<Entrant> entrants;
    std::size_t shared = scene.starts.size(); // the characters that all of them move
    for (const Contender& contender : contenders) {
        if (!is_chosen(options.contenders, contender.name)) continue;
        names.emplace_back(contender.name);
        entrants.push_back({scene, contender.make(scene), count_for(contender, scene)});
        shared = std::min(shared, entrants.back().count);
    }
    const std::vector<Score> scores = race(entrants, options.length);
    const std::size_t jolt = std::ranges::find(names, "jolt") - names.begin();

    fmt::print("\n{:<32}{:>10}{:>14}{:>10}{:>8}{:>12}\n", title_of(scene), "us a tick", "Jolt's speed", "metres",
               "falls", "characters");
    std::vector<double> metres;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const Score& score = scores[i];
        const std::string ratio =
            jolt < scores.size() ? fmt::format("{:.2f} x", scores[jolt].microseconds / score.microseconds) : "-";
        metres.push_back(score.metres_of_first(shared));
        fmt::print("  {:<30}{:>10.3f}{:>14}{:>10.2f}{:>8}{:>12}\n", names[i], score.microseconds, ratio, metres[i],
                   score.falls, entrants[i].count);
        figures[pointer("scenes", scene, names[i])] = score.microseconds;
        figures[pointer("metres", scene, names[i])] = metres[i];
    }
    if (shared >= fair_sample) check_equal_work(scene, "speed", metres, figures);
}

void find_worst_ticks(const Scene& scene, const Options& options, Figures& figures) {
    fmt::print("\n{:<32}{:>10}{:>14}{:>10}\n", title_of(scene), "mean, us", "1 in 1,000", "worst");
    for (const Contender& contender : contenders) {
        if (!is_chosen(options.contenders, contender.name)) continue;
        std::vector<double> ticks = time_each_tick(scene, contender.make, count_for(contender, scene));
        std::ranges::sort(ticks);
        const double mean = std::reduce(ticks.begin(), ticks.end()) / static_cast<double>(ticks.size());
        fmt::print("  {:<30}{:>10.1f}{:>14.1f}{:>10.1f}\n", contender.name, mean,
                   ticks[ticks.size() - 1 - ticks.size() / 1000], ticks.back());
        figures[pointer("worst", scene, contender.name)] = ticks.back();
    }
}

struct RayCaster {
    const char* name;
    CastRay (*make)(const Scene&);
};

constexpr RayCaster ray_casters[] = {
    {"amble", amble_ray_caster},
#ifdef AMBLE_HAS_JOLT
    {"jolt", jolt_ray_caster},
#endif
};

/// Shots of 100 m from over a character's head, from a little above level to a little below.
std::vector<Ray> shots_in(const Scene& scene, Dice& dice) {
    constexpr float range = 100, height = 2;
    std::vector<Ray> rays;
    for (const Position& start : scene.starts) {
        const float pitch = dice.between(-5, 2);
        const Vec3 way = direction_at(dice.between(-180, 180), pitch, {});
        rays.push_back({{start.x, start.y + height, start.z}, {range * way.x, range * way.y, range * way.z}});
    }
    return rays;
}

void race_rays(const Scene& scene, const Options& options, Figures& figures) {
    constexpr std::size_t count = std::size(ray_casters);
    CastRay casts[count];
    std::vector<double> microseconds[count], metres(count);
    for (std::size_t i = 0; i < count; ++i) casts[i] = ray_casters[i].make(scene);
    Dice dice;
    const int rounds = options.length.rounds * options.length.ticks_a_round;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<Ray> rays = shots_in(scene, dice);
        const auto size = static_cast<double>(rays.size());
        for (std::size_t i = 0; i < count; ++i) {
            const double start = thread_seconds();
            double fractions = 0;
            for (const Ray& ray : rays) fractions += casts[i](ray);
            microseconds[i].push_back((thread_seconds() - start) * 1e6 / size);
            metres[i] += fractions / size / rounds * std::hypot(rays[0].way.x, rays[0].way.y, rays[0].way.z);
        }
    }
    fmt::print("\n{:<32}{:>10}{:>14}{:>10}\n", "a 100 m ray, " + scene.name, "us", "Jolt's speed", "metres");
    for (std::size_t i = 0; i < count; ++i) {
        const double time = median(microseconds[i]);
        const std::string ratio = count > 1 ? fmt::format("{:.2f} x", median(microseconds[count - 1]) / time) : "-";
        fmt::print("  {:<30}{:>10.3f}{:>14}{:>10.2f}\n", ray_casters[i].name, time, ratio, metres[i]);
        figures[pointer("ray", scene, ray_casters[i].name)] = time;
    }
    check_equal_work(scene, "ray", metres, figures);
}

} // namespace

void speed_section(const Options& options, Figures& figures) {
    check_equal_ledges(options, figures);
    for_each_scene(options, [&](const Scene& scene) { race_contenders(scene, options, figures); });
}

void worst_section(const Options& options, Figures& figures) {
    for_each_scene(options, [&](const Scene& scene) { find_worst_ticks(scene, options, figures); });
}

void ray_section(const Options& options, Figures& figures) {
    for_each_scene(options, [&](const Scene& scene) { race_rays(scene, options, figures); });
}

std::vector<std::string> contender_names() {
    return names_of(contenders);
}

} // namespace amble::bench
