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
    /// The name of the nearest that stands still and comes within `reach` of a point. Empty if there is none.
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
