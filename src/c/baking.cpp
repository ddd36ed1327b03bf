// The C API's baked worlds.
#include "worlds.hpp"

using namespace amble;
using namespace amble::detail;

static_assert(AMBLE_NATIVE_ENDIAN == static_cast<int>(ByteOrder::native) &&
              AMBLE_LITTLE_ENDIAN == static_cast<int>(ByteOrder::little) &&
              AMBLE_BIG_ENDIAN == static_cast<int>(ByteOrder::big));

size_t amble_world_bake(AmbleWorld* world, void* bytes, size_t capacity, int byte_order, AmbleError* error) {
    const MeshWorld* meshes = meshes_of(world, error);
    if (meshes == nullptr) return 0;
    if (byte_order < AMBLE_NATIVE_ENDIAN || byte_order > AMBLE_BIG_ENDIAN)
        return succeeded(failure("bake: there is no byte order %d", byte_order), error);
    const Result<std::size_t> size = meshes->bake(bytes, capacity, static_cast<ByteOrder>(byte_order));
    return succeeded(size, error) ? size.value : 0;
}

bool amble_world_load_baked(AmbleWorld* world, const void* bytes, size_t size, AmbleError* error) {
    MeshWorld* meshes = meshes_of(world, error);
    return meshes != nullptr && succeeded(meshes->load_baked(bytes, size), error);
}
