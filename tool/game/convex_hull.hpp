#pragma once

#include "assets/pose.hpp"

namespace amble::tool {

/// Replaces the triangles, which are `copies` of one mesh, with the convex hull of each copy. A flat one is kept.
void wrap_in_hulls(WorldTriangles& triangles, std::size_t copies);

} // namespace amble::tool
