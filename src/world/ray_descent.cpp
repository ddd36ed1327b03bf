// A ray descends a mesh's tree nearest child first, in the mesh's own floats. It is made fatter by all that they may be
// out by, and the few triangles that it then meets go on to the exact test.
#include "pruning.hpp"

#ifdef AMBLE_PRUNES

#include <utility>

namespace amble::detail {
namespace {

using simd::Lanes;
using Tree = TriangleTree;

/// A ray in a mesh's own numbers.
struct FatRay {
    float from[3], way[3];
    float radius;

    AMBLE_INLINE FatRay(const PlacedMesh& mesh, const ShapeBuffer& buffer) {
        const Placement& placement = mesh.placement;
        const Vec3& base = buffer.search->probe.base;
        Position start = buffer.origin + buffer.basis.to_game(base);
        Vec3 move = buffer.basis.to_game(buffer.search->move);
        float per_metre = buffer.basis.units_per_metre(), stretch = 1;
        if (!placement.is_identity) {
            const Position end = placement.to_local(start + move);
            start = placement.to_local(start);
            move = end - start;
            const Vec3 scale = magnitudes(placement.scale);
            per_metre /= least_of(scale);
            stretch = largest_of(scale) / least_of(scale);
        }
        const Vec3 place = start - Position{};
        const float extent = largest_of(max(place - mesh.bounds.min, mesh.bounds.max - place));
        radius = rounding_per_metre * (extent * stretch + largest_of(magnitudes(place))) +
                 (sweep_rounding + rounding_per_metre * largest_of(magnitudes(base))) * per_metre;
        std::memcpy(from, &place, sizeof from);
        std::memcpy(way, &move, sizeof way);
    }
};

/// The slab test. Its times are the ray's, multiplied by `scale` so that not even an unused box overflows.
struct Slabs {
    Lanes near_from[3], far_from[3], per_way[3];
    float (Tree::Node::*near_side[3])[3][Tree::fan_out], (Tree::Node::*far_side[3])[3][Tree::fan_out];
    float scale;

    AMBLE_INLINE explicit Slabs(const FatRay& ray, float longest) {
        constexpr float least_share = 1e-9f; // of the longest part of the way: less is far within rounding
        float sizes[3];
        AMBLE_UNROLL
        for (int i = 0; i < 3; ++i) sizes[i] = max(std::fabs(ray.way[i]), longest * least_share);
        scale = min(min(sizes[0], sizes[1]), sizes[2]);
        AMBLE_UNROLL
        for (int i = 0; i < 3; ++i) {
            near_side[i] = std::signbit(ray.way[i]) ? &Tree::Node::high : &Tree::Node::low;
            far_side[i] = std::signbit(ray.way[i]) ? &Tree::Node::low : &Tree::Node::high;
            near_from[i] = Lanes(ray.from[i] + std::copysign(ray.radius, ray.way[i]));
            far_from[i] = Lanes(ray.from[i] - std::copysign(ray.radius, ray.way[i]));
            per_way[i] = Lanes(std::copysign(scale / sizes[i], ray.way[i]));
        }
    }

    /// A bit for each child that the ray is in between two times, and when it enters each.
    AMBLE_INLINE unsigned children_met(const Tree::Node& node, float begin, float end,
                                       float (&entered)[Tree::fan_out]) const {
        unsigned met = 0;
        for (int first = 0; first < int{Tree::fan_out}; first += simd::width) {
            Lanes enters(begin), leaves(end);
            AMBLE_UNROLL
            for (int i = 0; i < 3; ++i) {
                const Lanes front = simd::load(&(node.*near_side[i])[i][first]),
                            back = simd::load(&(node.*far_side[i])[i][first]);
                enters = max(enters, (front - near_from[i]) * per_way[i]);
                leaves = min(leaves, (back - far_from[i]) * per_way[i]);
            }
            store(&entered[first], enters);
            met |= bits(enters <= leaves) << first;
        }
        return met;
    }
};

/// The mesh as it is seen along the ray, which is then the origin of a plane.
struct Shear {
    int along, u, v; // axes; the first is the ray's longest
    float u_slope, v_slope, u_from, v_from;

    AMBLE_INLINE Shear(const FatRay& ray, int longest)
        : along(longest), u(along == 0 ? 1 : 0), v(along == 2 ? 1 : 2), u_slope(ray.way[u] / ray.way[along]),
          v_slope(ray.way[v] / ray.way[along]), u_from(ray.from[u] - u_slope * ray.from[along]),
          v_from(ray.from[v] - v_slope * ray.from[along]) {}

    /// A bit for each triangle of a full leaf that may hold the origin, and is not wholly behind the ray or beyond the
    /// time `until`. Compilers turn this loop into SIMD.
    AMBLE_INLINE unsigned triangles_met(const Tree::Leaf& leaf, const FatRay& ray, float until) const {
        const float half = ray.way[along] * until / 2, middle = ray.from[along] + half;
        const float reach = std::fabs(half) * (1 + rounding_per_metre) + ray.radius;
        constexpr float roundings = 4; // of the radius, in an area, for each unit of its corners' coordinates
        unsigned met = 0;
        AMBLE_KEEP_LOOP
        for (int i = 0; i < int{Tree::leaf_size}; ++i) {
            const auto seen = [&](int k) {
                const auto& corner = leaf.corners[k];
                return Vec3{corner[u][i] - u_slope * corner[along][i] - u_from,
                            corner[v][i] - v_slope * corner[along][i] - v_from, corner[along][i] - middle};
            };
            const Vec3 a = seen(0), b = seen(1), c = seen(2), size = magnitudes(a) + magnitudes(b) + magnitudes(c);
            const Vec3 areas{cross(a, b).z, cross(b, c).z, cross(c, a).z};
            const float aside = min(largest_of(areas), -least_of(areas)) - roundings * ray.radius * (size.x + size.y),
                        apart = max(least_of({a.z, b.z, c.z}), -largest_of({a.z, b.z, c.z})) - reach;
            met |= bit_if(max(aside, apart) <= 0, i);
        }
        return met;
    }
};

/// A node, or at level -1 a leaf.
struct RayBranch {
    std::uint32_t index;
    int level;
    float entered;
};

AMBLE_INLINE void descend_along_ray(const PlacedMesh& mesh, ShapeBuffer& buffer) {
    constexpr float shortest = 1e-20f; // in the mesh's numbers
    constexpr unsigned full = (1U << Tree::leaf_size) - 1;
    const Tree& tree = mesh.tree;
    const Search& search = *buffer.search;
    FatRay ray(mesh, buffer);
    const auto size = [&](int axis) { return std::fabs(ray.way[axis]); };
    const int level_axis = size(0) > size(2) ? 0 : 2, longest = size(1) > size(level_axis) ? 1 : level_axis;
    if (size(longest) < shortest) ray.way[longest] = shortest;
    const Slabs slabs(ray, size(longest));
    const Shear shear(ray, longest);
    const auto last_time = [&] { return min(search.hit.rank, search.piece_end) * slabs.scale; };

    const float begin = search.piece_begin * slabs.scale;
    float end = last_time();
    RayBranch waiting[Tree::max_levels * Tree::fan_out], *top = waiting; // the nearest is on top
    for (RayBranch next{0, tree.top_level(), begin};;) {
        if (next.level >= 0) {
            float entered[Tree::fan_out];
            unsigned met = slabs.children_met(tree.node(next.index, next.level), begin, end, entered);
            const std::uint32_t first = next.index * Tree::fan_out;
            const int level = next.level - 1;
            const auto lowest_child = [&](unsigned children) {
                const int i = lowest_bit(children);
                return RayBranch{first + static_cast<std::uint32_t>(i), level, entered[i]};
            };
            if (met != 0) {
                next = lowest_child(met);
                for (const RayBranch* const siblings = top; (met &= met - 1) != 0;) {
                    RayBranch other = lowest_child(met);
                    if (other.entered < next.entered) std::swap(other, next);
                    level < 0 ? prefetch(&tree.leaf(other.index)) : prefetch(&tree.node(other.index, level));
                    RayBranch* place = top++;
                    for (; place != siblings && place[-1].entered < other.entered; --place) *place = place[-1];
                    *place = other;
                }
                continue;
            }
        } else {
            const Tree::Leaf& leaf = tree.leaf(next.index);
            unsigned met = tree.triangles_of(next.index); // unused places are so far out that areas would overflow
            if (met == full) met = shear.triangles_met(leaf, ray, search.hit.rank);
            if (met != 0) {
                add_triangles(mesh, leaf, met, buffer);
                if (buffer.count > 0) buffer.drain();
                end = last_time();
            }
        }
        do {
            if (top == waiting) return;
            next = *--top;
        } while (next.entered > end);
    }
}

#ifdef AMBLE_HAS_AVX2
[[gnu::target("avx2")]] void descend_with_avx2(const PlacedMesh& mesh, ShapeBuffer& buffer) {
    descend_along_ray(mesh, buffer);
}
#endif

} // namespace

void add_along_ray(const PlacedMesh& mesh, ShapeBuffer& buffer) {
    if (mesh.tree.empty()) return;
#ifdef AMBLE_HAS_AVX2
    if (&buffer.kernel == &avx2_kernel) return descend_with_avx2(mesh, buffer);
#endif
    descend_along_ray(mesh, buffer);
}

} // namespace amble::detail

#endif
