// Where a mesh is too fine for a box to be a good question, its tree is descended by distance to the probe instead.
// Only triangles that cannot change a search's answer are left out, so the answer has the same bits.
#pragma once

#include "../collision/shape_buffer.hpp"
#include "stored_shape.hpp"
#include "triangle_tree.hpp"

namespace amble::detail {

inline Box in_floats(const Bounds& bounds) { return {bounds.min - Position{}, bounds.max - Position{}}; }

/// A placed mesh, and the surface that its triangles' materials are added to.
struct PlacedMesh {
    const TriangleTree& tree;
    const Box& bounds; // its own
    const Placement& placement;
    Surface surface; // with the body's material, or 0 if the mesh has its own
};

/// Gives the buffer each triangle of a leaf that has a bit in `chosen`.
AMBLE_ONCE void add_triangles(const PlacedMesh& mesh, const TriangleTree::Leaf& leaf, unsigned chosen,
                              ShapeBuffer& buffer) {
    const Placement& placement = mesh.placement;
#ifdef AMBLE_PRUNES
    if (placement.is_identity) return buffer.add_float_lanes(leaf.corners, leaf.materials, chosen, mesh.surface);
#endif
    for (; chosen != 0; chosen &= chosen - 1) {
        const Triangle t = leaf.triangle(lowest_bit(chosen));
        const Surface own{mesh.surface.body, mesh.surface.material | t.material};
        if (placement.is_identity) {
            buffer.add_float_triangle(t.a, t.b, t.c, own);
            continue;
        }
        const Position b = placement.to_world(t.b), c = placement.to_world(t.c);
        const bool mirrored = placement.mirrors();
        buffer.add_triangle(placement.to_world(t.a), mirrored ? c : b, mirrored ? b : c, own);
    }
}

#ifdef AMBLE_PRUNES

/// A few steps of arithmetic round by less than this, for each metre in their numbers.
constexpr float rounding_per_metre = 1e-6f;

AMBLE_INLINE Vec3 magnitudes(const Vec3& a) { return {std::fabs(a.x), std::fabs(a.y), std::fabs(a.z)}; }
AMBLE_INLINE float largest_of(const Vec3& a) { return max(max(a.x, a.y), a.z); }
AMBLE_INLINE float least_of(const Vec3& a) { return min(min(a.x, a.y), a.z); }

constexpr unsigned lane_bit[] = {1, 2, 4, 8, 16, 32, 64, 128};
/// Written so, a loop that collects these is vectorised.
AMBLE_INLINE unsigned bit_if(bool condition, int lane) { return lane_bit[lane] & (condition ? ~0U : 0U); }

/// Gives the buffer those triangles that may matter to its search, whose `need` must not be `every_shape`.
void add_pruned(const PlacedMesh& mesh, ShapeBuffer& buffer);
/// The part of that which serves `Need::first_on_ray`.
void add_along_ray(const PlacedMesh& mesh, ShapeBuffer& buffer);

#endif

} // namespace amble::detail
