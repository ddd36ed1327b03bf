// Moving on the ground, in strides short enough that no stair or crest is skipped: slide, step if blocked, settle.
#include "footing.hpp"

namespace amble::detail {
namespace {

/// Where sliding along the ground ended, and what got in the way.
struct Slide {
    static constexpr int most_obstacles = 3;

    explicit Slide(const Motion& from) : feet(from.feet), velocity(from.velocity) {}

    Vec3 feet, velocity;
    Vec3 lip; // the normal of an edge that the round foot rolled up, having met it at a walkable angle
    int obstacle_count = 0;
    union { // so that nothing is spent on those that are not used
        Hit obstacles[most_obstacles];
    };
    Hit rest; // the face that it ended on, if it did
};

/// A floor that bends up this often in one stride is a finely divided curve. To follow each of its triangles would use
/// up the slides.
constexpr int bends_of_a_curve = 2;

/// So a move rises as if the floor will bend as much again as it has since `start`, and is settled afterwards.
float rise_over_curve(const Vec3& start, const Vec3& move) {
    constexpr float steepest = 0.25f; // rise over run
    return clamp(move.y - rise_along(start, move), 0.0f, steepest * length(move));
}

/// Walkable slopes lift the move without slowing it; anything else turns it aside.
/// `first` is the first sweep, if that has been made.
void slide_along(Mover& mover, const Footing& from, Slide& slide, Vec3 floor, Vec3 wish, const Hit* first = nullptr) {
    Walls walls;
    Vec3 pressing = slide.velocity; // as it was before it met these walls
    int bends = 0;                  // of the floor
    for (int i = 0; i < most_slides; ++i) {
        Vec3 move = walls.empty() ? wish : walls.clip_on_floor(wish, floor);
        if (is_zero(move)) return;
        move.y = rise_along(floor, move);
        if (bends >= bends_of_a_curve) move.y += rise_over_curve(from.normal, move);
        const bool is_made = i == 0 && first != nullptr;
        const Hit swept = is_made ? Hit{} : mover.sweep(slide.feet, move, &slide.rest);
        const Hit& hit = is_made ? *first : swept;
        slide.feet += move * hit.time;
        if (!hit.found) return;
        slide.rest = {};

        wish *= 1 - hit.time;
        walls.pass(move * hit.time);
        if (walls.empty()) pressing = slide.velocity;
        if (mover.is_walkable(hit.normal) && !is_high_ledge(mover, from, hit, slide.feet)) {
            if (std::fabs(hit.normal.y) != std::fabs(hit.face.y)) slide.lip = hit.normal;
            floor = hit.normal;
            ++bends;
            continue;
        }
        walls.add(hit.normal);
        slide.velocity = walls.clip_on_floor(pressing, floor);
        if (slide.obstacle_count < Slide::most_obstacles) slide.obstacles[slide.obstacle_count++] = hit;
    }
}

/// Takes the face that a sweep ended on as the footing, if there is one and it is ground.
AMBLE_INLINE bool rests_on(const Mover& mover, const Hit& rest, Footing& footing) {
    if (!rest.found || !mover.is_walkable(rest.normal)) return false;
    stand_on(mover, rest, footing);
    return true;
}

Descent descent_after(const Mover& mover, const Motion& motion, const Vec3& wish, const Slide& slide, bool climbing) {
    constexpr float at_rest = 0.01f; // metres that even a character at rest may slip into a crease
    const float run = length(horizontal(slide.feet - motion.feet));

    const float depth =
        max(slide.feet.y - motion.feet.y, 0.0f) + mover.step_height + run * mover.steepest_rise() + skin;
    // Slipping off something steep must not take the character further than the stride itself could have.
    if (climbing) return {depth, slide.feet, at_rest, motion.velocity, true};
    return {depth, motion.feet, length(wish) + at_rest, motion.velocity, false};
}

/// Up by `lift`, across, and down again. Returns false unless that ends on ground, and gets further than `rival`
/// or meets less. The second counts however little it gains, since it keeps the speed that a slide would lose.
bool climb(Mover& mover, const Motion& motion, const Vec3& wish, float lift, Slide& rival, Footing& footing) {
    constexpr float worthwhile = 0.01f; // of the stride
    Slide over(motion);
    over.feet.y += lift * mover.sweep(motion.feet, upward * lift).time;
    slide_along(mover, motion.footing, over, upward, wish);
    const bool is_further = dot(over.feet - rival.feet, wish) > worthwhile * length_squared(wish);
    if (!is_further && over.obstacle_count >= rival.obstacle_count) return false;
    Footing reached = motion.footing;
    if (!settle(mover, descent_after(mover, motion, wish, over, true), over.feet, reached)) return false;
    rival = over;
    footing = reached;
    return true;
}

/// The first of a slide's obstacles that is low enough to be stepped onto, or null.
const Hit* first_step(Mover& mover, const Footing& from, const Slide& slide) {
    for (int i = 0; i < slide.obstacle_count; ++i) {
        if (is_step(mover, from, slide.obstacles[i])) return &slide.obstacles[i];
    }
    return nullptr;
}

/// Replaces a blocked slide by a step over the `lip` that blocked it.
bool step_over(Mover& mover, const Motion& motion, const Vec3& wish, const Vec3& lip, Slide& slide, Footing& footing) {
    // The full lift clears the next stair too. The least one fits under a lintel, and suits very steep stairs.
    const float full = step_limit(mover, motion.footing, lip) + skin - motion.feet.y,
                least = lip.y + skin - motion.feet.y;
    const bool climbed = climb(mover, motion, wish, full, slide, footing);
    if (climbed && slide.obstacle_count == 0) return true;
    return (least > 0 && climb(mover, motion, wish, least, slide, footing)) || climbed;
}

/// Whether a slide that went at a `lip` by more than `run` metres was blocked, or has slipped aside in settling.
bool stumbles(const Motion& motion, const Vec3& wish, const Slide& slide, const Vec3& lip, float run) {
    constexpr float rounding = graze_depth / 4;
    const float toward = -dot(wish, lip);
    if (toward <= 0 || toward <= run * length(horizontal(lip))) return false;
    return slide.obstacle_count > 0 || length_squared(horizontal(slide.feet - motion.feet) - wish) > square(rounding);
}

/// If the foot hangs over the crest of a ramp, that ramp's normal; else that of the surface that it stands on.
Vec3 slope_under_overhang(Mover& mover, const Vec3& feet, const Footing& footing) {
    constexpr float beyond = 0.05f; // metres past the edge: more than the rounding of a stair's nose
    const Hit hit = ground_beside(mover, footing.support, feet, beyond, 0);
    return hit.found ? hit.normal : footing.normal;
}

/// The part of a stride's change in height that no slope along the way accounts for.
float step_in(Mover& mover, const Motion& from, const Vec3& feet, const Footing& to) {
    const Vec3 move = feet - from.feet;
    float least = rise_along(from.footing.normal, move), most = least;
    const auto unexplained_with = [&](const Vec3& slope) {
        least = min(least, rise_along(slope, move));
        most = max(most, rise_along(slope, move));
        const float rest = move.y - clamp(move.y, least, most);
        return std::fabs(rest) > overlap_depth ? rest : 0;
    };
    if (unexplained_with(to.normal) == 0 || unexplained_with(slope_under_overhang(mover, feet, to)) == 0) return 0;
    return unexplained_with(slope_under_overhang(mover, from.feet, from.footing));
}

/// On an edge the floor counts as level, though the round foot can roll down off it. Under an overhang that may be the
/// only way out.
void duck_off_edge(Mover& mover, const Motion& motion, const Vec3& wish, Slide& slide) {
    bool overhung = false;
    for (int i = 0; i < slide.obstacle_count; ++i) overhung = overhung || slide.obstacles[i].normal.y < 0;
    if (!overhung || !(slide.feet == motion.feet)) return;
    const Vec3 contact = unit(raised(motion.feet, mover.capsule.radius) - motion.footing.support);
    if (contact.y < under_the_foot || rise_along(contact, wish) >= 0) return;
    slide = Slide(motion);
    slide_along(mover, motion.footing, slide, contact, wish);
}

/// Returns false, and changes nothing, if it `may_shorten` and a shorter stride might do better: this one has failed at
/// a step or lost the ground, perhaps only by reaching over two stairs at once.
bool stride(Mover& mover, Motion& motion, const Vec3& wish, bool may_shorten) {
    constexpr float shortest = 0.04f; // metres: less than any tread
    // Most strides meet nothing, and end on a face in the plane that they began in.
    const Vec3 ahead = raised(wish, rise_along(motion.footing.normal, wish));
    Hit rest;
    const Hit first = mover.sweep_from(motion, ahead, &rest);
    if (!first.found && rests_on(mover, rest, motion.footing)) {
        motion.feet += ahead;
        return true;
    }

    Slide slide(motion);
    slide_along(mover, motion.footing, slide, motion.footing.normal, wish, &first);
    duck_off_edge(mover, motion, wish, slide);
    Footing footing = motion.footing;
    const Hit* step = first_step(mover, motion.footing, slide);
    const Vec3 lip = step != nullptr ? step->normal : slide.lip;
    const bool grounded = (step != nullptr && step_over(mover, motion, wish, step->point, slide, footing)) ||
                          rests_on(mover, slide.rest, footing) ||
                          settle(mover, descent_after(mover, motion, wish, slide, false), slide.feet, footing);
    if (may_shorten && (grounded ? stumbles(motion, wish, slide, lip, shortest) : length(wish) > shortest))
        return false;

    for (int i = 0; i < slide.obstacle_count; ++i) mover.note(slide.obstacles[i], motion.velocity);
    if (grounded) {
        motion.step_rise += step_in(mover, motion, slide.feet, footing);
        motion.footing.stand(footing.moving, footing.normal, footing.support, footing.surface);
    } else {
        motion.footing = {};
    }
    motion.feet = slide.feet;
    motion.velocity = slide.velocity;
    return true;
}

/// Walks in `count` strides, each of which may be halved, and returns the seconds that were left when the ground ended.
float walk_in_strides(Mover& mover, Motion& motion, float seconds, int count, bool halve_first) {
    constexpr int whole_stride = 16; // parts
    int left = whole_stride * count, parts = halve_first ? whole_stride / 2 : whole_stride;
    const float each = seconds / static_cast<float>(left);
    while (left > 0) {
        if (!stride(mover, motion, motion.velocity * (each * static_cast<float>(parts)), parts > 1)) {
            parts /= 2;
            continue;
        }
        left -= parts;
        if (!motion.footing.grounded) return each * static_cast<float>(left);
        if (is_zero(motion.velocity)) break;
        parts = min(left, whole_stride);
    }
    return 0;
}

} // namespace

float walk(Mover& mover, Motion& motion, float seconds) {
    constexpr float stride_per_radius = 0.6f, most_strides = 256;
    motion.velocity.y = 0;
    const float longest = stride_per_radius * mover.reach();
    const Vec3 whole = horizontal(motion.velocity) * seconds;
    const bool is_one_stride = length_squared(whole) <= square(longest);
    if (is_one_stride && stride(mover, motion, whole, true)) return 0;
    const int count = 1 + static_cast<int>(min(length(whole) / longest, most_strides));
    return walk_in_strides(mover, motion, seconds, count, is_one_stride);
}

} // namespace amble::detail
