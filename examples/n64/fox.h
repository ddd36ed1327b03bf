// The skinned model, posed by Amble's gait and moves.
#pragma once

#include "player.h"

void fox_load(void);
void fox_animate(const Player* player, float seconds);
void fox_draw(const Player* player);
