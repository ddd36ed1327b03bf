// A bounding volume hierarchy over one mesh.
#pragma once

#include "../math/lanes.hpp"
#include "../support/memory.hpp"

#include <amble/shapes.hpp>

namespace amble::detail {

struct Triangle {
    Vec3 a, b, c;
    std::uint32_t material;
};

/// The triangles are ordered so that every run of 8, 32, 128 and so on is compact in space. The tree over those runs is
/// then complete, so it needs no pointers, and its size is known before it is built.
class alignas(std::max_align_t) TriangleTree {
public:
    static constexpr std::uint32_t leaf_size = 8, fan_out = 4, max_levels = 13;
    static constexpr std::size_t max_triangles = std::size_t{leaf_size} << (2 * max_levels);
    /// What the unused places of a node and of a leaf hold.
    static constexpr Box no_box{{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    static constexpr float beyond = FLT_MAX / 2;

    /// The boxes of four children, side by side.
    struct Node {
        float low[3][fan_out], high[3][fan_out];

        void set(std::uint32_t child, const Box& box);
        Box child(int i) const { return {{low[0][i], low[1][i], low[2][i]}, {high[0][i], high[1][i], high[2][i]}}; }
        Box bounds() const;
        /// A bit for each child that meets `box`.
        AMBLE_ONCE unsigned children_in(const simd::Boxes& box) const {
            unsigned found = 0;
            for (int first = 0; first < int{fan_out}; first += simd::width)
                found |= bits(boxes_meet(low, high, first, box)) << first;
            return found;
        }

        /// A bit for each child with a face that runs along an axis, within about 6 degrees. So that it takes no
        /// memory, this is the last bit of each `low`, which is lowered to suit.
        AMBLE_INLINE unsigned sheer_children(int axis) const {
            std::uint32_t bits[fan_out];
            std::memcpy(bits, low[axis], sizeof bits);
            return (bits[0] & 1) | (bits[1] & 1) << 1 | (bits[2] & 1) << 2 | (bits[3] & 1) << 3;
        }
        void set_sheer(std::uint32_t child, int axis, bool is_sheer);
    };

    /// Eight triangles, side by side. Unused places are out of the world.
    struct Leaf {
        float corners[3][3][leaf_size]; // corner, axis, triangle
        std::uint32_t materials[leaf_size];

        Triangle triangle(int i) const {
            const auto corner = [&](int k) { return Vec3{corners[k][0][i], corners[k][1][i], corners[k][2][i]}; };
            return {corner(0), corner(1), corner(2), materials[i]};
        }
        /// A bit for each triangle whose own box meets `box`.
        AMBLE_ONCE unsigned triangles_in(const simd::Boxes& box) const {
            unsigned found = 0;
            AMBLE_UNROLL
            for (int first = 0; first < int{leaf_size}; first += simd::width)
                found |= bits(triangles_meet(corners, first, box)) << first;
            return found;
        }
        /// A bit for each axis that a triangle runs along. `used` has a bit for each triangle.
        unsigned sheer_axes(unsigned used) const;
    };

    /// Checks and copies the mesh, into one allocation that starts with the tree. Null on failure.
    static TriangleTree* build(Memory& memory, const MeshData& mesh, Outcome& outcome);

    Box bounds() const { return count_ > 0 ? nodes_[level_start_[levels_ - 1]].bounds() : Box{}; }

    /// Calls `visit(leaf, chosen)` with a bit for each triangle whose box meets `box`, until that returns false.
    template <class Visit>
    AMBLE_ONCE void for_each_in(const Box& box, Visit visit) const {
        const simd::Boxes boxes = simd::splat_box(box);
        struct Branch {
            std::uint32_t first; // the number of its first child
            unsigned children;   // that are yet to be searched
        } above[max_levels], here{0, count_ > 0 ? 1U : 0U};
        for (int level = levels_;;) { // `here` has children of the level under this
            while (here.children == 0) {
                if (level == levels_) return;
                here = above[level++];
            }
            const std::uint32_t child = here.first + static_cast<std::uint32_t>(lowest_bit(here.children));
            here.children &= here.children - 1;
            if (level == 0) {
                const unsigned chosen = leaves_[child].triangles_in(boxes);
                if (chosen != 0 && !visit(leaves_[child], chosen)) return;
                continue;
            }
            above[--level] = here;
            here = {child * fan_out, node(child, level).children_in(boxes)};
            prefetch_under(here.first, level, here.children);
        }
    }

    // For a descent of one's own. The children of a node are numbered from `index * fan_out`, and at level 0 are
    // leaves.
    bool empty() const { return count_ == 0; }
    int top_level() const { return levels_ - 1; }
    const Node& node(std::uint32_t index, int level) const { return nodes_[level_start_[level] + index]; }
    const Leaf& leaf(std::uint32_t index) const { return leaves_[index]; }
    /// A bit for each place of a leaf that is used.
    unsigned triangles_of(std::uint32_t leaf) const { return (1U << min(count_ - leaf * leaf_size, leaf_size)) - 1; }

private:
    friend struct BakedTree; // files hold the nodes and leaves as they are, so a new layout needs a new version

    /// A large mesh is out of the CPU's cache. Where a child's own children lie is known without reading it, so they
    /// are fetched together with it, and not after.
    AMBLE_INLINE void prefetch_under([[maybe_unused]] std::uint32_t first, [[maybe_unused]] int level,
                                     [[maybe_unused]] unsigned children) const {
#ifndef __OPTIMIZE_SIZE__
        constexpr int warm_levels = 5; // the top ones, which are 32 KB
        if (levels_ - level < warm_levels) return;
        for (; children != 0; children &= children - 1) {
            const std::uint32_t child = first + static_cast<std::uint32_t>(lowest_bit(children));
            if (level == 0) prefetch(&leaves_[child]);
            if (level > 1) prefetch<Node, fan_out * sizeof(Node)>(&node(child * fan_out, level - 2));
        }
#endif
    }

    std::uint32_t plan_levels();
    void fit_boxes(const Triangle* triangles);
    void make_leaves(const Triangle* triangles);
    void mark_sheer();

    Leaf* leaves_ = nullptr;
    Node* nodes_ = nullptr; // level by level, from the one over the leaves up to the root
    std::uint32_t count_ = 0, level_start_[max_levels + 1] = {};
    int levels_ = 0;
};

/// Returns the number of nodes.
AMBLE_ONCE std::uint32_t TriangleTree::plan_levels() {
    std::uint32_t across = (count_ + leaf_size - 1) / leaf_size;
    do {
        across = (across + fan_out - 1) / fan_out;
        level_start_[levels_ + 1] = level_start_[levels_] + across;
        ++levels_;
    } while (across > 1);
    return level_start_[levels_];
}

} // namespace amble::detail
