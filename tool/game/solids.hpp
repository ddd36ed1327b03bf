// A level's solids in the library's own world. One `FixedSolids` serves any number of threads, each with its `Solids`.
#pragma once

#include "game/layers.hpp"
#include "game/level.hpp"

#include <amble/mesh_world.hpp>
#include <amble/world_group.hpp>

namespace amble::tool {

/// A view of triangles, of which there is at least one.
MeshData mesh_data(const std::vector<glm::vec3>& positions, const std::vector<std::uint32_t>& indices);

/// `plain` is the layer of a solid that all things meet.
Layer layer_of(const Solid& solid, Layer plain);

/// What never moves. The level must outlive it.
struct FixedSolids {
    explicit FixedSolids(const Level& of) : FixedSolids(of, of.fixed.indices) {}
    /// With only these triangles of `Level::fixed`.
    FixedSolids(const Level& of, const std::vector<std::uint32_t>& indices);

    const Level& level;
    MeshWorld world;
    BodyId body = no_body; ///< Of `Level::fixed`.

    /// The one of `Level::platforms` that a body of a `Solids` is, or `no_index`.
    int platform_of(BodyId solid) const;
};

/// The volume of one of `Level::shots`, which also carries its eyes.
BodyId shot_volume(std::size_t shot);

/// Water, gravity fields and the boxes of shots, where they are at one moment. They start at time 0.
class Volumes {
public:
    /// The level must outlive this.
    explicit Volumes(const Level& level);

    const MeshWorld& world() const { return world_; }
    bool empty() const { return empty_; }
    void pose_at(double seconds);

private:
    void add(const Level& level, const Zone& zone, BodyId id, Layer layer, std::uint32_t material);

    MeshWorld world_;
    std::vector<std::pair<BodyId, const Zone*>> moving_;
    bool empty_ = true;
};

/// The fixed solids, and the platforms and volumes where they are at one moment.
class Solids final : public WorldGroup {
public:
    /// `fixed` must outlive this. The platforms start at time 0.
    explicit Solids(const FixedSolids& fixed);
    Solids(const Solids&) = delete; // the group points at a member
    Solids& operator=(const Solids&) = delete;

    /// Before tick k, which is the first for k = 1, pose them at k / tick_rate. Any time may follow any other.
    void pose_at(double seconds);

private:
    const FixedSolids& fixed_;
    MeshWorld platforms_;
    Volumes volumes_;
};

} // namespace amble::tool
