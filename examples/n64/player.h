// All that Amble does in this game: the collision world, the pad, the character and the camera.
#pragma once

#include <amble/amble.h>

#include <libdragon.h>

typedef struct Player {
    AmbleWorld* world;
    AmblePlayer* own;
    AmblePosition start;
    int profile;

    // As of this frame.
    const AmbleFigure* figure;
    const AmbleCharacterState* state;
    const AmbleView* view;
} Player;

/// Loads the baked world, and stands over its origin. There can be only one.
Player player_start(void);
void player_update(Player* player, joypad_inputs_t pad, float seconds);
void player_restart(Player* player);

void player_next_profile(Player* player);
const char* player_profile_name(const Player* player);

/// Finds the ground under the feet, for a shadow.
bool player_find_floor(const Player* player, AmblePosition* point, AmbleVec3* normal);

/// Over the ground, in metres a second.
float player_speed(const AmbleCharacterState* state);
