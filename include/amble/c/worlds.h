// Worlds, and the built-in one.
#ifndef AMBLE_C_WORLDS_H
#define AMBLE_C_WORLDS_H

#include <amble/c/values.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What characters and cameras collide with: meshes, the game's own shapes, or a crowd.
typedef struct AmbleWorld AmbleWorld;

/// Makes an empty world of triangle meshes, which take about 44 bytes a triangle. `space` may be NULL.
AmbleWorld* amble_world_create(const AmbleSpace* space, void* memory, size_t bytes, AmbleError* error);
/// Ends a world of any kind, after all that is in it. Takes NULL too.
void amble_world_destroy(AmbleWorld* world);

/// The direction, of length 1, at a yaw and a pitch in the world's space: the way to dash or to shoot.
AmbleVec3 amble_direction_at(const AmbleWorld* world, float yaw, float pitch);
/// The yaw of a direction of any length: the `heading` that takes an enemy that way.
float amble_yaw_along(const AmbleWorld* world, AmbleVec3 direction);

/// Triangles as the game already holds them. The world copies what it needs.
typedef struct AmbleMesh {
    size_t size;
    const float* positions; ///< The first vertex's x, y and z.
    size_t vertex_count;
    size_t stride;             ///< Bytes from one vertex to the next. 0 is three floats.
    const uint16_t* indices16; ///< Three a triangle. Set this, the next, or neither to take the vertices in threes.
    const uint32_t* indices32;
    size_t index_count;
    const uint32_t* materials; ///< One a triangle. Optional.
} AmbleMesh;

/// Where and how a mesh is placed.
typedef struct AmbleBodyOptions {
    size_t size;
    AmblePosition position;
    AmbleQuat rotation;
    AmbleVec3 scale;   ///< Along the mesh's own axes. All zeros count as ones.
    uint32_t layers;   ///< Bits for `AmbleFilter`. 0 counts as 1.
    bool moving;       ///< Set for a platform, so that its very first move carries its riders.
    AmbleBodyId id;    ///< The game's own, for saves and networks. With 0 the world chooses.
    uint32_t material; ///< For a shape that has no materials of its own.
    bool volume;       ///< It is not solid, but reports who is in it. A mesh must then be closed.
} AmbleBodyOptions;

/// Names a mesh of a world. 0 is none.
typedef uint64_t AmbleMeshId;

/// Adds a solid mesh and places it once. `options` may be NULL. An id that the world chooses is 2^32 or more, so
/// smaller ones are free for the game and a crowd. For a volume or another shape, call `amble_world_add_shape`.
AmbleBodyId amble_world_add(AmbleWorld* world, const AmbleMesh* mesh, const AmbleBodyOptions* options,
                            AmbleError* error);
/// Adds a mesh without placing it.
AmbleMeshId amble_world_add_mesh(AmbleWorld* world, const AmbleMesh* mesh, AmbleError* error);
/// Places a mesh once more. `options` may be NULL.
AmbleBodyId amble_world_add_body(AmbleWorld* world, AmbleMeshId mesh, const AmbleBodyOptions* options,
                                 AmbleError* error);
/// Call before the tick in which riders should follow.
bool amble_world_move_body(AmbleWorld* world, AmbleBodyId body, AmblePosition position, AmbleQuat rotation,
                           AmbleError* error);
/// Puts a body somewhere else, and takes nobody along. A fixed body stays fixed.
bool amble_world_teleport_body(AmbleWorld* world, AmbleBodyId body, AmblePosition position, AmbleQuat rotation,
                               AmbleError* error);
/// Takes a body out.
bool amble_world_remove_body(AmbleWorld* world, AmbleBodyId body, AmbleError* error);
/// Gives up a mesh. It goes with the last body that uses it.
bool amble_world_remove_mesh(AmbleWorld* world, AmbleMeshId mesh, AmbleError* error);
/// Bytes that a world of meshes has in use; 0 for another kind. A block of the caller's needs somewhat more.
size_t amble_world_memory_used(const AmbleWorld* world);

/// The `grip` of a surface that has none at all, since 0 counts as 1.
#define AMBLE_NO_GRIP (-1.0f)

/// Which way is up in a volume: as ever; the space's up, turned as its body is; or away from its body's origin.
enum { AMBLE_NO_FIELD, AMBLE_FIELD_ALONG_BODY, AMBLE_FIELD_FROM_ORIGIN };

/// What a surface or a volume does to a character. Those after `one_way` are for the built-in moves.
typedef struct AmbleSurfaceProperties {
    size_t size;
    float grip;     ///< Multiplies `move.friction`, up to 10. Ice is about 0.1. 0 counts as 1: see `AMBLE_NO_GRIP`.
    AmbleVec3 belt; ///< The velocity at which it carries, in units a second along its body's own axes.
    float bounce;   ///< The height to which it throws whoever lands or steps on it, in units.
    bool one_way;   ///< Solid to characters from above only. Of a triangle, that is its outward side.
    bool ladder;
    bool no_climb; ///< Its lips are not caught, nor its walls slid down or jumped off: an invisible wall, say.
    bool water;    ///< Of a volume: it is swum, and `belt` is its current.
    uint8_t field; ///< Of a volume: `AMBLE_NO_FIELD`, or one of the two after it.
} AmbleSurfaceProperties;

/// Says what this world's surfaces of one material do to a character. NULL makes them plain again.
bool amble_world_set_material(AmbleWorld* world, uint32_t material, const AmbleSurfaceProperties* properties,
                              AmbleError* error);

/// The order of a number's bytes on a machine. The Nintendo 64 is big-endian, and x86, ARM and WebAssembly are little.
enum { AMBLE_NATIVE_ENDIAN, AMBLE_LITTLE_ENDIAN, AMBLE_BIG_ENDIAN };

/// Writes the materials, and the bodies as they stand with their shapes, for a machine of that byte order. Returns the
/// number of bytes; if `bytes` is NULL, it only counts them. `bytes` must be aligned to 4.
size_t amble_world_bake(AmbleWorld* world, void* bytes, size_t capacity, int byte_order, AmbleError* error);
/// Fills an empty world of the same space from what was baked, or leaves it empty. Triangles and heights are not
/// copied: `bytes` must be aligned to 4, and must not change or go while the world has a body of theirs.
bool amble_world_load_baked(AmbleWorld* world, const void* bytes, size_t size, AmbleError* error);

/// Makes a world that puts each question to up to 32 others. `space` may be NULL. 512 bytes are enough.
AmbleWorld* amble_group_create(const AmbleSpace* space, void* memory, size_t bytes, AmbleError* error);
/// `world` must have the group's space, must not itself lead to the group, and must last while it is in it. Two bodies
/// that share an id are both solid, but the world that was added first describes them.
bool amble_group_add(AmbleWorld* group, const AmbleWorld* world, AmbleError* error);
bool amble_group_remove(AmbleWorld* group, const AmbleWorld* world, AmbleError* error);
/// Two worlds with different ranges never choose the same id. It is 0 at first, and applies to the next bodies.
bool amble_world_set_id_range(AmbleWorld* world, uint8_t range, AmbleError* error);

#ifdef __cplusplus
}
#endif

#endif
