// A level's nodes while it is being read: what each is marked as, where it is, and its custom properties.
#pragma once

#include "game/level.hpp"
#include "game/node_roles.hpp"

namespace amble::tool {

class LevelNodes {
public:
    explicit LevelNodes(Level& of);

    Level& level;
    const Model& model;
    std::vector<glm::dmat4> world; ///< At time 0.
    std::vector<bool> moving;
    std::vector<Role> roles;
    std::vector<std::vector<int>> parts; ///< For a node that owns its children: itself and them.
    int spawn = no_index;

    int count() const { return static_cast<int>(roles.size()); }
    Mark mark(int node) const { return roles[node].mark; }
    bool is_part_of_another(int node) const { return roles[node].owner != no_index && roles[node].owner != node; }
    const std::string& name(int node) const { return model.nodes[node].name; }
    Motion motion(int node) const { return {model, node, level.scale}; }
    void warn(int node, const std::string& cause) const;

    std::vector<int> children(int node) const;
    Marked marked(int node) const;
    WorldTriangles triangles_of(const Marked& thing) const;
    /// Around the node's rigid pose. An empty stands for the cube that Blender draws for it, which reaches 1 each way
    /// before its scale.
    Extent box_of(int node, const WorldTriangles& triangles) const;
    /// Around all the places to which the clips take a box that is around a node.
    Extent travel_of(const Extent& box, int node) const;

    /// A custom property, by its name in any letter case.
    std::optional<std::string> property(int node, const std::string& key) const;
    /// The node's own number, if it has a usable one; else the usual one, if there is that.
    std::optional<double> read_number(int node, const MarkNumber& rule) const;
    double number(int node, const MarkNumber& rule) const { return read_number(node, rule).value_or(0); }
    /// With a usual value that only the caller knows.
    double number_or(int node, MarkNumber rule, double usual) const;
};

/// By name, but "Stop10" comes after "Stop9".
bool in_counting_order(const std::string& a, const std::string& b);

void append_triangles(WorldTriangles& all, const WorldTriangles& more);
Extent extent_of(const WorldTriangles& triangles, const RigidPose& around = {});

} // namespace amble::tool
