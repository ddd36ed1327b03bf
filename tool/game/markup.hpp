// What a node's name makes it, and the numbers that refine each mark. docs/levels.md describes them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace amble::tool {

/// Recordings hold these numbers, so a new mark goes last.
enum class Mark {
    none,
    spawn,
    col,
    colonly,
    nocol,
    noimp,
    rigid,
    pickup,
    enemy,
    portal,
    fallzone,
    ladder,
    ice,
    belt,
    bounce,
    oneway,
    playerclip,
    water,
    planet,
    gravity,
    checkpoint,
    hint,
    target,
    shot,
    navmesh
};

/// How surely a name is where the player starts, the surest first.
enum class Start {
    marked,       ///< "Spawn", "Player-spawn".
    named,        ///< "PlayerStart", as an engine has it.
    anyones,      ///< "Red-spawn", "SpawnPoint".
    someone_else, ///< "Enemy_Spawn".
    no
};

struct Markup {
    Mark mark = Mark::none;
    std::string stem;       ///< The name without its mark, its prefix or its level of detail, in lower case.
    std::string near_miss;  ///< For an unmarked name that seems meant as a mark: that mark.
    bool convex = false;    ///< It collides as its hull.
    bool stands_in = false; ///< Unreal's "UCX_Rock_01": it collides in place of the mesh that `stem` names.
    int detail = -1;        ///< The 1 of Unity's "Rock_LOD1".
    Start start = Start::no;
};

Markup markup_of(std::string_view node_name);

/// A custom property that is one number.
struct MarkNumber {
    const char* key;
    double min, max;
    std::optional<double> usual; ///< Absent where it comes from the mesh or the profile.
};

namespace mark_number {

constexpr MarkNumber mass{"mass", 0.01, 100000, {}};
constexpr MarkNumber enemy_speed{"speed", 0, 100, 3.6};
constexpr MarkNumber sight{"sight", 0, 1000, 9};
constexpr MarkNumber portal_radius{"radius", 0.1, 100, 1};
constexpr MarkNumber grip{"grip", 0, 10, 0.1};
constexpr MarkNumber belt_speed{"speed", -100, 100, 2};
constexpr MarkNumber height{"height", 0.01, 1000, 4};
constexpr MarkNumber reach{"reach", 0, 1e9, {}};
constexpr MarkNumber target_radius{"radius", 0, 100, 0.5};
constexpr MarkNumber blend{"blend", 0, 60, {}};
constexpr MarkNumber field_of_view{"field_of_view", 5, 150, {}};
constexpr MarkNumber trail{"trail", 0, 1000, 0};

} // namespace mark_number
} // namespace amble::tool
