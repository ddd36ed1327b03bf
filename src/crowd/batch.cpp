#include "batch.hpp"

#include <new>

namespace amble {

using namespace detail;

void BatchCache::clear() {
    constexpr std::size_t capacity = (sizeof storage_ - offsetof(CachedShapes, blocks)) / sizeof(ShapeBlock);
    static_assert(capacity > 0 && capacity <= CachedShapes::capacity && alignof(BatchCache) >= alignof(ShapeCache));
    (new (storage_) CacheHeader)->capacity = capacity;
}

void tick_batch(const Batch& batch, std::size_t begin, std::size_t end, const TickContext& context) {
    TickContext own = context;
    for (std::size_t i = begin; i < end; ++i) {
        if (i + 1 < end) prefetch_state(batch.states[i + 1]);
        if (i + 1 < end && batch.caches != nullptr) prefetch_blocks(batch.caches[i + 1]);
        if (i + 2 < end && batch.caches != nullptr) prefetch_header(batch.caches[i + 2]);
        own.cache = batch.caches != nullptr ? &as_shape_cache(batch.caches[i]) : nullptr;
        if (batch.ids != nullptr) own.filter.self = batch.ids[i];
        steer_character(batch.states[i], batch.commands[i], own);
        if (batch.events != nullptr) {
            new (&batch.events[i]) Events(move_character(batch.states[i], own)); // in place: most of it is never set
        } else {
            move_character(batch.states[i], own);
        }
    }
}

} // namespace amble
