// What each node of a level is, from its own name, its parents' and its neighbours'.
#pragma once

#include "game/markup.hpp"

#include <span>
#include <vector>

namespace amble::tool {

struct NamedNode {
    std::string_view name;
    int parent = -1; ///< An earlier node, or -1.
    bool has_mesh = false;
    bool hidden = false; ///< By KHR_node_visibility, its own or a parent's.
    bool moves = false;  ///< By a clip, its own or a parent's.
};

struct Role {
    /// Its own, or the one that it takes from its parent. A target, and a shot with nothing below it, have none here.
    Mark mark = Mark::none;
    int owner = -1;         ///< The prop, pickup, enemy, portal, spawn, fall zone or shot that it is, or is a part of.
    int surface_owner = -1; ///< The node whose mark, such as -ice, gives it its surface.
    bool drawn = false;     ///< Its mesh is scenery. What has an owner is drawn with that.
    bool solid = false;     ///< Its mesh is part of the level's solids. So is water, to those who cannot swim.
    bool convex = false;    ///< It collides as its hull.
    bool stands_in = false; ///< It collides for a drawn mesh that it names.
};

struct NodeWarning {
    int node;
    std::string cause;
};

struct Roles {
    std::vector<Role> nodes;
    int spawn = -1; ///< The node at which the player starts.
    std::vector<NodeWarning> warnings;
};

Roles read_roles(std::span<const NamedNode> nodes);

} // namespace amble::tool
