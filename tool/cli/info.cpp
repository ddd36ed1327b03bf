#include "assets/facts.hpp"
#include "cli/common.hpp"
#include "game/output_file.hpp"
#include "rig/borrowed_clips.hpp"
#include "rig/rig_report.hpp"

#include <fmt/core.h>

#include <memory>

namespace amble::tool {
namespace {

struct InfoOptions {
    std::string file;
    bool json = false;
    std::vector<std::string> clips;
};

std::string markup_as_text(const Level& level) {
    std::string text;
    const auto count = [&text](std::size_t number, const char* one, const char* many) {
        if (number > 0) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", number, number == 1 ? one : many);
    };
    count(level.spawn ? 1 : 0, "spawn", "spawns");
    count(level.platforms.size(), "moving platform", "moving platforms");
    count(level.props.size(), "prop", "props");
    count(level.pickups.size(), "pickup", "pickups");
    count(level.enemies.size(), "enemy", "enemies");
    count(level.portals.size(), "portal", "portals");
    count(level.fall_zones.size(), "fall zone", "fall zones");
    const auto solids = [&](Mark mark) {
        return std::ranges::count(level.fixtures, mark, &Solid::mark) +
               std::ranges::count(level.platforms, mark, &Solid::mark);
    };
    const auto zones = [&](Mark mark) { return std::ranges::count(level.zones, mark, &Zone::mark); };
    count(zones(Mark::water), "body of water", "bodies of water");
    count(solids(Mark::ladder), "ladder", "ladders");
    count(solids(Mark::ice), "icy solid", "icy solids");
    count(solids(Mark::belt), "belt", "belts");
    count(solids(Mark::bounce), "spring", "springs");
    count(solids(Mark::oneway), "one-way floor", "one-way floors");
    count(solids(Mark::playerclip), "player clip", "player clips");
    count(zones(Mark::planet), "planet", "planets");
    count(zones(Mark::gravity), "gravity box", "gravity boxes");
    count(zones(Mark::checkpoint), "checkpoint", "checkpoints");
    count(zones(Mark::hint), "hint", "hints");
    count(level.targets.size(), "target", "targets");
    count(level.shots.size(), "shot", "shots");
    return text.empty() ? "" : "  markup     " + text + '\n';
}

int describe_file(const InfoOptions& options) {
    Model model = load_named_model(options.file, {.images = !options.json});
    for (const std::string& file : options.clips) borrow_clips(model, load_model(file, {.images = false}));
    const Facts facts = facts_of(model);
    const ModelKind kind = options.clips.empty() || model.meshes.empty() ? kind_of(model) : ModelKind::character;
    OutputFile out("-");
    if (options.json) {
        print_warnings(model.warnings);
        out.write(facts_as_json(facts, character_as_json(std::move(model), kind)));
    } else if (kind == ModelKind::character) {
        const Rig rig(std::move(model), {});
        print_warnings(rig_warnings(rig));
        out.write(facts_as_text(facts) + rig_as_text(rig));
    } else if (kind == ModelKind::clips) {
        print_warnings(model.warnings);
        out.write(facts_as_text(facts) + "  use        it has only clips: give it to --clips, beside a character\n");
    } else {
        const Level level = make_level(std::move(model));
        print_warnings(level.warnings);
        out.write(facts_as_text(facts) + markup_as_text(level));
    }
    out.flush();
    return exit_success;
}

} // namespace

Subcommand info_subcommand() {
    const auto given = std::make_shared<InfoOptions>();
    return {"info",
            "Describe a level or a character, and check its markup",
            {"amble info castle.glb", "amble info castle.glb --json", "amble info hero.glb --clips walk.glb"},
            {{"FILE", "FILE", "A glTF, GLB or OBJ file, or one of " + list_built_in_levels(), keep_in(given->file),
              Option::Use::required},
             {"--clips", "FILE", "Give the character this file's clips too, by joint name; may be repeated",
              [given](const std::string& file) { given->clips.push_back(file); }, Option::Use::repeated},
             {"--json", "", "Print the file's facts, before any markup, as JSON",
              [given](const std::string&) { given->json = true; }}},
            [given] { return describe_file(*given); }};
}

} // namespace amble::tool
