// Where a level's clips put one node, without posing the whole level.
#pragma once

#include "assets/pose.hpp"

namespace amble::tool {

/// Every clip loops from time 0. Where two move the same thing, the first wins.
class Motion {
public:
    Motion() = default;
    /// `scale` multiplies the whole level.
    Motion(const Model& model, int node, double scale);

    bool moves() const { return !clips_.empty(); }
    bool changes_size() const;
    /// The length of each clip that moves it.
    std::vector<double> clip_seconds() const;

    /// From the node's space to the world's.
    glm::dmat4 matrix_at(double seconds) const;

private:
    Pose chain_;              // the node, then its ancestors, then the level's scale
    std::vector<Clip> clips_; // their channels count along the chain
};

/// The same for every node at once.
std::vector<glm::dmat4> level_matrices(const Model& model, double scale, double seconds);

/// For each node, whether a clip changes it or an ancestor.
std::vector<bool> moving_nodes(const Model& model);

} // namespace amble::tool
