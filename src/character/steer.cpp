// The first half of a tick: a move is chosen, and turns a command into a velocity, a facing and a drive.
#include "steer.hpp"

#include "frame.hpp"

namespace amble {

using namespace detail;

namespace {

constexpr float longest_grace = 1, clock_slack = 1e-4f; // seconds

/// Degrees by which tank steering turns the heading and the view in this tick.
float tank_turn(const Command& command, const TickContext& context) {
    const float leftward = -sanitize(command.move_x, 1.0f) * Basis(context.world.space()).right_sign();
    return wrap_degrees(leftward * context.settings.camera.orbit_speed * tick_seconds(context));
}

/// A press waits in a buffer, and the ground is remembered for coyote time. Both include the tick in which they start.
void start_timers(CharacterState& state, Buttons pressed, const JumpSettings& jump) {
    CharacterState::Internal& memory = state.internal;
    memory.waiting_presses |= pressed;
    for (unsigned left = pressed; left != 0; left &= left - 1)
        memory.press_left[lowest_bit(left)] = clamp(jump.buffer_time, 0.0f, longest_grace) + clock_slack;
    if (!state.grounded) return;
    if (!memory.launched) memory.coyote_left = clamp(jump.coyote_time, 0.0f, longest_grace) + clock_slack;
    memory.air_jumps_used = 0;
}

void run_down_timers(CharacterState& state, float seconds) {
    CharacterState::Internal& memory = state.internal;
    memory.coyote_left = max(memory.coyote_left - seconds, 0.0f);
    for (unsigned left = memory.waiting_presses; left != 0; left &= left - 1) {
        const int bit = lowest_bit(left);
        memory.press_left[bit] -= seconds;
        if (!(memory.press_left[bit] > 0)) forget_presses(memory, static_cast<Buttons>(1 << bit));
    }
    if (state.control_lock == 0) return;
    const float left = state.control_lock - seconds;
    state.control_lock = left > clock_slack ? left : 0;
}

/// Returns whether a move has the character.
bool choose_move(CharacterState& state, Command& command, const TickContext& context) {
    if (context.moves != nullptr) return MoveList::run(*context.moves, state, command, context);
    if (!state.flying && !has(command.pressed, button::fly)) return false;
    MoveState own;
    float memory[4] = {};
    const bool flies = call_move(flight, flight_id, true, state, command, context, own, memory);
    if (flies) state.move = own;
    return flies;
}

} // namespace

bool detail::call_move(const Move& move, MoveId id, bool steers, CharacterState& state, Command& command,
                       const TickContext& context, MoveState& own, float (&memory)[4]) {
    const bool active = state.move.id == id;
    own = active ? state.move : MoveState{};
    const float seconds = own.seconds;
    MoveTick tick{state, command, context, own, memory, active, move.user};
    const bool has_it = steers ? move.steer(tick) : (move.update(tick), false);
    own.id = id;
    own.seconds = has_it ? seconds + tick_seconds(context) : seconds;
    return has_it;
}

void steer_character(CharacterState& state, const Command& command, const TickContext& context) {
    const float turn = context.settings.move.steering == Steering::tank ? tank_turn(command, context) : 0;
    Command steered{command.move_x,     command.move_y, command.rise, command.heading + turn,
                    command.yaw + turn, command.pitch,  command.held, command.pressed};
    state.internal.steered_turn = turn;
    // A move must see the character where the bodies around it are.
    if (context.moves != nullptr && state.internal.frame.is_set) follow_frame(state, context);
    state.drive = {};
    // With no moves, nothing could take the press of any other button.
    start_timers(state, context.moves != nullptr ? command.pressed : command.pressed & button::jump,
                 context.settings.jump);
    if (state.control_lock > 0) steered = {0, 0, 0, steered.heading, steered.yaw, steered.pitch, steered.held};
    state.drive.crouch = has(command.held, button::crouch);

    const float seconds = tick_seconds(context);
    if (!choose_move(state, steered, context)) {
        if (state.move.id != no_move) state.move = {};
        if (!(state.control_lock > 0)) walk_and_jump(state, steered, context, seconds);
    }
    run_down_timers(state, seconds);
}

Events tick_character(CharacterState& state, const Command& command, const TickContext& context) {
    // States are mostly in an array, as caches are.
    prefetch<CharacterState, offsetof(CharacterState, internal.press_left)>(&state + 1);
    steer_character(state, command, context);
    if (context.cache != nullptr) prefetch_shapes(*context.cache);
    return move_character(state, context);
}

} // namespace amble
