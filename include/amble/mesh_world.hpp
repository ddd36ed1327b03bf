// The built-in world, for games that have no physics engine.
#pragma once

#include <amble/world.hpp>

#include <cstddef>
#include <cstdint>

namespace amble {

/// Triangles as the game already holds them. The world copies what it needs.
struct MeshData {
    const float* positions = nullptr; ///< The first vertex's x, y and z.
    std::size_t vertex_count = 0;
    std::size_t stride = 3 * sizeof(float); ///< Bytes from one vertex to the next.

    /// Three a triangle. Set one of the two, or neither to take the vertices in threes.
    const std::uint16_t* indices16 = nullptr;
    const std::uint32_t* indices32 = nullptr;
    std::size_t index_count = 0;

    const std::uint32_t* materials = nullptr; ///< One a triangle. Optional.
};

/// Names a mesh of a `MeshWorld`.
enum class MeshId : std::uint64_t { none };

/// Where and how a mesh is placed.
struct BodyOptions {
    Pose pose;
    Vec3 scale{1, 1, 1};      ///< Along the mesh's own axes.
    std::uint32_t layers = 1; ///< Bits for `Filter::mask`.
    bool moving = false;      ///< Set for a platform, so that its very first move carries its riders.
};

/// Triangle meshes in bounding volume hierarchies, each placed any number of times. It takes about 44 bytes a triangle.
/// Change it only between ticks. Its bodies' ids are all over 2^32, so smaller ones are free for a `Crowd`.
class MeshWorld final : public World {
public:
    /// Takes its memory from `malloc`.
    explicit MeshWorld(const Space& space = {});
    /// Takes its memory from the caller's block, which must outlive it, and never allocates.
    MeshWorld(void* memory, std::size_t bytes, const Space& space = {});
    ~MeshWorld() override;
    MeshWorld(MeshWorld&& other) noexcept;
    MeshWorld& operator=(MeshWorld&& other) noexcept;

    /// Adds a mesh and places it once. The mesh goes when the body is removed.
    Result<BodyId> add(const MeshData& mesh, const BodyOptions& options = {});

    /// Adds a mesh without placing it.
    Result<MeshId> add_mesh(const MeshData& mesh);
    /// Places a mesh.
    Result<BodyId> add_body(MeshId mesh, const BodyOptions& options = {});
    /// Gives up a mesh. It goes with the last body that uses it.
    Outcome remove_mesh(MeshId mesh);

    /// Call before the tick in which riders should follow. It fails for no such body, or a pose that is not finite.
    Outcome move_body(BodyId body, const Pose& pose);
    /// Takes a body out. Whoever stood on it falls.
    Outcome remove_body(BodyId body);

    /// Bytes in use. A caller's block needs somewhat more, for the gaps that growing and removing leave.
    std::size_t memory_used() const;

    void fixed_shapes(const ShapeQuery& query, ShapeSink& sink) const override;
    void moving_shapes(const ShapeQuery& query, ShapeSink& sink) const override;
    std::uint64_t revision() const override;
    bool find_body(BodyId body, BodyState& state) const override;

private:
    struct Contents;
    Contents* contents_ = nullptr; // null if there was no memory even for this
};

} // namespace amble
