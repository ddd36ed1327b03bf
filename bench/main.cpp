// amble_bench: how long a character's tick takes, beside the controllers of Jolt and Bullet.
#include "assets/files.hpp"
#include "bench/sections.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace amble::bench {
namespace {

// A quick run differs only in the number of rounds, so that it measures the same thing. The characters start in the
// open, and the share that is at a wall settles in about three seconds.
constexpr RaceLength full_length{.warm_up_ticks = 180, .rounds = 25, .ticks_a_round = 15};
constexpr int quick_rounds = 3;
constexpr int unequal_work = 1, bad_input = 2; // exit codes

struct Request {
    Options options;
    std::vector<std::string> sections;
    std::vector<double> spawn{0, 0, 0};
    std::string json;
    int rounds = 0;
    bool quick = false;
};

void declare_flags(CLI::App& app, Request& request) {
    constexpr int most_characters = 10'000, most_rounds = 100'000; // the batch has 100 times as many, at 7 kB each
    Options& options = request.options;
    app.add_flag("--quick", request.quick, "Run fewer rounds");
    app.add_option("--json", request.json, "Write the figures to this file")->type_name("FILE");
    CLI::Option* level =
        app.add_option("--level", options.level, "Walk this OBJ or glTF level, not the generated scenes")
            ->type_name("FILE");
    app.add_option("--spawn", request.spawn, "A place to stand in the level")
        ->type_name("X,Y,Z")
        ->delimiter(',')
        ->expected(3)
        ->needs(level);
    const auto add_choice = [&](const char* flag, std::vector<std::string>& chosen,
                                const std::vector<std::string>& names, const char* help) {
        return app.add_option(flag, chosen, help)->delimiter(',')->check(CLI::IsMember(names));
    };
    add_choice("--scene", options.scenes, scene_names(), "Run only these scenes")->excludes(level);
    add_choice("--contender", options.contenders, contender_names(), "Race only these controllers");
    add_choice("--section", request.sections, names_of(sections()),
               "Run only these. After --level, --scene or --contender, the default is speed alone");
    app.add_option("--characters", options.characters, "How many walk at once")
        ->capture_default_str()
        ->check(CLI::Range(1, most_characters));
    app.add_option("--rounds", request.rounds, "Timed rounds for each controller")->check(CLI::Range(1, most_rounds));
}

void write_figures(const Figures& figures, const std::string& path) {
    nlohmann::json report{{"version", 1}, {"simd", simd_name()}, {"scenes", nlohmann::json::object()}};
    for (const auto& [pointer, value] : figures) report[nlohmann::json::json_pointer(pointer)] = value;
    tool::write_file_atomically(path, report.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

int run(Request& request) {
    Options& options = request.options;
    options.length = full_length;
    if (request.quick) options.length.rounds = quick_rounds;
    if (request.rounds > 0) options.length.rounds = request.rounds;
    options.spawn = {request.spawn[0], request.spawn[1], request.spawn[2]};
    if (!std::isfinite(options.spawn.x + options.spawn.y + options.spawn.z))
        throw tool::InputError("--spawn", "", "must be three finite numbers");
    const bool narrowed = !options.level.empty() || !options.scenes.empty() || !options.contenders.empty();
    if (narrowed && request.sections.empty()) request.sections = {"speed"};

    fmt::print("Amble {} on {}. {} characters; the median of {} rounds of {} ticks, in this thread's CPU time.\n",
               version(), simd_name(), options.characters, options.length.rounds, options.length.ticks_a_round);
    Figures figures;
    for (const Section& section : sections()) {
        if (section.slow && request.sections.empty()) continue;
        if (is_chosen(request.sections, section.name)) section.run(options, figures);
    }
    if (!request.json.empty()) write_figures(figures, request.json);
    return has_unequal_work(figures) ? unequal_work : 0;
}

} // namespace
} // namespace amble::bench

int main(int argc, char** argv) {
    using namespace amble::bench;
    try {
        CLI::App app("Times Amble's character controller beside those of Jolt and Bullet.", "amble_bench");
        Request request;
        declare_flags(app, request);
        try {
            app.parse(argc, argv);
        } catch (const CLI::Success& help) {
            return app.exit(help);
        }
        return run(request);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "amble_bench: %s\n", error.what());
        return bad_input;
    }
}
