// The parts of a level's plan that have nothing under them. Two falls are one fault only if they go into the same part.
#pragma once

#include "audit/course.hpp"

#include <map>
#include <tuple>

namespace amble::tool {

class Abyss {
public:
    explicit Abyss(const Course& course) : course_(course), spacing_(course.settings.body.radius) {}

    /// Whether a short way leads from one point to the other, seen from above, with no solid under it below `height`.
    /// Also true where that cannot be told.
    bool joins(const glm::dvec3& a, const glm::dvec3& b, double height);

private:
    bool is_open(const glm::ivec2& node, int storey);
    std::vector<glm::ivec2> open_nodes_round(const glm::dvec3& point, int storey);

    const Course& course_;
    double spacing_; // Metres between plumb lines: too few to miss a hole that the capsule fits.
    std::map<std::tuple<int, int, int>, bool> sounded_;
};

} // namespace amble::tool
