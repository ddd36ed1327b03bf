// What the batches of C++ and of C share.
#pragma once

#include "../collision/shape_buffer.hpp"

#include <amble/batch.hpp>

namespace amble::detail {

/// It is laid out as the start of a `ShapeCache`, and its header says where it ends.
inline ShapeCache& as_shape_cache(BatchCache& cache) { return *reinterpret_cast<ShapeCache*>(&cache); }

/// Thousands of characters outgrow the CPU's cache, so each tick starts to fetch what the next will need.
AMBLE_INLINE void prefetch_state(const CharacterState& state) {
    prefetch<CharacterState, offsetof(CharacterState, internal.press_left)>(&state);
    prefetch(&state.internal.jostling);
}

/// A cache's header says how many blocks to fetch, so it is fetched a tick before them.
AMBLE_INLINE void prefetch_header(const BatchCache& cache) { prefetch<BatchCache, sizeof(CacheHeader)>(&cache); }

AMBLE_INLINE void prefetch_blocks(BatchCache& cache) {
    const CachedShapes& cached = ShapeBuffer::contents(as_shape_cache(cache));
    for (int i = 0; i < cached.header.block_count; ++i) prefetch(&cached.blocks[i]);
}

} // namespace amble::detail
