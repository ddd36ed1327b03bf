#include "pruning.hpp"

#ifdef AMBLE_PRUNES

// The loops over children and triangles have no branches, so compilers turn them into SIMD.

namespace amble::detail {
namespace {

using Node = TriangleTree::Node;
using Leaf = TriangleTree::Leaf;
constexpr int child_count = TriangleTree::fan_out, triangle_count = TriangleTree::leaf_size;

AMBLE_INLINE Vec3 each_times(const Vec3& a, const Vec3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

/// From the mesh's own numbers to metres from the probe's base, where the mesh and the space are both plain.
struct Shift {
    Vec3 anchor; // the base, as near as the mesh's floats can give it

    AMBLE_INLINE Vec3 of(const Vec3& point) const { return point - anchor; }
    AMBLE_INLINE Box of(const Box& box) const { return {of(box.min), of(box.max)}; }
};

/// The same for any.
struct Affine {
    Vec3 anchor;  // a place of the mesh that is near the probe, so that what is measured from it keeps its precision
    Vec3 offset;  // where that is
    Vec3 x, y, z; // the mesh's axes

    Affine(const Placement& placement, const ShapeBuffer& buffer) {
        const auto axis = [&](int i, float scale) {
            const auto& rows = placement.transform.rows;
            return buffer.basis.from_game((Position{rows[0][i], rows[1][i], rows[2][i]} - Position{}) * scale);
        };
        anchor = placement.to_local(buffer.origin) - Position{};
        offset = buffer.basis.from_game(placement.to_world(anchor) - buffer.origin) - buffer.search->probe.base;
        x = axis(0, placement.scale.x);
        y = axis(1, placement.scale.y);
        z = axis(2, placement.scale.z);
    }

    AMBLE_INLINE Vec3 of(const Vec3& point) const {
        const Vec3 from = point - anchor;
        return x * from.x + y * from.y + z * from.z + offset;
    }
    AMBLE_INLINE Box of(const Box& box) const {
        const Vec3 size = box.max - box.min, corner = of(box.min), a = x * size.x, b = y * size.y, c = z * size.z;
        const Vec3 sum = a + b + c, span = magnitudes(a) + magnitudes(b) + magnitudes(c);
        return {corner + (sum - span) * 0.5f, corner + (sum + span) * 0.5f};
    }
};

/// A probe on its move, made fatter by all that the kernel may be out by.
struct SweptCapsule {
    Vec3 move;
    Vec3 per_move; // its dot product with an offset is a time
    float length, radius;

    /// From the nearest point of the probe's axis, at its start.
    AMBLE_INLINE Vec3 toward(const Box& box) const {
        const Vec3 low = raised(box.min, -length);
        return min(max(Vec3{}, low), box.max);
    }
    AMBLE_INLINE Vec3 toward(const Vec3& point) const {
        return {point.x, min(max(0.0f, point.y - length), point.y), point.z};
    }
    /// How far it has moved when it comes nearest to a point, roughly.
    AMBLE_INLINE Vec3 moved_toward(const Vec3& point, float until) const {
        return move * min(max(dot(toward(point), per_move), 0.0f), until);
    }
    /// Whether a shape that begins at `nearest` along `way` is out of reach until that time. Any `way` gives a proof,
    /// and a good guess gives it more often.
    AMBLE_INLINE bool misses(const Vec3& way, float nearest, float until) const {
        const float apart = nearest - positive_part(way.y * length) - positive_part(dot(way, move) * until);
        return apart * std::fabs(apart) > radius * radius * dot(way, way);
    }
    AMBLE_INLINE static float positive_part(float value) { return (value + std::fabs(value)) * 0.5f; }

    /// Boxes with a lower `order` are searched first.
    AMBLE_INLINE bool misses(const Box& box, float until, float& order) const {
        const Vec3 moved = moved_toward((box.min + box.max) * 0.5f, until);
        const Vec3 way = toward({box.min - moved, box.max - moved});
        const Vec3 nearest = min(each_times(way, box.min), each_times(way, box.max));
        order = length_squared(toward(box));
        return misses(way, nearest.x + nearest.y + nearest.z, until);
    }
    AMBLE_INLINE bool misses(const Vec3& a, const Vec3& b, const Vec3& c, float until) const {
        const Vec3 middle = (a + b + c) * (1.0f / 3), from = middle - moved_toward(middle, until);
        const Vec3 way = toward(from);
        return misses(way, min(min(dot(way, a), dot(way, b)), dot(way, c)), until);
    }
};

AMBLE_INLINE int last_in(const float (&order)[child_count], unsigned children) {
    int last = lowest_bit(children);
    while ((children &= children - 1) != 0)
        last = order[lowest_bit(children)] > order[last] ? lowest_bit(children) : last;
    return last;
}

/// A node, or at level -1 a leaf.
struct Branch {
    std::uint32_t index;
    std::int16_t level;
    bool is_sheer;
};

/// Branches that are yet to be searched.
class Waiting {
public:
    bool empty() const { return begin_ == end_; }
    /// If so, only the newest may be taken. A descent from there needs no more room than is left.
    bool is_crowded() const { return end_ - begin_ >= capacity - (TriangleTree::max_levels + 1) * child_count; }
    void add(const Branch& branch) { ring_[end_++ % capacity] = branch; }
    Branch take_oldest() { return ring_[begin_++ % capacity]; }
    Branch take_newest() { return ring_[--end_ % capacity]; }

private:
    static constexpr unsigned capacity = 128;
    Branch ring_[capacity];
    unsigned begin_ = 0, end_ = 0;
};

/// Descends a tree, nearest child first, and shortens the probe's way as the search finds hits.
template <class Frame>
struct Descender {
    const PlacedMesh& mesh;
    ShapeBuffer& buffer;
    Frame frame;
    SweptCapsule swept;
    Box box;          // the search's, in the mesh's own numbers
    bool stops_early; // what lies beyond the best hit is left out; if not, what is out of reach,
    int axis;         // unless it has a face that is sheer to this axis, or -1

    AMBLE_INLINE unsigned children_reached(const Node& node, float best, unsigned sheer,
                                           float (&order)[child_count]) const {
        unsigned reached = 0;
        AMBLE_KEEP_LOOP
        for (int i = 0; i < child_count; ++i) {
            const Box whole = node.child(i);
            const Box within{min(max(whole.min, box.min), box.max), max(min(whole.max, box.max), box.min)};
            const float until = max(best, static_cast<float>(static_cast<int>(min(sheer & lane_bit[i], 1U))));
            reached |= bit_if(!swept.misses(frame.of(within), until, order[i]), i);
        }
        return reached;
    }

    AMBLE_INLINE unsigned triangles_reached(const Leaf& leaf, float until) const {
        unsigned reached = 0;
        AMBLE_KEEP_LOOP
        for (int i = 0; i < triangle_count; ++i) {
            const Triangle t = leaf.triangle(i);
            reached |= bit_if(!swept.misses(frame.of(t.a), frame.of(t.b), frame.of(t.c), until), i);
        }
        return reached;
    }

    AMBLE_INLINE float best_time() const { return stops_early ? clamp(buffer.search->hit.rank, 0.0f, 1.0f) : 1; }

    AMBLE_INLINE void search_leaf(std::uint32_t index, bool is_sheer) const {
        constexpr unsigned full = (1U << triangle_count) - 1;
        const Leaf& leaf = mesh.tree.leaf(index);
        unsigned reached = mesh.tree.triangles_of(index); // unused places are so far out that squares would overflow
        if (is_sheer && !stops_early) {
            reached = leaf.triangles_in(simd::splat_box(box));
        } else if (reached == full) {
            reached = triangles_reached(leaf, is_sheer ? 1 : best_time());
        }
        if (reached == 0) return;
        add_triangles(mesh, leaf, reached, buffer);
        if (stops_early && (!buffer.search->hit.found || buffer.count >= ShapeBlock::lanes)) buffer.drain();
    }

    /// Where a node's children lie is known without reading it, so they are fetched together with it.
    AMBLE_INLINE void prefetch_under(std::uint32_t index, int level) const {
        constexpr int highest_cold_level = 3; // nodes above are few enough to stay in the CPU's cache
        if (level > 0 && level <= highest_cold_level)
            prefetch<Node, child_count * sizeof(Node)>(&mesh.tree.node(index * child_count, level - 1));
    }

    AMBLE_INLINE void search_node(std::uint32_t index, int level, Waiting& waiting) const {
        const TriangleTree& tree = mesh.tree;
        const simd::Boxes boxes = simd::splat_box(box);
        unsigned children = tree.node(index, level).children_in(boxes);
        // High in the tree the box is mostly within one child, and nothing is gained by measuring.
        while (level > 0 && children != 0 && (children & (children - 1)) == 0) {
            index = index * child_count + static_cast<std::uint32_t>(lowest_bit(children));
            prefetch_under(index, level - 1);
            children = tree.node(index, --level).children_in(boxes);
        }
        if (children == 0) return;
        const unsigned sheer = axis < 0 ? 0 : tree.node(index, level).sheer_children(axis);
        float order[child_count];
        children &= children_reached(tree.node(index, level), best_time(), sheer, order) | (stops_early ? 0 : sheer);
        if (children == 0) return;
        while (children != 0) {
            const int next = stops_early ? last_in(order, children) : lowest_bit(children);
            const std::uint32_t child = index * child_count + static_cast<std::uint32_t>(next);
            children &= ~lane_bit[next];
            if (level == 0) prefetch(&tree.leaf(child));
            if (level > 0) prefetch(&tree.node(child, level - 1));
            prefetch_under(child, level - 1);
            waiting.add({child, static_cast<std::int16_t>(level - 1), (sheer & lane_bit[next]) != 0});
        }
    }

    AMBLE_INLINE void run() const {
        Waiting waiting;
        if (!mesh.tree.empty()) waiting.add({0, static_cast<std::int16_t>(mesh.tree.top_level()), false});
        while (!waiting.empty()) {
            // Where the order gains nothing, a level at a time lets its parts arrive from memory together.
            const bool goes_deep = stops_early || waiting.is_crowded();
            const Branch branch = goes_deep ? waiting.take_newest() : waiting.take_oldest();
            if (branch.level >= 0) search_node(branch.index, branch.level, waiting);
            if (branch.level < 0) search_leaf(branch.index, branch.is_sheer);
        }
    }
};

#ifdef AMBLE_HAS_AVX2
template <class Frame>
[[gnu::target("avx2")]] void run_with_avx2(const Descender<Frame> descender) {
    descender.run();
}
#endif

template <class Frame>
void run_descent(const Descender<Frame> descender) {
#ifdef AMBLE_HAS_AVX2
    if (&descender.buffer.kernel == &avx2_kernel) return run_with_avx2(descender);
#endif
    descender.run();
}

/// The axis of the mesh that a move runs along, or -1.
int axis_along(const Vec3& move, const Placement& placement, const Basis& basis) {
    // With these, a face that is not marked sheer is well clear of running along the move.
    constexpr float most_aside = 0.01f, most_stretch = 2;
    const Vec3 scale = magnitudes(placement.scale), way = basis.direction_to_game(move);
    if (largest_of(scale) > most_stretch * least_of(scale)) return -1;
    const auto& rows = placement.transform.rows;
    for (int i = 0; i < 3; ++i) {
        const float along = dot(way, Position{rows[0][i], rows[1][i], rows[2][i]} - Position{});
        if (square(along) > (1 - square(most_aside)) * length_squared(way)) return i;
    }
    return -1;
}

/// The frame rounds as numbers of size `coarseness` do.
template <class Frame>
void descend_in(const Frame& frame, float coarseness, const PlacedMesh& mesh, ShapeBuffer& buffer) {
    constexpr float shortest = 1e-12f;
    const Search& search = *buffer.search;
    const Box whole = frame.of(mesh.bounds), turned = buffer.basis.to_game(search.box);
    const float rounding =
        rounding_per_metre * (largest_of(max(-whole.min, whole.max)) + largest_of(magnitudes(search.probe.base))) +
        FLT_EPSILON * coarseness;
    const Bounds bounds{buffer.origin + turned.min, buffer.origin + turned.max};
    const Box box = in_floats(mesh.placement.is_identity ? bounds : mesh.placement.local_bounds(bounds));
    const Vec3& move = search.move;

    // A face that the probe starts on outranks all others, however late in the move it is reached. Such a face runs
    // along the move, so what is beyond the best hit may be left out only where it is known to hold none.
    const bool is_patch = search.need == Need::patch;
    const int axis =
        search.need == Need::overlaps ? -1 : axis_along(is_patch ? upward : move, mesh.placement, buffer.basis);
    if (is_patch && axis < 0) buffer.drain(); // its sheer faces are not known, so it must not be kept
    const bool stops_early = axis >= 0 && !is_patch;
    const float slack = rounding + sweep_rounding + (stops_early ? graze_depth : arrival_gap);
    const float radius = max(search.probe.radius + (search.need == Need::overlaps ? search.hit.rank : 0), 0.0f);
    const SweptCapsule capsule{move, move / max(length_squared(move), shortest), search.probe.length, radius + slack};
    run_descent<Frame>({mesh, buffer, frame, capsule, box, stops_early, axis});
}

} // namespace

void add_pruned(const PlacedMesh& mesh, ShapeBuffer& buffer) {
    const Search& search = *buffer.search;
    buffer.was_pruned = true;
    if (search.need == Need::nothing) return;
    const bool is_kept = search.need == Need::patch;
    if (buffer.count > 0 && !is_kept) buffer.drain();
    if (search.need == Need::first_on_ray) {
        add_along_ray(mesh, buffer);
    } else if (mesh.placement.is_identity && buffer.basis.is_plain()) {
        const Vec3& origin = buffer.float_origin;
        descend_in(Shift{origin + search.probe.base}, largest_of(magnitudes(origin)), mesh, buffer);
    } else {
        descend_in(Affine(mesh.placement, buffer), 0, mesh, buffer);
    }
    if (buffer.count > 0 && !is_kept) buffer.drain();
}

} // namespace amble::detail

#endif
