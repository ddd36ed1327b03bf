// The level's pickups.
#pragma once

#include <amble/amble.h>

#include <t3d/t3dmodel.h>

/// It stays where the level has it.
void stars_add(const T3DObject* object);
void stars_put_back(void);
/// Takes those that a character touches.
void stars_update(AmblePosition feet, float seconds);
void stars_draw(const T3DFrustum* frustum);

int stars_found(void);
int stars_in_all(void);
