// Loads from the ROM. What is missing stops the game, on a screen that names it.
#pragma once

#include <t3d/t3dmodel.h>

/// Returns `path`.
const char* required(const char* path);
T3DObject* required_object(const T3DModel* model, const char* name);

/// Records an object's triangles once, so that drawing it costs the CPU one call.
rspq_block_t* record(const T3DObject* object);
