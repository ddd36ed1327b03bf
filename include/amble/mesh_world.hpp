// The built-in world, for games that have no physics engine.
#pragma once

#include <amble/shapes.hpp>
#include <amble/world.hpp>

#include <cstddef>
#include <cstdint>

namespace amble {

/// Names a mesh, or another shape, of a `MeshWorld`.
enum class MeshId : std::uint64_t { none };

/// Where and how a shape is placed.
struct BodyOptions {
    Pose pose;
    Vec3 scale{1, 1, 1};        ///< Along the shape's own axes.
    std::uint32_t layers = 1;   ///< Bits for `Filter::mask`.
    bool moving = false;        ///< Set for a platform, so that its very first move carries its riders.
    BodyId id = no_body;        ///< The game's own, for saves and networks. Left alone, the world chooses.
    std::uint32_t material = 0; ///< For a shape that has no materials of its own.
    bool volume = false;        ///< It is not solid, but reports who is in it. A mesh must then be closed.
};

/// The order of a number's bytes on a machine. The Nintendo 64 is `big`, and x86, ARM and WebAssembly are `little`.
enum class ByteOrder : std::uint8_t { native, little, big };

/// Meshes and simpler shapes, each placed any number of times. A mesh takes about 44 bytes a triangle. Change the world
/// only between ticks. The ids that it chooses are 2^32 or more, so smaller ones are free for the game and a `Crowd`.
class MeshWorld final : public World {
public:
    /// Takes its memory from `malloc`.
    explicit MeshWorld(const Space& space = {});
    /// Takes its memory from the caller's block, which must outlive it, and never allocates.
    MeshWorld(void* memory, std::size_t bytes, const Space& space = {});
    ~MeshWorld() override;
    MeshWorld(MeshWorld&& other) noexcept;
    MeshWorld& operator=(MeshWorld&& other) noexcept;

    /// Adds a shape and places it once. The shape goes when the body is removed.
    Result<BodyId> add(const MeshData& mesh, const BodyOptions& options = {}) {
        return add(options.volume ? ShapeData::mesh(mesh) : detail::solid_mesh(mesh), options);
    }
    Result<BodyId> add(const ShapeData& shape, const BodyOptions& options = {});
    /// If this fails, `shape` keeps what it holds.
    Result<BodyId> add(BuiltShape&& shape, const BodyOptions& options = {});

    /// Adds a shape without placing it.
    Result<MeshId> add_mesh(const MeshData& mesh);
    Result<MeshId> add_mesh(const ShapeData& shape);
    Result<MeshId> add_mesh(BuiltShape&& shape);
    /// Places a shape.
    Result<BodyId> add_body(MeshId mesh, const BodyOptions& options = {});
    /// Gives up a shape. It goes with the last body that uses it.
    Outcome remove_mesh(MeshId mesh);

    /// Call before the tick in which riders should follow. It fails for no such body, or a pose that is not finite.
    Outcome move_body(BodyId body, const Pose& pose);
    /// Puts a body somewhere else, and takes nobody along. A fixed body stays fixed.
    Outcome teleport_body(BodyId body, const Pose& pose);
    /// Takes a body out. Whoever stood on it falls.
    Outcome remove_body(BodyId body);

    /// Says what this world's surfaces of one material do to a character.
    Outcome set_material(std::uint32_t material, const SurfaceProperties& properties);

    /// For worlds that share a `WorldGroup`: two with different ranges never choose the same id. It is 0 at first, and
    /// applies to the bodies that are added next.
    void set_id_range(std::uint8_t range);

    /// Writes the materials, and the bodies as they stand with their shapes, for a machine of that byte order. Returns
    /// the number of bytes; if `bytes` is null, it only counts them. `bytes` must be aligned to 4.
    Result<std::size_t> bake(void* bytes, std::size_t capacity, ByteOrder order = ByteOrder::native) const;
    /// Fills an empty world of the same space from what `bake` wrote, or leaves it empty. Triangles and heights are not
    /// copied: `bytes` must be aligned to 4, and must not change or go while the world has a body of theirs.
    Outcome load_baked(const void* bytes, std::size_t size);

    /// Bytes in use. A caller's block needs somewhat more, for the gaps that growing and removing leave.
    std::size_t memory_used() const;

    void fixed_shapes(const ShapeQuery& query, ShapeSink& sink) const override;
    void moving_shapes(const ShapeQuery& query, ShapeSink& sink) const override;
    bool has_moving_shapes() const override;
    std::uint64_t revision() const override;
    std::uint64_t revision_in(const ShapeQuery& query) const override;
    bool find_body(BodyId body, BodyState& state) const override;
    bool find_surface(const Surface& surface, SurfaceProperties& properties) const override;
    bool touches_volume(BodyId volume, const Capsule& capsule) const override;

private:
    struct Contents;
    class Loader;
    Contents* contents_ = nullptr; // null if there was no memory even for this
};

} // namespace amble
