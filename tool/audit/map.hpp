// The ground that was reached, as tiles, and the level's own shapes, few enough for a page to draw.
#pragma once

#include "audit/objects.hpp"
#include "audit/place_graph.hpp"

namespace amble::tool::auditor {

/// Sets the report's `tile_width` and `tiles`.
void lay_tiles(const Course& course, const PlaceGraph& graph, Report& report);

/// Sets its `shown` and `drawing`, and which tiles are `covered`. Shapes near a finding are never simplified.
void draw_level(const Course& course, const PlaceGraph& graph, const Objects& objects, Report& report);

} // namespace amble::tool::auditor
