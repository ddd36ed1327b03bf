#include "bench/sections.hpp"

#include "bench/walkers.hpp"

#include <amble/built_in_moves.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace amble::bench {
namespace {

constexpr float terrain_side = 128, scan_side = 48, scan_cell = 0.0625F; // metres

struct Recipe {
    const char* name;
    Scene (*make)(int characters);
};

constexpr Recipe recipes[] = {
    {"terrain", [](int characters) { return terrain_scene("terrain", terrain_side, 1, characters); }},
    {"dense", [](int characters) { return terrain_scene("dense", terrain_side, 0.25F, characters); }},
    {"interior", interior_scene},
    {"scan", [](int characters) { return terrain_scene("scan", scan_side, scan_cell, characters); }},
    {"traffic", traffic_scene},
};

// With no jumps the moves are on but idle. With them, whoever jumps at a wall slides down it or climbs its ledge.
void moves_section(const Options& options, Figures& figures) {
    fmt::print("\n{:<32}{:>10}{:>14}{:>10}\n", "every move on, in us a tick", "plain", "adventure", "ratio");
    for_each_scene(options, [&](const Scene& scene) {
        for (const bool jumps : {false, true}) {
            Settings plain = rules, adventure = built_in_profile("adventure").value;
            if (!jumps) plain.jump.height = adventure.jump.height = 0;
            const Entrant entrants[] = {{scene, amble_walkers_with(scene, plain, nullptr)},
                                        {scene, amble_walkers_with(scene, adventure, &built_in_moves())}};
            const std::vector<Score> scores = race(entrants, options.length);
            const char* const play = jumps ? "jumping" : "running";
            const double ratio = scores[1].microseconds / scores[0].microseconds;
            fmt::print("  {:<30}{:>10.3f}{:>14.3f}{:>10.2f}\n", fmt::format("{}, {}", scene.name, play),
                       scores[0].microseconds, scores[1].microseconds, ratio);
            figures[pointer("cost_of_moves", scene, play)] = ratio;
        }
    });
}

struct Growth {
    const char* name;
    float side;          // of the smaller terrain, in metres
    int more_characters; // times as many on the larger one
    MakeWalkers make;
};

// Races a terrain against one of ten times the area.
void race_growth(const Growth& growth, const Options& options, Figures& figures) {
    const Scene small = terrain_scene("small", growth.side, 1, options.characters);
    const Scene large = terrain_scene("large", std::round(growth.side * std::sqrt(10.0F)), 1,
                                      options.characters * growth.more_characters);
    const Entrant entrants[] = {{small, growth.make(small)}, {large, growth.make(large)}};
    const std::vector<Score> scores = race(entrants, options.length);

    fmt::print("\n{:<32}{:>10}{:>14}{:>10}\n", fmt::format("ten times the {}", growth.name), "us a tick", "characters",
               "metres");
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const Scene& scene = entrants[i].scene;
        fmt::print("  {:<30}{:>10.3f}{:>14}{:>10.2f}\n", fmt::format("{} triangles", scene.triangle_count()),
                   scores[i].microseconds, scene.starts.size(), scores[i].metres());
    }
    const double ratio = scores[1].microseconds * growth.more_characters / scores[0].microseconds;
    fmt::print("  costs {:.2f} times as much in all\n", ratio);
    figures[fmt::format("/cost_of_ten_times/{}", growth.name)] = ratio;
}

void triangles_section(const Options& options, Figures& figures) {
    race_growth({"triangles", terrain_side, 1, amble_walkers}, options, figures);
}

float side_for_crowd(int characters) {
    constexpr float area_a_character = 4; // square metres: near enough that they keep running into each other
    constexpr float least_side = 8;       // metres: room to start in, between the boxes
    return std::max(std::round(std::sqrt(area_a_character * static_cast<float>(characters))), least_side);
}

void crowd_section(const Options& options, Figures& figures) {
    race_growth({"characters", side_for_crowd(options.characters), 10, amble_crowd_walkers}, options, figures);
}

// Jolt's characters pass through each other, so they cover more ground, and the distances are not compared.
void batch_section(const Options& options, Figures& figures) {
    const int many = 10 * options.characters, most = 10 * many;
    const Scene small = terrain_scene("small", side_for_crowd(many), 1, many);
    const Scene large = terrain_scene("large", side_for_crowd(most), 1, most);
    const char* const names[] = {"amble", "amble", "jolt, who do not meet"};
    const Entrant entrants[] = {
        {small, amble_batch_walkers(small)},
        {large, amble_batch_walkers(large)},
#ifdef AMBLE_HAS_JOLT
        {small, jolt_walkers(small)},
#endif
    };
    const std::vector<Score> scores = race(entrants, options.length);

    fmt::print("\n{:<32}{:>10}{:>14}{:>10}\n", "a batch in a crowd", "us a tick", "characters", "metres");
    for (std::size_t i = 0; i < scores.size(); ++i) {
        fmt::print("  {:<30}{:>10.3f}{:>14}{:>10.2f}\n", names[i], scores[i].microseconds, entrants[i].count,
                   scores[i].metres());
    }
    if (scores.size() == std::size(names)) {
        const double speed = figures["/batch/times_jolt"] = scores[2].microseconds / scores[0].microseconds;
        fmt::print("  {} tick at {:.2f} times Jolt's speed\n", many, speed);
    }
    const double cost = figures["/cost_of_ten_times/batch"] = 10 * scores[1].microseconds / scores[0].microseconds;
    const double bytes = figures["/batch/bytes_a_character"] = static_cast<double>(entrants[1].walkers->bytes()) / most;
    fmt::print("  {} cost {:.2f} times as much in all, in {:.0f} bytes each\n", most, cost, bytes);
}

// Races two ways of running Amble, and returns how much more the second costs.
double race_pair(const char* title, const std::array<std::string, 2>& names, const std::array<Entrant, 2>& entrants,
                 const Options& options) {
    const std::vector<Score> scores = race(entrants, options.length);
    fmt::print("\n{:<32}{:>10}{:>10}\n", title, "us a tick", "metres");
    for (std::size_t i = 0; i < scores.size(); ++i)
        fmt::print("  {:<30}{:>10.3f}{:>10.2f}\n", names[i], scores[i].microseconds, scores[i].metres());
    const double ratio = scores[1].microseconds / scores[0].microseconds;
    fmt::print("  costs {:.2f} times as much\n", ratio);
    return ratio;
}

void cells_section(const Options& options, Figures& figures) {
    constexpr float side = scan_side / 2; // the finer mesh has 4.7 million triangles even so
    const Scene coarse = terrain_scene("coarse", side, scan_cell, options.characters);
    const Scene fine = terrain_scene("fine", side, scan_cell / 4, options.characters);
    figures["/cost_of/finer_cells"] =
        race_pair("16 times the triangles underfoot", {"6.25 cm cells", "1.56 cm cells"},
                  {{{coarse, amble_walkers(coarse)}, {fine, amble_walkers(fine)}}}, options);
}

void streaming_section(const Options& options, Figures& figures) {
    const Scene scene = terrain_scene("terrain", terrain_side, 1, options.characters);
    figures["/cost_of/streaming"] =
        race_pair("a distant body", {"none", "added and removed each tick"},
                  {{{scene, amble_walkers(scene)}, {scene, amble_streaming_walkers(scene)}}}, options);
}

void player_section(const Options& options, Figures& figures) {
    for_each_scene(options, [&](const Scene& scene) {
        figures[pointer("cost_of_player", scene, "tick_and_view")] =
            race_pair(("a whole player, " + scene.name).c_str(), {"a character", "a player's tick and view"},
                      {{{scene, amble_walkers(scene)}, {scene, amble_players(scene)}}}, options);
    });
}

struct MeshBuilder {
    const char* name;
    BuildCost (*build)(const Scene&);
};

constexpr MeshBuilder mesh_builders[] = {
    {"amble", amble_build_cost},
#ifdef AMBLE_HAS_JOLT
    {"jolt", jolt_build_cost},
#endif
};

void race_builders(const Scene& scene, const Options& options, Figures& figures) {
    constexpr std::size_t count = std::size(mesh_builders);
    constexpr int rounds_a_build = 5; // a build takes far longer than a round of ticks, and varies less
    std::vector<double> seconds[count];
    std::size_t bytes[count] = {};
    for (int round = 0; round < options.length.rounds; round += rounds_a_build) {
        for (std::size_t i = 0; i < count; ++i) {
            const BuildCost cost = mesh_builders[i].build(scene);
            seconds[i].push_back(cost.seconds);
            bytes[i] = cost.bytes;
        }
    }
    fmt::print("\n{:<32}{:>10}{:>14}{:>18}\n", "building " + scene.name, "ms", "Jolt's speed", "bytes a triangle");
    for (std::size_t i = 0; i < count; ++i) {
        const double milliseconds = median(seconds[i]) * 1e3;
        const double size = static_cast<double>(bytes[i]) / static_cast<double>(scene.triangle_count());
        const std::string ratio =
            count > 1 ? fmt::format("{:.2f} x", median(seconds[count - 1]) / median(seconds[i])) : "-";
        fmt::print("  {:<30}{:>10.1f}{:>14}{:>18.1f}\n", mesh_builders[i].name, milliseconds, ratio, size);
        figures[pointer("build_milliseconds", scene, mesh_builders[i].name)] = milliseconds;
        figures[pointer("bytes_a_triangle", scene, mesh_builders[i].name)] = size;
    }
}

void build_section(const Options& options, Figures& figures) {
    for_each_scene(options, [&](const Scene& scene) { race_builders(scene, options, figures); });
}

} // namespace

std::vector<Section> sections() {
    return {{"speed", speed_section},           {"triangles", triangles_section}, {"crowd", crowd_section},
            {"build", build_section},           {"audit", audit_section, true},   {"faults", faults_section, true},
            {"playground", playground_section}, {"scaling", scaling_section},     {"moves", moves_section},
            {"cells", cells_section},           {"streaming", streaming_section}, {"ray", ray_section},
            {"worst", worst_section, true},     {"batch", batch_section, true},   {"player", player_section}};
}

std::vector<std::string> scene_names() {
    return names_of(recipes);
}

void for_each_scene(const Options& options, const std::function<void(const Scene&)>& visit) {
    if (!options.level.empty()) return visit(level_scene(options.level, options.spawn, options.characters));
    for (const Recipe& recipe : recipes) {
        if (is_chosen(options.scenes, recipe.name)) visit(recipe.make(options.characters));
    }
}

// A scene may be named after any file, so its name is escaped as a JSON pointer needs.
std::string pointer(const std::string& group, const Scene& scene, const std::string& leaf) {
    std::string name;
    for (const char letter : scene.name) name += letter == '~' ? "~0" : std::string(1, letter);
    return fmt::format("/{}/{}/{}", group, name, leaf);
}

void check_equal_work(const Scene& scene, const std::string& section, const std::vector<double>& metres,
                      Figures& figures) {
    constexpr double tolerance = 0.05;
    const auto [least, most] = std::ranges::minmax(metres);
    if (most - least <= tolerance * most) return;
    const double spread = (most - least) / most;
    fmt::print(stderr, "amble_bench: {}: the contenders' distances differ by {:.1f}%, which is over {:.0f}%\n",
               scene.name, 100 * spread, 100 * tolerance);
    figures[pointer("unequal_work", scene, section)] = spread;
}

bool has_unequal_work(const Figures& figures) {
    return std::ranges::any_of(figures, [](const auto& figure) { return figure.first.starts_with("/unequal_work/"); });
}

bool is_chosen(const std::vector<std::string>& chosen, const std::string& name) {
    return chosen.empty() || std::ranges::find(chosen, name) != chosen.end();
}

} // namespace amble::bench
