// The build puts this before every source, and hides all that it does not declare.
#pragma once

// The standard headers that ours use keep their own visibility.
#include <cstddef>
#include <cstdint>
#include <limits>

// The API names these, but they are no part of it.
struct [[gnu::visibility("hidden")]] AmbleBatch;
struct [[gnu::visibility("hidden")]] AmbleCharacter;
struct [[gnu::visibility("hidden")]] AmbleWorld;
namespace amble::detail {
class [[gnu::visibility("hidden")]] Memory;
struct [[gnu::visibility("hidden")]] CorrectionSmoothing;
struct [[gnu::visibility("hidden")]] Filming;
struct [[gnu::visibility("hidden")]] MoveList;
struct [[gnu::visibility("hidden")]] ShapeBuffer;
struct [[gnu::visibility("hidden")]] SurfaceEffects;
struct [[gnu::visibility("hidden")]] StoredShape;
} // namespace amble::detail

#pragma GCC visibility push(default)
#include <amble/amble.h>
#include <amble/amble.hpp>
#include <amble/world_parts.hpp>
#pragma GCC visibility pop
