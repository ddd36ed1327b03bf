#include "game/replay.hpp"
#include "assets/text.hpp"
#include "cli/common.hpp"
#include "cli/play.hpp"
#include "cli/run_log.hpp"

#include <fmt/core.h>

namespace amble::tool {
namespace {

struct ReplayOptions {
    std::string file, level;
    LogOptions log;
    PlayOptions play;
    bool window = false;
};

std::string recorded_level(const Recording& recording, const std::string& instead) {
    std::error_code ignored;
    if (instead.empty() && !is_built_in_level(recording.level) && !std::filesystem::exists(recording.level, ignored))
        throw InputError(recording.source, "",
                         "its level, " + recording.level + ", is not there; name it with --level");
    return instead.empty() ? recording.level : instead;
}

int replay_without_window(const ReplayOptions& options) {
    const Recording recording = read_recording(options.file);
    const Level level = load_level(recorded_level(recording, options.level), recording.scale, {.images = false});
    refuse_overwriting(level, {{"the recording", options.file}},
                       {{"--trace", options.log.trace}, {"--events", options.log.events}});
    Game game(level, recording.options);
    Replay replay(recording, game);
    RunLog log(options.log, game);
    print_warnings(replay.warnings());
    while (!replay.finished()) log.add(replay.tick());

    const std::optional<std::int64_t> diverged = replay.diverged_by();
    const bool all_checked = replay.agreed_until() == game.ticks();
    log.finish(diverged      ? ""
               : all_checked ? ", as recorded"
                             : fmt::format(", as recorded up to tick {}", replay.agreed_until()));
    if (replay.on_another_revision()) print_warnings({replay.revision_report()});
    const std::optional<std::string> fault = replay.fault();
    if (!fault) return exit_success;
    fmt::print(stderr, "amble: {}\n", printable(*fault));
    return exit_findings;
}

int replay_in_window(const ReplayOptions& options) {
    need_window();
    if (!options.log.trace.empty() || !options.log.events.empty())
        throw InputError("--window", "", "--trace and --events are written only without it");
    PlayOptions play = options.play;
    const Recording& recording = play.recording.emplace(read_recording(options.file));
    play.level = recorded_level(recording, options.level);
    play.scale = recording.scale;
    play.game = recording.options;
    play.vet_level = [&](const Level& level) {
        refuse_overwriting(level, {{"the recording", options.file}}, {{"--screenshot", play.screenshot}});
    };
    return open_playground(play);
}

/// Each of these asks for the window.
std::vector<Option> replay_window_options(ReplayOptions& given) {
    std::vector<Option> options =
        joined({{{"--window", "", "Watch it; any option below implies this", [](const std::string&) {}}},
                window_options(given.play)});
    for (Option& option : options)
        option.take = [&given, take = option.take](const std::string& text) {
            given.window = true;
            take(text);
        };
    return options;
}

} // namespace

Subcommand replay_subcommand() {
    const auto given = std::make_shared<ReplayOptions>();
    return {"replay",
            "Play a recording again, and check that the run is the same",
            {"amble replay bug.rec", "amble replay bug.rec --window",
             "amble replay bug.rec --level castle-mended.glb --trace bug.csv"},
            joined({{{"FILE", "FILE", "What --record wrote", keep_in(given->file), Option::Use::required},
                     {"--level", "LEVEL", "Play it on this level instead of its own", keep_in(given->level)}},
                    log_options(given->log),
                    replay_window_options(*given)}),
            [given] { return given->window ? replay_in_window(*given) : replay_without_window(*given); }};
}

} // namespace amble::tool
