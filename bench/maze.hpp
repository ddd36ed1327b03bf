// Generated levels for the auditor, with faults planted in them or none.
#pragma once

#include "audit/report.hpp"
#include "bench/scenes.hpp"

namespace amble::bench {

struct Planted {
    tool::Fault kind;
    glm::dvec3 at;
};

struct Maze {
    Scene scene; ///< Its one start is the spawn.
    std::vector<glm::dvec3> goals;
    std::vector<Planted> faults;
};

/// Rooms of 60 by 60 m in all, at any angle to the axes, with boxes, stairs, a pit, and a goal at the end of a chain of
/// jumps. If `faulty`, it has a hole and a gap in its wall that are a little wider than the default capsule, and its
/// pit and its second goal are a little too deep and too high. If not, those are a little short of being so.
Maze maze_level(unsigned seed, bool faulty);

} // namespace amble::bench
