// The level's solid objects one by one, as its author named them.
#pragma once

#include "audit/course.hpp"

#include <span>

namespace amble::tool::auditor {

struct SolidObject {
    std::string name; ///< Of its node, or of the nearest above it that has one. May be empty.
    DrawnObject::Kind kind = DrawnObject::Kind::solid;
    std::span<const glm::vec3> positions;
    std::span<const std::uint32_t> indices;
    RigidPose pose; ///< At time 0.

    glm::dvec3 corner(std::size_t index) const { return pose.to_world(positions[indices[index]]); }
};

class Objects {
public:
    explicit Objects(const Course& course);

    const std::vector<SolidObject>& all() const { return objects_; }
    /// Of those that stand still and come within `reach` of a point. Null if there is none.
    const SolidObject* nearest(const glm::dvec3& point, double reach) const;
    /// Its name. Empty if there is none, or if the level is all one object, whose name would say nothing.
    std::string name_at(const glm::dvec3& point, double reach) const;

private:
    /// Some triangles that follow each other in one object.
    struct Chunk {
        std::size_t object, first_index, end_index;
        Extent extent;
    };

    std::vector<SolidObject> objects_;
    std::vector<Chunk> chunks_;
};

} // namespace amble::tool::auditor
