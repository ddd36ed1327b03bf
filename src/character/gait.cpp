#include <amble/gait.hpp>

#include "../mover/mover.hpp"

namespace amble {

using namespace detail;

namespace {

constexpr float Gait::*weights[] = {&Gait::idle, &Gait::walk, &Gait::run, &Gait::jump, &Gait::fall};

float within_cycle(float phase) {
    const float part = phase - static_cast<float>(floor_to_integer(phase));
    return part < 1 ? part : 0;
}

} // namespace

void tick_gait(Gait& gait, const CharacterState& character, const TickContext& context) {
    constexpr float over_the_top = 2;      // metres a second either way, within which the jump turns into the fall
    constexpr float fastest_cadence = 100; // cycles a second
    const GaitSettings& settings = context.settings.gait;
    const float seconds = tick_seconds(context);
    const Vec3 own = character.achieved_velocity - character.ride_velocity - character.carry_velocity;
    const Vec3 velocity = sanitize(Basis(context.world.space(), character.tilt).from_game(own), top_speed);
    const bool is_held = character.drive.supported && !character.grounded;
    const float speed = length(is_held ? velocity : horizontal(velocity));
    const float running =
        clamp(ramp(speed, settings.walk_speed, max(settings.run_speed, settings.walk_speed)), 0.0f, 1.0f);

    Gait target;
    if (character.grounded || is_held) {
        const float moving = clamp(speed / settings.walk_speed, 0.0f, 1.0f);
        target = {1 - moving, moving * (1 - running), moving * running};
    } else {
        const float rising = ramp(velocity.y, -over_the_top, over_the_top);
        target = {0, 0, 0, rising, 1 - rising};
    }

    const float share = damping_factor(settings.blend_rate, seconds);
    float sum = 0;
    AMBLE_UNROLL
    for (const auto weight : weights)
        sum += gait.*weight = approach(clamp(gait.*weight, 0.0f, 1.0f), target.*weight, share);
    AMBLE_UNROLL
    for (const auto weight : weights) gait.*weight = sum > 0 ? gait.*weight / sum : target.*weight;

    const float stride = lerp(settings.walk_stride, settings.run_stride, running);
    gait.cadence = clamp(settings.base_cadence + speed / stride, 0.0f, fastest_cadence);
    gait.phase = within_cycle(sanitize(gait.phase, 1.0f) + gait.cadence * seconds);
}

Gait interpolate(const Gait& previous, const Gait& current, float fraction) {
    fraction = clamp(fraction, 0.0f, 1.0f);
    Gait between = current;
    for (const auto weight : weights) between.*weight = lerp(previous.*weight, current.*weight, fraction);
    // The cycle only runs forward.
    between.phase = within_cycle(sanitize(current.phase, 1.0f) -
                                 within_cycle(sanitize(current.phase - previous.phase, 1.0f)) * (1 - fraction));
    return between;
}

} // namespace amble
