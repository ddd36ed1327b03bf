#include "cli/play.hpp"

#include "assets/text.hpp"
#include "audit/report.hpp"
#include "cli/common.hpp"
#include "cli/run_log.hpp"
#include "render/window.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace amble::tool {
namespace {

glm::ivec2 size_argument(const std::string& text) {
    constexpr double least_pixels = 16, most_pixels = 8192;
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) throw InputError("--size", "", "expected WIDTHxHEIGHT, not " + in_quotes(text));
    return {count_argument("--size", text.substr(0, cross), least_pixels, most_pixels),
            count_argument("--size", text.substr(cross + 1), least_pixels, most_pixels)};
}

Quality quality_argument(const std::string& text) {
    const auto found = std::ranges::find(quality_names, lower_case(text));
    if (found == quality_names.end())
        throw InputError("--quality", "", "expected low, medium or high, not " + in_quotes(text));
    return static_cast<Quality>(found - quality_names.begin());
}

Shown shown_argument(std::string text) {
    Shown shown{.hud = false};
    const std::map<std::string, bool*> parts{
        {"hud", &shown.hud},           {"panel", &shown.panel}, {"stick", &shown.stick}, {"capsule", &shown.capsule},
        {"contacts", &shown.contacts}, {"arc", &shown.arc},     {"shot", &shown.shot}};
    std::ranges::replace(text, ',', '\n');
    for (std::string_view rest = text; !rest.empty();) {
        const std::string word = lower_case(trim(take_line(rest)));
        if (const auto part = parts.find(word); part != parts.end())
            *part->second = true;
        else if (word != "none")
            throw InputError("--show", "",
                             "expected hud, panel, stick, capsule, contacts, arc, shot or none, not " +
                                 in_quotes(word));
    }
    return shown;
}

struct PlayArguments {
    CommonOptions common;
    PlayOptions play;
    std::string input, audit;
};

/// `path` is an audit's folder, or its report.json.
void show_audit(const std::filesystem::path& path, PlayOptions& options) {
    std::error_code ignored;
    const Report report = read_report(std::filesystem::is_directory(path, ignored) ? path / "report.json" : path);
    for (const Finding& finding : report.findings)
        options.markers.push_back({fmt::format("{}. {}", options.markers.size() + 1, heading_of(finding)), finding.at,
                                   printable(finding.summary)});
    for (const Tile& tile : report.tiles)
        options.patches.push_back({tile.middle(report.tile_width), report.tile_width, tile.has_way_back});
    options.shown.panel |= !options.markers.empty();
}

int play_level(const PlayArguments& given) {
    need_window();
    PlayOptions options = given.play;
    options.level = given.common.level_name();
    options.scale = given.common.scale;
    options.game = given.common.game_options(true);
    options.game.face_open_space = given.input.empty(); // A script starts as it does in `simulate`.
    options.profile = given.common.profile_name();
    options.assignments = given.common.assignments;
    if (!given.input.empty()) options.script = read_script(given.input);
    if (!given.audit.empty()) show_audit(given.audit, options);
    options.vet_level = [&](const Level& level) {
        for (const std::string& clips : options.clips)
            refuse_overwriting(level, {{"the clips", clips}},
                               {{"--record", options.record}, {"--screenshot", options.screenshot}});
        refuse_overwriting(
            level,
            {{"the script", given.input}, {"the profile", options.profile}, {"the character", options.character}},
            {{"--record", options.record}, {"--screenshot", options.screenshot}});
    };
    return open_playground(options);
}

} // namespace

std::vector<Option> window_options(PlayOptions& play) {
    constexpr double most_frames = 1e9;
    using Text = const std::string&;
    return {{"--character", "FILE", "A glTF, GLB or OBJ model to play as", keep_in(play.character)},
            {"--clips", "FILE", "Take the character's clips from this file too, by joint name; may be repeated",
             [&play](Text text) { play.clips.push_back(text); }, Option::Use::repeated},
            {"--quality", "LEVEL", "low, medium or high (default: to suit the machine)",
             [&play](Text text) { play.quality = quality_argument(text); }},
            {"--size", "WxH", "The window's size (default: 1280x720)",
             [&play](Text text) { play.size = size_argument(text); }},
            {"--show", "LIST", "Some of hud,panel,stick,capsule,contacts,arc,shot, or none (default: hud)",
             [&play](Text text) { play.shown = shown_argument(text); }},
            {"--frames", "N", "Run N frames of 1/60 s with no display, and exit",
             [&play](Text text) { play.frames = count_argument("--frames", text, 1, most_frames); }},
            {"--screenshot", "FILE.png", "Save the last of those frames", keep_in(play.screenshot)},
            {"--every", "N", "Save every Nth frame instead, as FILE-00012.png",
             [&play](Text text) { play.every = count_argument("--every", text, 1, most_frames); }}};
}

int open_playground(const PlayOptions& options) {
    if (!options.screenshot.empty() && options.frames == 0) throw InputError("--screenshot", "", "it needs --frames");
    if (options.every > 0 && options.screenshot.empty()) throw InputError("--every", "", "it needs --screenshot");
    if (options.every > options.frames) throw InputError("--every", "", "it is more than --frames");
    try {
        return run_playground(options) ? exit_success : exit_findings;
    } catch (const DisplayError& error) {
        throw DisplayError(
            error.what() +
            std::string(options.frames > 0
                            ? "; 'amble simulate' needs no OpenGL"
                            : "; 'amble simulate' needs none, nor does --frames N --screenshot FILE.png"));
    }
}

Subcommand play_subcommand() {
    const auto given = std::make_shared<PlayArguments>();
    return {"play",
            "Walk a level in a window",
            {"amble play", "amble play castle.glb --profile first_person",
             "amble play gym --character knight.glb --show hud,panel",
             "amble play castle.glb --input walk.csv --frames 120 --screenshot castle.png"},
            joined({common_options(given->common, Option::Use::optional),
                    {{"--input", "SCRIPT.csv", "Play this script first", keep_in(given->input)},
                     {"--audit", "DIR", "Show what 'amble audit' reached and found", keep_in(given->audit)},
                     shot_option(given->common),
                     record_option(given->play.record)},
                    window_options(given->play)}),
            [given] { return play_level(*given); }};
}

} // namespace amble::tool
