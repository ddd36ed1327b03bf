// Where a body can walk on a level's fixed solids, by Recast, and the ways across it, by Detour.
#pragma once

#include "game/level.hpp"

#include <amble/settings.hpp>

#include <memory>

class dtNavMesh;
class dtNavMeshQuery;

namespace amble::tool {

class Navigation {
public:
    /// Covers only `areas`, so that a large level with a few enemies loads quickly.
    Navigation(const Level& level, const BodySettings& body, const std::vector<Extent>& areas);

    /// False if the areas were too large, and only the first of them are covered.
    bool is_whole() const { return is_whole_; }

    /// The nearest place to stand: a stride to the side at most, or up to `depth` metres below.
    std::optional<glm::dvec3> floor_near(const glm::dvec3& point, double depth) const;

    struct Way {
        glm::dvec3 corner; ///< Walk straight to here.
        glm::dvec3 end;    ///< The goal, or as near as one can get.
        bool arrives;      ///< Whether it is the goal's own floor.
    };
    /// `from` and `to` are on the floor, or a jump above it. With no way, all of it is `from`.
    Way find_way(const glm::dvec3& from, const glm::dvec3& to) const;

    /// Where a short step ends that may not leave the floor.
    glm::dvec3 step(const glm::dvec3& from, const glm::dvec3& to) const;

private:
    struct Place {
        unsigned polygon = 0; // 0 for none
        glm::vec3 point{0};
    };
    Place place_near(const glm::dvec3& point, double depth) const;

    glm::dvec3 origin_;
    bool is_whole_ = true;
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> mesh_;
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
};

} // namespace amble::tool
