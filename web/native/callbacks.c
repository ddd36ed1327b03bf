// Lets the library call a game's JavaScript: only C can take the address of an imported function.
#include <amble/amble.h>

#define IMPORTED(name) __attribute__((import_module("amble"), import_name(name)))

IMPORTED("steer") bool imported_steer(AmbleMoveTick* tick);
IMPORTED("update") void imported_update(AmbleMoveTick* tick);
IMPORTED("compose") void imported_compose(AmbleShotTick* tick);
IMPORTED("isReady") bool imported_is_ready(AmbleShotTick* tick);

void amble_web_bind_move(AmbleMove* move, bool steers, bool updates) {
    if (steers) move->steer = imported_steer;
    if (updates) move->update = imported_update;
}

void amble_web_bind_shot(AmbleShot* shot, bool composes, bool has_condition) {
    if (composes) shot->compose = imported_compose;
    if (has_condition) shot->is_ready = imported_is_ready;
}
