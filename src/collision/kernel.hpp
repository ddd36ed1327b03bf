// The one piece of collision geometry: the distance from an upright capsule to rounded triangles, many at a time.
// A sphere or a capsule in the world is a rounded triangle with equal corners, and a ball is a capsule of no length.
#pragma once

#include "../math/vector.hpp"

#include <amble/world.hpp>

namespace amble::detail {

/// Metres by which a sweep may graze an edge without hitting it. This is what lets a capsule glide over seams.
constexpr float graze_depth = 0.001f;
/// Metres inside a shape that count as overlapping it: deeper than any graze.
constexpr float overlap_depth = 2 * graze_depth;
/// Metres short of a face at which a sweep may count as having reached it.
constexpr float arrival_gap = graze_depth / 4;
/// Metres that cover a sweep's head starts, and its rounding near the origin.
constexpr float sweep_rounding = 1e-4f;
/// The least radius of a probe. A thinner one could graze its way between two triangles.
constexpr float thinnest_probe = 5 * graze_depth;

/// Eight shapes, a lane each. Unused lanes are far away.
struct ShapeBlock {
    static constexpr int lanes = 8;
    float low[3][lanes], high[3][lanes]; // the box around each, by axis
    float face[3][lanes];                // the normal by the winding; zero for a shape with no face to speak of
    float offset[lanes];                 // of the face's plane from the origin
    float radius[lanes];
    float corners[3][3][lanes]; // corner, axis, lane
    std::uint32_t material[lanes];
    BodyId body[lanes];
};

inline Vec3 lane_of(const float (&axes)[3][ShapeBlock::lanes], int lane) {
    return {axes[0][lane], axes[1][lane], axes[2][lane]};
}

inline void set_lane(float (&axes)[3][ShapeBlock::lanes], int lane, const Vec3& point) {
    axes[0][lane] = point.x;
    axes[1][lane] = point.y;
    axes[2][lane] = point.z;
}

/// An upright capsule.
struct Probe {
    Vec3 base;    // the centre of its lower end
    float length; // from there up to the centre of its upper end
    float radius;
};

/// Where a probe meets a shape.
struct Hit {
    bool found = false;
    bool moving = false; // it is one of the world's moving shapes
    float time = 1;      // of a sweep: the share of the move that is free
    float gap = 0;       // of an overlap: metres, negative inside
    Vec3 normal;         // from the shape toward the probe
    Vec3 point;          // on the shape
    Vec3 face;           // the shape's own normal, by its winding
    Surface surface;
    float rank = 1; // among the candidates for one answer; lower is better
};

/// Which of the shapes in its box a search has to be shown.
enum class Need : std::uint8_t {
    every_shape,
    first_hit,    ///< Those that a sweep starts in, may hit first, or rests on if it hits none.
    overlaps,     ///< Those that the probe is in.
    first_on_ray, ///< Those that a ray may cross first.
    patch,        ///< Those that a sweep touches, and all that have a sheer face: see patch.hpp.
    nothing
};

/// A question for the kernel, and its best answer so far. The answer does not depend on the order of the shapes.
struct Search {
    /// `answer` is replaced only by a shape that ranks no worse than it does.
    Search(const Probe& what, const Vec3& way, Hit& answer) : probe(what), move(way), hit(answer) {
        const float reach = probe.radius + overlap_depth; // the slack covers rounding on the way to the game's space
        const Vec3 end = probe.base + move, margin{reach, reach, reach};
        box = {min(probe.base, end) - margin, raised(max(probe.base, end), probe.length) + margin};
    }

    const Probe& probe;
    Vec3 move;
    Box box; // around all that the probe sweeps

    bool minds_overlap = false; // whether `overlapping` is wanted
    bool in_moving = false;     // whether the shapes now on offer are moving ones
    bool overlapping = false;   // whether a sweep starts inside something
#ifdef AMBLE_PRUNES
    Need need = Need::every_shape;
    float piece_begin = 0, piece_end = 1; // the times of a ray that `box` is around
    void set_need(Need shapes) { need = shapes; }
#else
    void set_need(Need /*shapes*/) {}
#endif
    Hit& hit;

    /// If set, a sweep also looks for the flattest face that the probe would rest on at the end of its move. A walk
    /// that stays on one face needs no second sweep to find the ground. It means nothing after a hit.
    Hit* rest = nullptr;
};

/// Chooses between two hits of equal rank by their values, never by which came first.
bool wins_tie(const Hit& hit, const Hit& rival);

using Scan = void (*)(const ShapeBlock* blocks, int count, Search& search);

/// The same arithmetic, in the same order, on one instruction set.
struct Kernel {
    const char* name;
    void (*prepare)(ShapeBlock* blocks, int shapes);
    Scan sweep;   // the first shape in the way of `move`
    Scan deepest; // the shape with the least gap, which is its rank
};

extern const Kernel scalar_kernel;
#ifdef AMBLE_HAS_SSE2
extern const Kernel sse2_kernel;
#endif
#ifdef AMBLE_HAS_AVX2
extern const Kernel avx2_kernel;
#endif
#ifdef AMBLE_HAS_NEON
extern const Kernel neon_kernel;
#endif

/// The widest that this CPU runs.
const Kernel& best_kernel();

} // namespace amble::detail
