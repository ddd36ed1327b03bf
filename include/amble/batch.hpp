// Many characters with the same settings, ticked in ranges that a game's own jobs can share out.
#pragma once

#include <amble/character.hpp>

#include <cstddef>

namespace amble {

/// A `ShapeCache` in two fifths of the memory, for one of a `Batch`. On a fine mesh it overflows sooner, which costs
/// time and changes no result.
class BatchCache {
public:
    BatchCache() { clear(); }

    /// Forgets everything. Needed only if another world takes the address and revision of the last.
    void clear();

private:
    alignas(64) unsigned char storage_[5312];
};

/// The game's own arrays, each with one item for each character.
struct Batch {
    CharacterState* states = nullptr;
    const Command* commands = nullptr;
    BatchCache* caches = nullptr; ///< Optional.
    const BodyId* ids = nullptr;  ///< Each one's `Filter::self`. Optional, except in a `Crowd`.
    Events* events = nullptr;     ///< Optional.
};

/// Ticks the characters from `begin` up to but not including `end`, with the same result as `tick_character` for each.
/// Ranges that do not overlap may run on any threads, in any order. They may share a context, whose cache is not used.
void tick_batch(const Batch& batch, std::size_t begin, std::size_t end, const TickContext& context);

} // namespace amble
