// How long an audit takes to cover a large level, and to find the faults in a small one.
#include "audit/audit.hpp"
#include "bench/maze.hpp"
#include "bench/sections.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>

namespace amble::bench {
namespace {

/// Leaves the scene without its triangles.
tool::Level take_level(Scene& scene) {
    tool::Model model{.source = scene.name, .nodes = {{.mesh = 0}}};
    model.meshes.resize(1);
    model.materials.resize(1);
    model.meshes[0].primitives.push_back({.positions = std::move(scene.vertices), .indices = std::move(scene.indices)});
    return tool::make_level(std::move(model));
}

/// Whether the report names this fault, with a script that works if it is of a kind that has one.
bool is_found(const Planted& fault, const tool::Report& report) {
    constexpr double near_enough = 3; // metres
    return std::ranges::any_of(report.findings, [&](const tool::Finding& finding) {
        return finding.kind == fault.kind && glm::distance(finding.at, fault.at) < near_enough &&
               (!finding.proof || finding.proof->reproduced);
    });
}

} // namespace

void faults_section(const Options& options, Figures& figures) {
    fmt::print("\n{:<26}{:>10}{:>10}{:>16}{:>10}\n", "audit of a maze, to its end", "planted", "found",
               "other findings", "seconds");
    for (int seed = 1; seed <= options.length.rounds; ++seed) {
        for (const bool faulty : {true, false}) {
            Maze maze = maze_level(seed, faulty);
            const tool::Level level = take_level(maze.scene);
            const auto began = std::chrono::steady_clock::now();
            const tool::Report report = tool::audit_level(
                level, {.game = {.spawn = tool::to_glm(maze.scene.starts.front())}, .goals = maze.goals});
            const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
            const auto found =
                std::ranges::count_if(maze.faults, [&](const Planted& fault) { return is_found(fault, report); });
            const auto others = std::ssize(report.findings) - found;
            fmt::print("  {:<24}{:>10}{:>10}{:>16}{:>10.1f}\n", fmt::format("layout {}", seed), maze.faults.size(),
                       found, others, taken.count());

            std::fflush(stdout);
            figures["/faults/missed"] += static_cast<double>(std::ssize(maze.faults) - found);
            figures["/faults/other_findings"] += static_cast<double>(others);
            figures["/faults/most_seconds"] = std::max(figures["/faults/most_seconds"], taken.count());
        }
    }
}

void audit_section(const Options& /*options*/, Figures& figures) {
    constexpr float terrain_cell = 1;  // metres
    constexpr int area_a_house = 2500; // square metres
    constexpr double ample_seconds = 3600;
    fmt::print("\n{:<22}{:>14}{:>12}{:>12}{:>16}\n", "audit, on all cores", "m2 reached", "seconds", "CPU s",
               "million ticks");
    for (const int side : {150, 1500}) {
        Scene scene = terrain_scene("terrain", static_cast<float>(side), terrain_cell, 1, side * side / area_a_house);
        const tool::Level level = take_level(scene);
        // It is covered once every place that was found has been tried.
        const tool::AuditOptions options{.game = {.spawn = tool::to_glm(scene.starts.front())},
                                         .seconds = ample_seconds,
                                         .watch = [](const tool::Progress& now) { return now.untried_places > 0; }};
        const std::clock_t began = std::clock();
        const tool::Progress done = tool::audit_level(level, options).progress;
        const double cpu_seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
        fmt::print("  {:<20}{:>14.0f}{:>12.1f}{:>12.1f}{:>16.1f}\n", fmt::format("{0} by {0} m", side), done.area,
                   done.seconds, cpu_seconds, static_cast<double>(done.ticks) / 1e6);
        std::fflush(stdout);
        figures[fmt::format("/audit/side_{}/seconds", side)] = done.seconds;
        figures[fmt::format("/audit/side_{}/cpu_seconds", side)] = cpu_seconds;
        figures[fmt::format("/audit/side_{}/area", side)] = done.area;
    }
}

} // namespace amble::bench
