#include "nearby.hpp"

#include <cassert>

namespace amble::detail {
namespace {

/// A box that overflows is followed by this many tight ones.
constexpr int refills_after_overflow = 32;
/// If a fine mesh overflows even a tight one, this many searches are made before the next attempt to keep a box.
[[maybe_unused]] constexpr int streams_after_overflow = 64;

/// A round number near `centre`. It depends on the place alone, so shapes get the same floats whenever they are cached.
Position origin_near(const Position& centre, float units_per_metre) {
    constexpr double spacing_metres = 16;
    // Adding a number this big rounds away everything finer than its last place. That place is a power of two, so a
    // float holds the origin exactly.
    constexpr double last_place_is_1 = 0x1.8p52;
    const double big = last_place_is_1 * spacing_metres * units_per_metre;
    const auto nearest = [big](double x) { return (x + big) - big; };
    return {nearest(centre.x), nearest(centre.y), nearest(centre.z)};
}

void widen(Box& box, const Box& margin) {
    box.min += margin.min;
    box.max += margin.max;
}

} // namespace

Nearby::Nearby(const World& world, const Position& centre, const Quat& tilt, ShapeCache* cache, Filter filter)
    : world_(world), kernel_(best_kernel()), basis_(world.space(), tilt), tilt_(tilt), filter_(filter),
      origin_(origin_near(centre, basis_.units_per_metre())), world_moves_(world.has_moving_shapes()),
      cached_(cache != nullptr ? ShapeBuffer::contents(*cache).header : start_own_header()),
      room_(cache != nullptr ? ShapeBuffer::contents(*cache).blocks : own_blocks_), fixed_(room_) {
    take_up_cache();
    assert((has_fixed_ || is_usable(world.space())) && "a Space needs forward square to up, and a positive unit");
}

void Nearby::borrow(const CachedShapes& shapes) {
    cached_ = shapes.header;
    cached_.capacity = CacheHeader::most_blocks;
    fixed_ = shapes.blocks;
    take_up_cache();
}

AMBLE_ONCE void Nearby::take_up_cache() {
    has_fixed_ = is_cache_current();
    if (has_fixed_) volume_tracker_ = cached_.volume_tracker;
    if (has_fixed_ && !world_moves_) covered_ = cached_.box;
}

AMBLE_ONCE bool Nearby::is_cache_current() {
    if (!(cached_.world == &world_ && has_same_bits(cached_.origin, origin_) && has_same_bits(cached_.tilt, tilt_) &&
          cached_.filter.mask == filter_.mask && cached_.filter.self == filter_.self))
        return false;
    const std::uint64_t revision = world_.revision();
    if (cached_.revision == revision) return true;
    if (cached_.revision_in_box != world_.revision_in(query_for(cached_.box))) return false;
    cached_.revision = revision;
    return true;
}

Hit Nearby::sweep_far(const Probe& probe, const Vec3& move, SweepOptions options, float piece_length) {
    constexpr float most_pieces = 1024;
    if (takes_shortcuts && length_squared(move) < square(piece_length) / 2) return sweep(probe, move, options);
    const int pieces = static_cast<int>(clamp(length(move) / piece_length + 1, 1.0f, most_pieces));
    const Vec3 piece = move / static_cast<float>(pieces);
    for (int i = 0; i < pieces; ++i) {
        Hit hit = sweep({probe.base + piece * static_cast<float>(i), probe.length, probe.radius}, piece, options);
        hit.time = (static_cast<float>(i) + hit.time) / static_cast<float>(pieces);
        if (hit.found) return hit;
        options.started_inside = nullptr;
    }
    return {};
}

AMBLE_INLINE Box Nearby::margin_for_this_tick() const {
    const float stride = (std::fabs(walker.velocity.x) + std::fabs(walker.velocity.z)) * walker.seconds;
    constexpr float at_rest = 0.01f; // metres
    const float adjusted = adjuster != nullptr ? adjuster->reach : 0;
    const float sideways = min(stride, walker.radius) / 2 + at_rest + adjusted, up = walker.step_height + adjusted;
    return {{-sideways, -up - walker.radius, -sideways}, {sideways, up, sideways}};
}

AMBLE_ONCE Box Nearby::margin_for_coming_ticks() const {
    constexpr float cached_seconds = 0.15f, furthest_ahead = 2, aside = 0.15f; // the last two in radii
    const float radius = walker.radius, step = walker.step_height, around = aside * radius;
    const Vec3 ahead = sanitize(horizontal(walker.velocity) * cached_seconds, furthest_ahead * radius);
    return {min(ahead, {}) - Vec3{around, step + 2 * radius, around},
            max(ahead, {}) + Vec3{around, step + radius, around}};
}

void Nearby::gather(const Probe& probe, const Vec3& move) {
    Hit unused;
    Search search(probe, move, unused);
    search.set_need(Need::nothing);
    run([](const ShapeBlock* /*blocks*/, int /*count*/, Search& /*search*/) {}, search);
}

void Nearby::gather_and_run(Scan scan, Search& search, BodyId left_out) {
    if (!has_fixed_ || !contains(cached_.box, search.box)) refill_fixed(scan, search);
    if (cached_.block_count > 0) scan(fixed_, cached_.block_count, search);
    covered_ = has_fixed_ && !world_moves_ ? cached_.box : Box{};
    if (left_out == every_moving_body || !world_moves_) return;

    search.in_moving = true;
    // A crowd's walls depend on the box, so that must not depend on when the fixed shapes were last gathered. Adjusted
    // shapes need the whole margin.
    if (adjuster != nullptr || left_out != left_out_ || !contains(moving_box_, search.box)) {
        left_out_ = left_out;
        widen(moving_box_ = search.box, margin_for_this_tick());
        has_moving_ = false;
    }
    if (!has_moving_) refill_moving(scan, search);
    if (moving_blocks_ > 0) scan(moving_room(), moving_blocks_, search);
    if (has_fixed_ && has_moving_ && left_out == no_body)
        covered_ = {max(cached_.box.min, moving_box_.min), min(cached_.box.max, moving_box_.max)};
}

// No shape is ever dropped. What does not fit is searched as it streams past, and the box is then not remembered.
AMBLE_ONCE void Nearby::refill_fixed(Scan scan, Search& search) {
#ifdef AMBLE_PRUNES
    if (cached_.tight_refills > refills_after_overflow || search.need == Need::first_on_ray)
        return stream_fixed(scan, search);
    const bool is_tight = cached_.tight_refills > 0;
    patch_blocks_ = -1;
#endif
    cached_.box = search.box;
    if (walker.radius > 0)
        widen(cached_.box, cached_.tight_refills > 0 ? margin_for_this_tick() : margin_for_coming_ticks());
    if (takes_shortcuts && margin != nullptr && cached_.tight_refills == 0) widen(cached_.box, *margin);
    fixed_ = room_;
    ShapeBuffer buffer(world_, basis_, origin_, kernel_, room_, cached_.capacity, scan, &search);
    buffer.left_out[0] = filter_.self;
    buffer.gate = gate;
    const ShapeQuery query = query_for(cached_.box);
    world_.fixed_shapes(query, buffer);

    has_fixed_ = !buffer.overflowed;
    has_moving_ = has_moving_ && moving_blocks_ == 0; // any that there were may have just been overwritten
    if (buffer.volume_tracker != nullptr) volume_tracker_ = buffer.volume_tracker;
    cached_.block_count = static_cast<std::uint8_t>(buffer.finish());
    cached_.tight_refills =
        static_cast<std::uint8_t>(buffer.overflowed ? refills_after_overflow : max(cached_.tight_refills - 1, 0));
#ifdef AMBLE_PRUNES
    if (is_tight && buffer.was_pruned) cached_.tight_refills = refills_after_overflow + streams_after_overflow;
#endif
    // Which one-way shapes are solid depends on where the character is, so they hold for this tick only.
    const bool may_be_kept = has_fixed_ && !buffer.has_one_way && fixed_ != own_blocks_;
    cached_.world = may_be_kept ? &world_ : nullptr;
    if (!may_be_kept) return;
    cached_.revision = world_.revision();
    cached_.revision_in_box = world_.revision_in(query);
    cached_.filter = filter_;
    cached_.origin = origin_;
    cached_.tilt = tilt_;
    cached_.volume_tracker = buffer.volume_tracker;
}

#ifdef AMBLE_PRUNES
/// Asks with no thought of keeping the answer, so that a mesh may leave out all that this search does not need.
void Nearby::stream_fixed(Scan scan, Search& search) {
    has_fixed_ = false;
    cached_.block_count = 0;
    cached_.world = nullptr;
    if (search.need == Need::first_hit && search_patch(scan, search)) return;

    ShapeBuffer buffer(world_, basis_, origin_, kernel_, own_blocks_, own_capacity, scan, &search);
    buffer.left_out[0] = filter_.self;
    buffer.gate = gate;
    buffer.overflowed = true;
    Box box = search.box;
    widen(box, margin_for_this_tick());
    world_.fixed_shapes(query_for(box), buffer);
    if (buffer.count > 0) buffer.drain();

    has_moving_ = has_moving_ && moving_blocks_ == 0;
    if (buffer.volume_tracker != nullptr) volume_tracker_ = buffer.volume_tracker;
    cached_.tight_refills = static_cast<std::uint8_t>(max(cached_.tight_refills - 1, 0));
}

/// Returns whether the sweep has been made. To make part of it twice does no harm.
bool Nearby::search_patch(Scan scan, Search& search) {
    if (patch_blocks_ >= 0 && patch_.serves(scan, room_, patch_blocks_, search)) return true;
    // Only a stride looks for a face to rest on. Without a cache there is no room that lasts.
    if (search.rest == nullptr || room_ == own_blocks_) return false;
    gather_patch(scan, search);
    return true;
}

/// Makes the stride's sweep too.
void Nearby::gather_patch(Scan scan, Search& stride) {
    constexpr int patches_after_overflow = 30;
    patch_ = {stride.probe, stride.move, cached_.shallow_patches > 0 ? Patch::shallow : Patch::deep, {}};
    const Probe around = patch_.around();
    struct Gathering : Search {
        Scan scan;
        Search& stride;
        bool overflowed;
    } search{{around, stride.move, stride.hit}, scan, stride, false};
    search.set_need(Need::patch);
    const Box margins = margin_for_this_tick();
    search.box.min.y += margins.min.y;
    patch_.box = search.box;

    const auto spill = [](const ShapeBlock* blocks, int count, Search& any_search) {
        auto& own = static_cast<Gathering&>(any_search);
        own.scan(blocks, count, own.stride);
        own.overflowed = true;
    };
    ShapeBuffer buffer(world_, basis_, origin_, kernel_, room_, cached_.capacity, spill, &search);
    buffer.left_out[0] = filter_.self;
    buffer.gate = gate;
    buffer.overflowed = true;
    Box box = search.box;
    widen(box, margins);
    world_.fixed_shapes(query_for(box), buffer);
    const int blocks = buffer.finish();
    scan(room_, blocks, stride);

    if (buffer.volume_tracker != nullptr) volume_tracker_ = buffer.volume_tracker;
    patch_blocks_ = search.overflowed ? -1 : blocks;
    cached_.shallow_patches =
        static_cast<std::uint8_t>(search.overflowed ? patches_after_overflow : max(cached_.shallow_patches - 1, 0));
    cached_.tight_refills = static_cast<std::uint8_t>(max(cached_.tight_refills - 1, 0));
}
#endif

AMBLE_ONCE void Nearby::refill_moving(Scan scan, Search& search) {
    ShapeBuffer buffer(world_, basis_, origin_, kernel_, moving_room(), own_capacity - own_blocks_used(), scan,
                       &search);
    buffer.left_out[0] = filter_.self;
    buffer.left_out[1] = left_out_;
    buffer.company = &company;
    buffer.gate = gate;
    buffer.adjuster = adjuster;
    ShapeQuery query = query_for(moving_box_);
    query.character = character;
    world_.moving_shapes(query, buffer);
    moving_blocks_ = buffer.finish();
    has_moving_ = !buffer.overflowed && adjuster == nullptr;
    if (buffer.volume_tracker != nullptr) volume_tracker_ = buffer.volume_tracker;
}

AMBLE_INLINE ShapeQuery Nearby::query_for(const Box& box) const {
    const Box turned = basis_.to_game(box);
    return {origin_ + turned.min, origin_ + turned.max, filter_};
}

} // namespace amble::detail
