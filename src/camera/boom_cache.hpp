// A player's camera remembers the shapes around its boom too, in the end of the character's cache while that can be
// spared. Like any cache it changes no result.
#pragma once

#include "../collision/shape_buffer.hpp"

#include <new>

namespace amble::detail {

/// Blocks that the character keeps.
constexpr int blocks_not_lent = 10;
static_assert(blocks_not_lent * sizeof(ShapeBlock) % alignof(ShapeCache) == 0);

/// Metres gathered around a boom, which last for some ticks of walking and turning.
inline constexpr Box boom_margin{{-0.5f, -0.15f, -0.5f}, {0.5f, 0.3f, 0.5f}};

/// The camera's part of a character's cache, or null if it has none now.
inline const CachedShapes* lent_shapes(const ShapeCache& cache) {
    if (!takes_shortcuts) return nullptr;
    const CachedShapes& own = ShapeBuffer::contents(cache);
    if (own.header.capacity != blocks_not_lent) return nullptr;
    return std::launder(reinterpret_cast<const CachedShapes*>(&own.blocks[blocks_not_lent]));
}

/// After a character's tick: lends the end of its cache, or takes that back if it has grown short of room. Returns
/// what the camera may use in this tick, or null.
inline ShapeCache* lend_to_camera(ShapeCache& cache) {
    if (!takes_shortcuts) return nullptr;
    CachedShapes& own = ShapeBuffer::contents(cache);
    const bool was_lent = own.header.capacity == blocks_not_lent;
    const bool lends = own.header.tight_refills == 0 && (was_lent || own.header.block_count <= blocks_not_lent / 2);
    own.header.capacity = lends ? blocks_not_lent : CacheHeader::most_blocks;
    if (!lends) return nullptr;
    void* const end = &own.blocks[blocks_not_lent];
    if (!was_lent) (new (end) CacheHeader)->capacity = CacheHeader::most_blocks - blocks_not_lent - 1;
    // After an overflow the camera does better with the larger room that it has without a cache.
    std::uint8_t& tight_refills = std::launder(static_cast<CacheHeader*>(end))->tight_refills;
    if (tight_refills == 0) return static_cast<ShapeCache*>(end);
    --tight_refills;
    return nullptr;
}

} // namespace amble::detail
