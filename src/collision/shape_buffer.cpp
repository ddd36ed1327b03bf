#include "shape_buffer.hpp"

#include "../math/lanes.hpp"

#include <new>

namespace amble {

using namespace detail;

namespace {

/// Only the kernel on a single lane never reads the corners of an unused one.
void empty_block(ShapeBlock& block) {
    constexpr float far_away = 1e8f; // metres
    AMBLE_UNROLL
    for (int first = 0; first < ShapeBlock::lanes; first += simd::width) {
        const simd::Vectors away = simd::splat({far_away, far_away, far_away});
        store_vectors(block.low, first, away);
        store_vectors(block.high, first, away);
        store_vectors(block.face, first, simd::splat({}));
        store(&block.offset[first], simd::Lanes(0));
        store(&block.radius[first], simd::Lanes(0));
        if (simd::width == 1) continue;
        AMBLE_UNROLL
        for (auto& corner : block.corners) store_vectors(corner, first, away);
    }
}

} // namespace

void ShapeCache::clear() {
    static_assert(sizeof(CachedShapes) <= sizeof storage_);
    new (storage_) CachedShapes;
}

CachedShapes& ShapeBuffer::contents(ShapeCache& cache) {
    return *std::launder(reinterpret_cast<CachedShapes*>(cache.storage_));
}

const CachedShapes& ShapeBuffer::contents(const ShapeCache& cache) {
    return *std::launder(reinterpret_cast<const CachedShapes*>(cache.storage_));
}

bool ShapeBuffer::admits(const Vec3& a, const Vec3& b, const Vec3& c, float radius, const Surface& surface) {
    const SurfaceEffects* effects = SurfaceEffects::of(world);
    if (verdict_ == Verdict::unknown || !(surface == judged_)) {
        const bool is_left_out =
            surface.body != no_body && (surface.body == left_out[0] || surface.body == left_out[1]);
        const bool one_way = gate != nullptr && effects->is_one_way(world, surface);
        verdict_ = is_left_out || capacity == 0 ? Verdict::ignored : one_way ? Verdict::one_way : Verdict::solid;
        judged_ = surface;
    }
    if (verdict_ != Verdict::one_way) return verdict_ == Verdict::solid;
    has_one_way = true;
    return effects->is_solid_from_here(*this, a, b, c, radius, surface);
}

AMBLE_INLINE void ShapeBuffer::add(const Vec3& a, const Vec3& b, const Vec3& c, float radius, const Surface& surface) {
    if (!(verdict_ == Verdict::solid && surface == judged_) && !admits(a, b, c, radius, surface)) return;
    if (count == capacity) drain();
    const auto place = static_cast<unsigned>(count++);
    const auto lane = static_cast<int>(place % ShapeBlock::lanes);
    ShapeBlock& block = blocks[place / ShapeBlock::lanes];
    if (lane == 0) empty_block(block);
    set_lane(block.corners[0], lane, basis.from_game(a));
    set_lane(block.corners[1], lane, basis.from_game(b));
    set_lane(block.corners[2], lane, basis.from_game(c));
    block.radius[lane] = radius;
    block.material[lane] = surface.material;
    block.body[lane] = surface.body;
}

int ShapeBuffer::finish() {
    const int used = (count + ShapeBlock::lanes - 1) / ShapeBlock::lanes;
    if (adjuster != nullptr) adjuster->adjust(*adjuster, *this);
    if (count > 0) kernel.prepare(blocks, count);
    return used;
}

void ShapeBuffer::add_float_triangle(const Vec3& a, const Vec3& b, const Vec3& c, Surface surface) {
    add(a - float_origin, b - float_origin, c - float_origin, 0, surface);
}

#ifdef AMBLE_PRUNES
void ShapeBuffer::add_float_lanes(const float (&corners)[3][3][ShapeBlock::lanes],
                                  const std::uint32_t (&materials)[ShapeBlock::lanes], unsigned chosen,
                                  Surface surface) {
    const Vec3 shift = float_origin;
    while (chosen != 0) {
        int from = lowest_bit(chosen);
        const std::uint32_t material = materials[from];
        const Surface own{surface.body, surface.material | material};
        if (count == capacity || !basis.is_plain() || verdict_ != Verdict::solid || !(own == judged_)) {
            add_float_triangle(lane_of(corners[0], from), lane_of(corners[1], from), lane_of(corners[2], from), own);
            chosen &= chosen - 1;
            continue;
        }
        // The usual case: a run of the same surface as the last shape's, up to the end of the block.
        ShapeBlock& block = blocks[static_cast<unsigned>(count) / ShapeBlock::lanes];
        const auto first = static_cast<int>(static_cast<unsigned>(count) % ShapeBlock::lanes);
        if (first == 0) empty_block(block);
        int lane = first;
        do {
            set_lane(block.corners[0], lane, lane_of(corners[0], from) - shift);
            set_lane(block.corners[1], lane, lane_of(corners[1], from) - shift);
            set_lane(block.corners[2], lane, lane_of(corners[2], from) - shift);
            block.material[lane] = own.material;
            block.body[lane++] = own.body;
            chosen &= chosen - 1;
        } while (chosen != 0 && lane < ShapeBlock::lanes && materials[from = lowest_bit(chosen)] == material);
        count += lane - first;
    }
}
#endif

void ShapeSink::add_triangle(const Position& a, const Position& b, const Position& c, Surface surface) {
    auto& buffer = static_cast<ShapeBuffer&>(*this);
    buffer.add(a - buffer.origin, b - buffer.origin, c - buffer.origin, 0, surface);
}

void ShapeSink::add_sphere(const Position& centre, float radius, Surface surface) {
    add_capsule(centre, centre, radius, surface);
}

void ShapeSink::add_capsule(const Position& a, const Position& b, float radius, Surface surface) {
    auto& buffer = static_cast<ShapeBuffer&>(*this);
    const Vec3 end = b - buffer.origin;
    buffer.add(a - buffer.origin, end, end, max(radius, 0.0f) / buffer.basis.units_per_metre(), surface);
}

} // namespace amble
