// The world around one place, ready to be swept against.
#pragma once

#include "patch.hpp"
#include "shape_buffer.hpp"

#include <new>

namespace amble::detail {

/// A tick's length, whatever the caller gave.
AMBLE_SHARED float tick_seconds(const TickContext& context) {
    return static_cast<float>(clamp(context.seconds, 0.0, 1.0));
}

/// How far a body went in the last tick, in units, by whichever its world tells.
AMBLE_SHARED Vec3 last_travel(const BodyState& body, float seconds) {
    return is_zero(body.last_move) ? body.velocity * seconds : body.last_move;
}

/// For `SweepOptions::left_out`.
constexpr BodyId every_moving_body = ~BodyId{0};

struct SweepOptions {
    Hit* rest = nullptr;            ///< See `Search`.
    bool* started_inside = nullptr; ///< If set, it is told whether the probe starts in something, at little cost.
    BodyId left_out = no_body;      ///< A moving body that is not solid to this sweep.
};

/// Says how far beyond a probe to gather, in metres and seconds. It affects speed alone.
struct Walker {
    Vec3 velocity;
    float radius = 0, step_height = 0, seconds = 0;
};

/// Asks the world only when a probe leaves the box that it last asked about. All that goes in and out is in the
/// library's space, around an origin that is near enough for floats to be exact to a micrometre.
class Nearby {
public:
    /// `tilt` turns the space's up into the probes'. With no `cache` it uses one of its own.
    Nearby(const World& world, const Position& centre, const Quat& tilt, ShapeCache* cache, Filter filter);
    Nearby(const Nearby&) = delete;
    Nearby& operator=(const Nearby&) = delete;

    const Basis& basis() const { return basis_; }
    const Position& origin() const { return origin_; }
    Vec3 from_game(const Position& position) const { return basis_.from_game(position - origin_); }
    Position to_game(const Vec3& local) const { return origin_ + basis_.to_game(local); }

    /// `sin_cos` of the steepest ground. It seldom changes, so the cache remembers that too.
    SinCos slope_of(float degrees) {
        if (cached_.slope_degrees != degrees) cached_.slope = sin_cos(cached_.slope_degrees = degrees);
        return cached_.slope;
    }

    // A character sets these before its first sweep.
    const CharacterState* character = nullptr; ///< See `ShapeQuery`.
    const OneWayGate* gate = nullptr;
    Walker walker;

    const Box* margin = nullptr;             ///< Gathered around the probe of one who is no walker, in metres.
    const ShapeAdjuster* adjuster = nullptr; ///< For moving shapes.
    Company company;

    /// For one that was given no cache, before its first sweep: uses the shapes of this one while they serve, and never
    /// changes it.
    void borrow(const CachedShapes& shapes);

    /// Makes the next sweep ask for moving shapes again.
    void forget_moving_shapes() {
        has_moving_ = false;
        covered_ = {};
    }

    /// The first shape in the way. A probe may always move out of what it overlaps, and never further in.
    AMBLE_INLINE Hit sweep(const Probe& probe, const Vec3& move, const SweepOptions& options = {}) {
        Hit hit;
        Search search(probe, move, hit);
        search.set_need(Need::first_hit);
        search.rest = options.rest;
        search.minds_overlap = options.started_inside != nullptr;
        run(kernel_.sweep, search, options.left_out);
        if (options.started_inside != nullptr) *options.started_inside = search.overlapping;
        return hit;
    }
    /// The same for a long move, whose box would hold whole rooms. It goes in pieces of at most `piece_length` metres.
    Hit sweep_far(const Probe& probe, const Vec3& move, SweepOptions options = {}, float piece_length = 1.5f);
    /// The shape that the probe is deepest in, if it is in any by `depth` metres.
    Hit deepest(const Probe& probe, float depth, BodyId left_out = no_body) {
        Hit hit;
        hit.rank = -depth;
        Search search(probe, {}, hit);
        search.set_need(Need::overlaps);
        run(kernel_.deepest, search, left_out);
        return hit;
    }

    /// Runs `scan` on all shapes that may touch the search's box.
    void run(Scan scan, Search& search, BodyId left_out = no_body) {
        if (moving_blocks_ > 0 || !contains(covered_, search.box)) return gather_and_run(scan, search, left_out);
        if (cached_.block_count > 0) scan(fixed_, cached_.block_count, search);
    }

    /// Only asks the world about all that a probe would sweep.
    void gather(const Probe& probe, const Vec3& move);

    /// Null unless a volume may touch some place that the world has been asked about.
    VolumeTracker volume_tracker() const { return volume_tracker_; }

private:
    static constexpr int own_capacity = CachedShapes::capacity + 2; // blocks: moving shapes always have some

    bool is_cache_current();
    void take_up_cache();
    Box margin_for_this_tick() const;
    Box margin_for_coming_ticks() const;
    void gather_and_run(Scan scan, Search& search, BodyId left_out);
    void refill_fixed(Scan scan, Search& search);
    void stream_fixed(Scan scan, Search& search);
    bool search_patch(Scan scan, Search& search);
    void gather_patch(Scan scan, Search& stride);
    void refill_moving(Scan scan, Search& search);
    ShapeQuery query_for(const Box& box) const;
    /// Moving shapes last one tick, so they stay on the stack, which is in the CPU's cache however many characters
    /// there are. They go after any fixed shapes that are kept there.
    CacheHeader& start_own_header() { return *new (&own_header_) CacheHeader; }
    ShapeBlock* moving_room() { return own_blocks_ + own_blocks_used(); }
    int own_blocks_used() const { return fixed_ == own_blocks_ ? cached_.block_count : 0; }

    const World& world_;
    const Kernel& kernel_;
    Basis basis_;
    Quat tilt_;
    Filter filter_;
    Position origin_;
    BodyId left_out_ = no_body; // of the moving shapes at hand

    Box moving_box_, covered_; // the second is within both that and the cached box
    int moving_blocks_ = 0;
    bool world_moves_;
    bool has_fixed_ = false, has_moving_ = false;
    VolumeTracker volume_tracker_ = nullptr;
#ifdef AMBLE_PRUNES
    int patch_blocks_ = -1; // in `room_`; negative if there is no patch
    union {
        Patch patch_;
    };
#endif

    CacheHeader& cached_;
    ShapeBlock* const room_;  // for fixed shapes
    const ShapeBlock* fixed_; // those, or borrowed ones
    union {                   // so that nothing is spent on it where there is a cache
        CacheHeader own_header_;
    };
    alignas(ShapeCache) ShapeBlock own_blocks_[own_capacity];
};

} // namespace amble::detail
