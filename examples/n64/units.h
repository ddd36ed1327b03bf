// Amble works in metres here. Tiny3D's vertices are whole numbers, so it has smaller units, which the Makefile names
// too.
#pragma once

#include <amble/amble.h>

#include <t3d/t3d.h>

enum { UNITS_A_METRE = 64, FOX_UNITS_A_METRE = 256 };

static inline T3DVec3 in_units(AmblePosition p) {
    return (T3DVec3){{(float)p.x * UNITS_A_METRE, (float)p.y * UNITS_A_METRE, (float)p.z * UNITS_A_METRE}};
}
