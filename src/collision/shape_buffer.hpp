// Takes a world's answer and lays it out for the kernel: in the library's space, as floats around a nearby origin.
#pragma once

#include "../math/basis.hpp"
#include "kernel.hpp"

#include <cstddef>

namespace amble {
struct Events;
}

namespace amble::detail {

/// Brings a character's volumes up to date after it has travelled by `moved`, and reports each change. A world's
/// answer brings this along with its first volume, so a game that has none does not link it.
using VolumeTracker = void (*)(CharacterState& state, const Vec3& moved, const TickContext& context, Events& events);

/// Which fixed shapes are at hand, and for whom.
struct CacheHeader {
    static constexpr int most_blocks = 18;

    const World* world = nullptr; // null when nothing may be used again
    std::uint64_t revision = 0, revision_in_box = 0;
    Filter filter;
    Position origin;
    Quat tilt;
    Box box;
    VolumeTracker volume_tracker = nullptr;
    std::uint8_t block_count = 0;
    std::uint8_t shallow_patches = 0; // a patch overflowed, so this many more are shallow
    std::uint8_t tight_refills = 0;   // the last box overflowed, so this many more are kept tight, or not kept at all
    std::uint8_t capacity = most_blocks; // fewer in a cache that is lent less memory
    float slope_degrees = 0;             // the last that was asked for
    SinCos slope{0, 1};
};

/// What a `ShapeCache` holds.
struct CachedShapes {
    static constexpr int capacity = CacheHeader::most_blocks;

    CacheHeader header;
    alignas(ShapeCache) ShapeBlock blocks[capacity];
};

/// Decides which one-way shapes are solid to a character in this tick: those that its foot starts above.
struct OneWayGate {
    Vec3 foot;           // the middle of the round foot
    float radius;        // of that
    bool rising;         // one that is not may have sunk a little, and is lifted out
    bool dropping;       // none is solid
    Surface standing_on; // it may be resting on the edge of this, and so below the top
    BodyId frame;        // it is carried with this, so this never rises into it
};

/// The code that acts on `SurfaceProperties`. A world brings it along, and a `MeshWorld` only with its first material,
/// so a game that has none does not link it.
struct SurfaceEffects {
    /// Notes what the ground that a tick ended on will do in the next. Returns the height, in metres, to which it
    /// throws.
    float (*read_ground)(CharacterState& state, const World& world);
    /// What a slope adds to the level velocity each second, where there is too little grip to stand.
    Vec3 (*slipping)(const CharacterState& state, const Basis& basis, const Settings& settings);
    bool (*is_one_way)(const World& world, const Surface& surface);
    /// Whether a one-way shape passes the buffer's gate.
    bool (*is_solid_from_here)(const ShapeBuffer& buffer, const Vec3& a, const Vec3& b, const Vec3& c, float radius,
                               const Surface& surface);

    /// Null if all its surfaces are plain.
    static const SurfaceEffects* of(const World& world) { return world.surface_effects_; }
};

/// Takes the volumes of a world's answer.
struct VolumeSink {
    void (*add)(VolumeSink& sink, const Surface& volume);
};

/// Moves the shapes of a world's answer before they are searched.
struct ShapeAdjuster {
    void (*adjust)(const ShapeAdjuster& adjuster, const ShapeBuffer& buffer);
    float reach = 0; // metres: it moves none further
};

struct Encounter;
struct Member;
class Roster;
struct Visit;

/// What a `Crowd` adds to its answer to one of its members. A game with no crowd thus links none of its code.
struct Company {
    /// If this is set, the mover hands over the tick after its first try at it. Only then are the last four set.
    void (*take_over)(Encounter& encounter) = nullptr;
    const Visit* visit = nullptr; // while the crowd has the tick
    const Roster* roster;
    const Member* member;
    std::uint32_t mask;
    bool is_pressed; // another member overlaps it, or wants it to make room
};

struct ShapeBuffer : ShapeSink {
    static CachedShapes& contents(ShapeCache& cache);
    static const CachedShapes& contents(const ShapeCache& cache);

    /// Shapes go into `room_size` blocks at `room`. If those fill, `drain_by` is run on them to make room for more.
    /// With no room they are ignored.
    ShapeBuffer(const World& asked, const Basis& game, const Position& around, const Kernel& with, ShapeBlock* room,
                int room_size, Scan drain_by, Search* drain_into)
        : world(asked), basis(game), origin(around), float_origin(around - Position{}), kernel(with), blocks(room),
          capacity(room_size * ShapeBlock::lanes), scan(drain_by), search(drain_into) {}

    /// Corners are measured from `origin`, in the game's axes and units.
    void add(const Vec3& a, const Vec3& b, const Vec3& c, float radius, const Surface& surface);

    /// As `add_triangle`, for corners that are floats already.
    void add_float_triangle(const Vec3& a, const Vec3& b, const Vec3& c, Surface surface);

    /// Makes the blocks ready for the kernel, and returns how many there are.
    int finish();

    /// Searches the shapes so far, and forgets them.
    AMBLE_ONCE void drain() {
        scan(blocks, finish(), *search);
        count = 0;
        overflowed = true;
    }

#ifdef AMBLE_PRUNES
    /// Whether the shapes are for this search alone, so that those which it does not need may be left out.
    bool may_prune() const { return overflowed && adjuster == nullptr && search->need != Need::every_shape; }
    bool was_pruned = false;

    /// As `add_float_triangle` for each lane that has a bit in `chosen`. Their materials are added to the surface's.
    void add_float_lanes(const float (&corners)[3][3][ShapeBlock::lanes],
                         const std::uint32_t (&materials)[ShapeBlock::lanes], unsigned chosen, Surface surface);
#else
    static constexpr bool may_prune() { return false; }
#endif

    const World& world;
    const Basis& basis;
    const Position& origin;
    const Vec3 float_origin; // exact, since the origin is a round number
    const Kernel& kernel;
    ShapeBlock* const blocks;
    const int capacity; // shapes
    const Scan scan;
    Search* const search;

    Company* company = nullptr; // set while moving shapes are asked for
    BodyId left_out[2] = {no_body, no_body};
    const OneWayGate* gate = nullptr; // with none, one-way shapes are solid from all sides
    VolumeSink* volumes = nullptr;
    const ShapeAdjuster* adjuster = nullptr;
    VolumeTracker volume_tracker = nullptr;
    int count = 0;
    bool overflowed = false, has_one_way = false;

private:
    /// Shapes come in runs of one surface, so what is to be done with the last is remembered.
    enum class Verdict : std::uint8_t { unknown, solid, one_way, ignored };
    bool admits(const Vec3& a, const Vec3& b, const Vec3& c, float radius, const Surface& surface);

    Verdict verdict_ = Verdict::unknown;
    Surface judged_;
};

/// Among thousands of characters, a cache has left the CPU's own since its last tick. Games keep caches in arrays, so
/// each tick starts to fetch the first blocks of the next one along, and whatever more its own holds.
AMBLE_INLINE void prefetch_shapes(ShapeCache& cache) {
    constexpr int first_blocks = 2;
    const CachedShapes& own = ShapeBuffer::contents(cache);
    for (int i = first_blocks; i < own.header.block_count; ++i) prefetch(&own.blocks[i]);
    prefetch<ShapeCache, offsetof(CachedShapes, blocks) + first_blocks * sizeof(ShapeBlock)>(&cache + 1);
}

inline bool operator==(const Surface& a, const Surface& b) { return a.body == b.body && a.material == b.material; }

} // namespace amble::detail
