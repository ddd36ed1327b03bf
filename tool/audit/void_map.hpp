// The parts of a level's plan that have nothing under them. Two falls are one fault only if they go into the same part.
#pragma once

#include "audit/course.hpp"
#include "audit/grid.hpp"

namespace amble::tool::auditor {

/// Each question is about a height: a solid counts only if it is below that.
class VoidMap {
public:
    explicit VoidMap(const Course& course) : course_(course), spacing_(course.settings.body.radius) {}

    /// Whether a short way leads from one point to the other, seen from above, with no solid under it. Also true where
    /// that cannot be told.
    bool joins(const glm::dvec3& a, const glm::dvec3& b, double height);
    /// Whether the void at a point ends within `reach` of it on every side.
    bool is_enclosed(const glm::dvec3& point, double reach, double height);

private:
    /// A storey is a height, in cells.
    int storey_of(double height) const;
    bool is_open(const glm::ivec2& node, int storey);
    std::vector<glm::ivec2> open_nodes_round(const glm::dvec3& point, int storey);
    /// A flood fill within a box, which stops at the first node that `is_end`, and says if it met one.
    bool flood(std::vector<glm::ivec2> waiting, const Extent& box, int storey, const auto& is_end);

    const Course& course_;
    double spacing_; // Metres between plumb lines: too few to miss a hole that the capsule fits.
    std::map<Cube, bool> sounded_;
};

} // namespace amble::tool::auditor
