// Many characters with the same settings, ticked in ranges that a game's own jobs can share out.
#ifndef AMBLE_C_BATCHES_H
#define AMBLE_C_BATCHES_H

#include <amble/c/characters.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A fixed number of characters, numbered from 0. Calls about different ones may run on different threads.
typedef struct AmbleBatch AmbleBatch;

/// Memory enough for a batch of `count`.
#define AMBLE_BATCH_BYTES(count) (4096 + 7680 * (size_t)(count))

/// Makes `count` characters at the origin, with the default settings. `world`, which may be a crowd, must outlive them.
AmbleBatch* amble_batch_create(const AmbleWorld* world, size_t count, void* memory, size_t bytes, AmbleError* error);
/// Takes NULL too. Its characters go with it.
void amble_batch_destroy(AmbleBatch* batch);
/// The settings that its characters share, which last as long as it does.
AmbleSettings* amble_batch_settings(AmbleBatch* batch);
/// One of them, for any call that takes a character. NULL if there are not so many.
AmbleCharacter* amble_batch_character(AmbleBatch* batch, size_t index);
/// What one is to do from its next tick on. The presses count in that tick alone. Returns false if there are not so
/// many.
bool amble_batch_set_command(AmbleBatch* batch, size_t index, const AmbleCommand* command);
/// Ticks those from `begin` up to but not including `end`, or to the last, with the same result as
/// `amble_character_tick` for each. Ranges that do not overlap may run on any threads, in any order.
void amble_batch_tick(AmbleBatch* batch, size_t begin, size_t end);
/// What happened to one in its last tick. NULL if there are not so many.
const AmbleEvents* amble_batch_events(AmbleBatch* batch, size_t index);

#ifdef __cplusplus
}
#endif

#endif
