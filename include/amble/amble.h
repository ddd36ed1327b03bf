// Amble's C API (C99). Make a world and a player; in each frame, update the player and draw its figure from its view.
//
// - Positions, vectors and lengths are in the game's axes and units (`AmbleSpace`), and angles are degrees.
// - A call that takes an `AmbleError` returns false, 0 or NULL when it fails, and then says why. The error may be NULL.
// - A struct that starts with `size` may grow in later releases. Fill one in as `{.size = sizeof it, ...}`: zero is
//   each field's default. One that is returned lives in the handle, until the next call that returns its kind.
// - Each `create` works in the `bytes` at `memory`, which must outlive it; or, if that is NULL, takes from `malloc`.
// - A handle is for one thread at a time, but characters on many threads may share a world that is not being changed.
#ifndef AMBLE_AMBLE_H
#define AMBLE_AMBLE_H

#include <amble/c/animation.h>
#include <amble/c/batches.h>
#include <amble/c/built_in_moves.h>
#include <amble/c/cameras.h>
#include <amble/c/characters.h>
#include <amble/c/crowds.h>
#include <amble/c/custom_worlds.h>
#include <amble/c/directors.h>
#include <amble/c/encoding.h>
#include <amble/c/forecasts.h>
#include <amble/c/input.h>
#include <amble/c/move_state.h>
#include <amble/c/moves.h>
#include <amble/c/paths.h>
#include <amble/c/players.h>
#include <amble/c/queries.h>
#include <amble/c/remotes.h>
#include <amble/c/root_motion.h>
#include <amble/c/settings.h>
#include <amble/c/shapes.h>
#include <amble/c/shots.h>
#include <amble/c/values.h>
#include <amble/c/views.h>
#include <amble/c/worlds.h>

#endif
