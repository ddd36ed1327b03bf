// Draws the sky, the level and all that is in it, from Amble's view.
#pragma once

#include "player.h"

void scene_load(void);
/// The last frame must have been drawn, since this writes over its matrices.
void scene_draw(const Player* player, float seconds);
