#include "game/markup.hpp"

#include "assets/words.hpp"

#include <algorithm>
#include <charconv>
#include <span>

namespace amble::tool {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::string_view mark_separators = "-_$", name_digits = "0123456789";

constexpr std::pair<std::string_view, Mark> mark_names[] = {
    {"spawn", Mark::spawn},     {"col", Mark::col},
    {"colonly", Mark::colonly}, {"nocol", Mark::nocol},
    {"noimp", Mark::noimp},     {"rigid", Mark::rigid},
    {"pickup", Mark::pickup},   {"enemy", Mark::enemy},
    {"portal", Mark::portal},   {"fallzone", Mark::fallzone},
    {"ladder", Mark::ladder},   {"ice", Mark::ice},
    {"belt", Mark::belt},       {"bounce", Mark::bounce},
    {"oneway", Mark::oneway},   {"playerclip", Mark::playerclip},
    {"water", Mark::water},     {"planet", Mark::planet},
    {"gravity", Mark::gravity}, {"checkpoint", Mark::checkpoint},
    {"hint", Mark::hint},       {"target", Mark::target},
    {"shot", Mark::shot},       {"navmesh", Mark::navmesh},
    {"convcol", Mark::col},     {"convcolonly", Mark::colonly},
    {"occonly", Mark::noimp}};

/// Endings that other tools act on and Amble does not, each with the mark that comes nearest.
constexpr std::pair<std::string_view, std::string_view> foreign_endings[] = {
    {"collider", "colonly"}, {"collision", "colonly"}, {"trigger", "noimp"}, {"vehicle", "rigid"}};

/// One slip from a mark, but far likelier to be meant as they are.
constexpr std::string_view plain_words[] = {"plane", "planes", "planer", "plant", "larder", "later", "waiter", "wafer"};

/// Kits number their pieces as "Rock_Ice_01", and mean no mark by it.
constexpr std::string_view kit_words[] = {"pickup", "enemy",  "portal", "ladder", "ice",     "belt",    "water",
                                          "planet", "target", "shot",   "hint",   "trigger", "vehicle", "checkpoint"};

/// Unreal's hull, box, sphere and capsule.
constexpr std::string_view collision_prefixes[] = {"ucx_", "ubx_", "usp_", "ucp_"};

/// These three have letters only.
constexpr std::string_view player_starts[] = {"playerstart",         "playerspawn",     "playerspawnpoint",
                                              "spawnplayer",         "infoplayerstart", "infoplayerdeathmatch",
                                              "networkstartposition"};
constexpr std::string_view other_starts[] = {"spawnpoint", "spawnlocation"};
constexpr std::string_view other_spawners[] = {"enem", "monster", "npc",    "boss",   "zombie", "item",
                                               "ammo", "weapon",  "pickup", "bullet", "loot"};

bool is_one_of(std::string_view word, Words words) {
    return std::ranges::find(words, word) != words.end();
}

/// Blender names a copy of "Wall-col" "Wall-col.001".
std::string_view without_copy_number(std::string_view name) {
    for (;;) {
        const std::size_t dot = name.find_last_not_of(name_digits);
        if (dot == std::string_view::npos || name[dot] != '.' || dot + 1 == name.size()) return name;
        name = trim(name.substr(0, dot));
    }
}

/// Godot names one "Wall-col2" or "Wall-col_001", and Unity "Wall-col (1)".
std::string_view without_any_number(std::string_view name) {
    const std::string_view rest = name.substr(0, name.find_last_not_of("0123456789 ._()") + 1);
    return name.find_first_of(name_digits, rest.size()) == std::string_view::npos ? name : rest;
}

std::string letters_of(std::string_view name) {
    std::string letters(name);
    std::erase_if(letters, [](char c) { return std::string_view("-_$ .0123456789").find(c) != std::string::npos; });
    return letters;
}

Start start_of(std::string_view name, Mark mark) {
    const std::string letters = letters_of(name);
    if (mark != Mark::spawn)
        return is_one_of(letters, player_starts)  ? Start::named
               : is_one_of(letters, other_starts) ? Start::anyones
                                                  : Start::no;
    const auto mentions = [&](std::string_view word) { return letters.find(word) != std::string::npos; };
    if (std::ranges::any_of(other_spawners, mentions)) return Start::someone_else;
    return letters == "spawn" || mentions("player") ? Start::marked : Start::anyones;
}

std::string_view mark_meant_by(std::string_view stem, std::string_view ending) {
    constexpr std::size_t shortest_judged = 5; // Too many plain words are one letter from "col".
    if (is_one_of(ending, plain_words)) return {};
    for (const auto& [word, mark] : foreign_endings)
        if (ending == word) return mark;
    const std::size_t dash = stem.find_last_of(mark_separators);
    const std::string last_two = // "-one-way"
        dash == std::string::npos ? "" : std::string(stem.substr(dash + 1)).append(ending);
    for (const auto& [word, mark] : mark_names)
        if (last_two == word || (word.size() >= shortest_judged && slips_between(ending, word) == 1)) return word;
    return {};
}

/// `name` is in lower case, and `bare` is all of it before any number.
Markup read_ending(std::string_view name, std::string_view bare) {
    if (bare == "spawn") return {Mark::spawn};
    if (bare == "navmesh") return {Mark::navmesh};
    Markup markup{.stem = std::string(name)};
    const std::size_t dash = bare.find_last_of(mark_separators);
    if (dash == std::string::npos) return markup;
    const std::string_view stem = bare.substr(0, dash), ending = bare.substr(dash + 1);
    const bool is_kit_piece = bare != name && bare[dash] == '_';
    if (is_kit_piece && is_one_of(ending, kit_words)) return markup;
    for (const auto& [word, mark] : mark_names)
        if (ending == word) return {.mark = mark, .stem = std::string(stem), .convex = word.starts_with("conv")};
    if (ending == "lod") std::from_chars(name.data() + bare.size(), name.data() + name.size(), markup.detail);
    if (markup.detail >= 0) markup.stem = stem;
    if (const std::string_view meant = mark_meant_by(stem, ending); !is_kit_piece || !is_one_of(meant, kit_words))
        markup.near_miss = meant;
    return markup;
}

} // namespace

Markup markup_of(std::string_view node_name) {
    const std::string name = lower_case(without_copy_number(trim(node_name)));
    for (const std::string_view prefix : collision_prefixes)
        if (name.starts_with(prefix))
            return {.mark = Mark::colonly, .stem = name.substr(prefix.size()), .convex = true, .stands_in = true};
    const std::string_view bare = without_any_number(name);
    Markup markup = read_ending(name, bare);
    markup.start = start_of(bare, markup.mark);
    return markup;
}

} // namespace amble::tool
