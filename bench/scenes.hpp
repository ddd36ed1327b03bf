// The places that the benchmark's characters walk in. Metres, with y up.
#pragma once

#include "bench/traffic.hpp"

#include <amble/mesh_world.hpp>

#include <glm/vec3.hpp>

#include <string>
#include <vector>

namespace amble::bench {

struct Scene {
    std::string name;
    std::vector<glm::vec3> vertices;
    std::vector<std::uint32_t> indices; ///< Three a triangle, anticlockwise from the front.
    std::vector<Position> starts;       ///< One for each character: feet a little above free ground.
    std::vector<Vehicle> traffic;

    std::size_t triangle_count() const { return indices.size() / 3; }
};

/// A square of bumpy hills with boxes and stairs on it, `side` metres across in cells of `cell` metres.
Scene terrain_scene(const std::string& name, float side, float cell, int characters, int houses = 0);

/// Closed rooms joined by doors, with pillars, tables and stairs.
Scene interior_scene(int characters);

/// The same hills, bare but for 400 moving boxes, hulls and meshes.
Scene traffic_scene(int characters);

/// One character on a floor, facing a ledge that is a metre along -Z.
Scene ledge_scene(float height);

/// Every mesh of a level file. The characters start at places that a walk from `spawn` reaches. Throws InputError.
Scene level_scene(const std::string& path, const Position& spawn, int characters);

/// Without the traffic. Throws InputError if the world refuses the triangles.
MeshWorld mesh_world_of(const Scene& scene);

/// Whoever is below this has fallen off.
double fall_height(const Scene& scene);

} // namespace amble::bench
