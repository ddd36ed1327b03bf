// Rays, one shape at a time and in doubles. The kernel's sweeps may graze an edge, which a ray must not.
#include "ray.hpp"

#include "../math/lanes.hpp"

namespace amble::detail {
namespace {

struct Exact {
    double x, y, z;
};

Exact exact(const Vec3& a) { return {a.x, a.y, a.z}; }
Vec3 rounded(const Exact& a) { return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)}; }
Exact minus(const Exact& a, const Exact& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Exact times(const Exact& a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
double inner(const Exact& a, const Exact& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Exact outer(const Exact& a, const Exact& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

constexpr double missed = 2;

/// Corners are measured from the ray's start. Two triangles get exactly opposite numbers for an edge that they share,
/// so one of them is hit (Woop, Benthin and Wald call this watertight).
double time_to_triangle(const Exact& ray, const Exact& a, const Exact& b, const Exact& c, Exact& normal) {
    const double u = inner(ray, outer(b, c)), v = inner(ray, outer(c, a)), w = inner(ray, outer(a, b));
    if (min(min(u, v), w) < 0 && max(max(u, v), w) > 0) return missed;
    normal = outer(minus(b, a), minus(c, a));
    const double closing = inner(ray, normal), height = inner(a, normal);
    if (closing == 0) return missed;
    if (closing > 0) normal = times(normal, -1);
    // One that starts on a face only hits it from outside, so that a ray can be cast from where the last one ended.
    return height / closing > 0 || (height == 0 && closing < 0) ? height / closing : missed;
}

/// When a ray from the origin enters a ball, or a cylinder if both are without their parts along its axis.
double time_to_round(const Exact& ray, const Exact& centre, double radius) {
    const double speed = inner(ray, ray), toward = inner(ray, centre);
    if (!(toward > 0 && speed > 0)) return missed;
    const Exact aside = minus(centre, times(ray, toward / speed));
    const double chord = radius * radius - inner(aside, aside);
    return chord < 0 ? missed : max(toward / speed - std::sqrt(chord / speed), 0.0);
}

/// The point of the segment from `a` along `axis` that is nearest to `point`, measured from `point`.
Exact toward_axis(const Exact& a, const Exact& axis, const Exact& point) {
    const Exact start = minus(a, point);
    const double size = inner(axis, axis);
    return size > 0 ? minus(start, times(axis, clamp(inner(start, axis) / size, -1.0, 0.0))) : start;
}

double time_to_capsule(const Exact& ray, const Exact& a, const Exact& b, double radius, Exact& normal, bool& inside) {
    const Exact axis = minus(b, a), nearest = toward_axis(a, axis, {});
    if (inner(nearest, nearest) < radius * radius) {
        inside = true;
        normal = times(nearest, -1);
        return inner(nearest, ray) > 0 ? 0 : missed; // as a sweep may, it can move out
    }
    double time = min(time_to_round(ray, a, radius), time_to_round(ray, b, radius));
    if (const double size = inner(axis, axis); size > 0) {
        const auto across = [&](const Exact& v) { return minus(v, times(axis, inner(v, axis) / size)); };
        const double side = time_to_round(across(ray), across(a), radius);
        const double along = inner(minus(times(ray, side), a), axis);
        if (along >= 0 && along <= size) time = min(time, side);
    }
    normal = times(toward_axis(a, axis, times(ray, time)), -1);
    return time;
}

/// A bit for each shape whose box meets this one.
unsigned lanes_in(const ShapeBlock& block, const Box& box) {
    unsigned found = 0;
    for (int first = 0; first < ShapeBlock::lanes; first += simd::width)
        found |= bits(boxes_meet(block.low, block.high, first, simd::splat_box(box))) << first;
    return found;
}

void scan_ray(const ShapeBlock* blocks, int count, Search& search) {
    const Exact ray = exact(search.move), from = exact(search.probe.base);
    for (const ShapeBlock* block = blocks; block < blocks + count; ++block) {
        for (unsigned left = lanes_in(*block, search.box); left != 0; left &= left - 1) {
            const int lane = lowest_bit(left);
            const auto corner = [&](int k) { return minus(exact(lane_of(block->corners[k], lane)), from); };
            Exact normal{};
            const double radius = block->radius[lane];
            const double time = radius > 0
                                    ? time_to_capsule(ray, corner(0), corner(1), radius, normal, search.overlapping)
                                    : time_to_triangle(ray, corner(0), corner(1), corner(2), normal);
            if (!(time <= 1)) continue;
            const double size = std::sqrt(inner(normal, normal));
            const auto rank = static_cast<float>(time);
            const Hit hit{true,
                          search.in_moving,
                          rank,
                          0,
                          size > 0 ? rounded(times(normal, 1 / size)) : upward,
                          search.probe.base + rounded(times(ray, time)),
                          lane_of(block->face, lane),
                          {block->body[lane], block->material[lane]},
                          rank};
            Hit& best = search.hit;
            if (!best.found || rank < best.rank || (rank == best.rank && wins_tie(hit, best))) best = hit;
        }
    }
}

} // namespace

Hit trace_ray(Nearby& nearby, const Vec3& from, const Vec3& ray, bool& inside) {
    // The world is asked about one piece at a time. A piece's box is as wide as the ray slants, so a ray that runs
    // along an axis can have long ones.
    constexpr float widest = 2, longest = 32, most_pieces = 1024; // the first two in metres
    const Vec3 size = max(ray, -ray);
    const float most = max(max(size.x, size.y), size.z), slant = size.x + size.y + size.z - most;
    const int pieces = static_cast<int>(clamp(max(slant / widest, most / longest) + 1, 1.0f, most_pieces));

    const Probe probe{from, 0, 0};
    Hit hit;
    Search search(probe, ray, hit);
    const Box whole = search.box;
    search.set_need(Need::first_on_ray);
    for (int done = 0; done < pieces; ++done) {
        const float begin = static_cast<float>(done) / static_cast<float>(pieces),
                    end = static_cast<float>(done + 1) / static_cast<float>(pieces);
        search.box = Search({from + ray * begin, 0, 0}, ray * (end - begin), hit).box;
        search.in_moving = false;
#ifdef AMBLE_PRUNES
        search.piece_begin = begin;
        search.piece_end = end;
#endif
        nearby.run(scan_ray, search);
        if ((hit.found && hit.time <= end) || contains(search.box, whole)) break; // a world may take it all at once
    }
    inside = search.overlapping;
    return hit;
}

} // namespace amble::detail
