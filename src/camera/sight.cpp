#include "sight.hpp"

namespace amble::detail {
namespace {

/// A post is whatever a loop of string can be drawn around. The end of a wall is not, however thin the wall.
bool can_loop_around(Nearby& nearby, const Vec3& centre, const Vec3& along, const Vec3& across) {
    constexpr float string = 0.01f; // metres
    Vec3 corner = centre - along - across;
    bool inside = false;
    SweepOptions options{nullptr, &inside};
    for (int i = 0; i < 4; ++i) {
        const Vec3 side = (i % 2 == 0 ? along : across) * (i < 2 ? 2.0f : -2.0f);
        if (nearby.sweep({corner, 0, string}, side, options).found || inside) return false;
        options = {}; // the other sides start where the last ended
        corner += side;
    }
    return true;
}

bool is_clear(Nearby& nearby, const Vec3& place, float radius) {
    return !nearby.deepest({place, 0, radius}, overlap_depth).found;
}

/// For an eye that belongs just where a post is: the nearest clear place beside it, which keeps the eye's distance.
bool step_aside(Nearby& nearby, Vec3& eye, const Vec3& post, const Vec3& across, float radius) {
    const Vec3 way = unit(across);
    const float offset = dot(eye - post, way), clear_offset = length(across) + radius;
    for (const bool is_nearer_side : {true, false}) {
        const Vec3 beside = eye + way * ((is_nearer_side == (offset < 0) ? -clear_offset : clear_offset) - offset);
        if (!is_clear(nearby, beside, radius)) continue;
        eye = lerp(beside, eye, nearby.sweep({beside, 0, radius}, eye - beside).time);
        return true;
    }
    return false;
}

} // namespace

Eye clear_line_of_sight(Nearby& nearby, const Vec3& head, const Vec3& wanted, float radius, float post_width) {
    constexpr int most_posts = 8;
    constexpr float longest_piece = 8;                 // metres: one question to the world serves an ordinary boom
    constexpr float diagonal = 1.4143f, slack = 0.03f; // a square post's, and metres
    Eye safe{head, 1};
    Vec3 start = head;
    float from = 0; // metres along the way
    for (int posts = 0; posts < most_posts; ++posts) {
        const Hit hit = nearby.sweep_far({start, 0, radius}, wanted - start, {}, longest_piece);
        if (!hit.found && (posts == 0 || is_clear(nearby, wanted, radius))) return {wanted, 1};
        if (!hit.found) break;

        const float distance = length(wanted - head), stop = lerp(from, distance, hit.time);
        const Vec3 way = unit(wanted - head), sideways = unit(cross(way, upward)), stopped = head + way * stop;
        if (posts == 0 || is_clear(nearby, stopped, radius)) safe = {stopped, distance > 0 ? stop / distance : 1};
        if (post_width == 0 || is_zero(sideways)) break;
        const float loop = max(post_width * diagonal, radius) + slack;
        const Vec3 along = way * loop;
        Vec3 across = sideways * loop;
        if (!can_loop_around(nearby, hit.point, along, across)) {
            across = cross(sideways, along); // a rail, perhaps
            if (!can_loop_around(nearby, hit.point, along, across)) break;
        }

        from = max(dot(hit.point - head, way), from) + loop;
        start = head + way * from;
        if (from + radius < distance) continue;
        Vec3 eye = wanted;
        if (is_clear(nearby, eye, radius) || step_aside(nearby, eye, hit.point, across, radius)) return {eye, 1};
        break;
    }
    return safe;
}

} // namespace amble::detail
