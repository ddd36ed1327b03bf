#include <amble/player.hpp>

#include "../camera/boom_cache.hpp"
#include "../camera/camera.hpp"
#include "../camera/tilt.hpp"
#include "../math/rotation.hpp"
#include "../mover/mover.hpp"
#include "correction.hpp"
#include "events.hpp"

namespace amble {

using namespace detail;

namespace {

template <class Count>
bool has_none(const Count (&presses)[button_count]) {
    static constexpr Count none[button_count] = {};
    return has_same_bits(presses, none);
}

void merge(Events& all, const Events& next) {
    static constexpr bool Events::*flags[] = {&Events::jumped,  &Events::landed,  &Events::stepped, &Events::hit,
                                              &Events::crushed, &Events::bounced, &Events::launched};
    AMBLE_UNROLL
    for (const auto flag : flags) all.*flag |= next.*flag;
    all.landing_speed = max(all.landing_speed, next.landing_speed);
    all.hit_speed = max(all.hit_speed, next.hit_speed);
    all.step_rise += next.step_rise;
    all.turn += next.turn;
    all.view_turn += next.view_turn;
    all.up = next.up;
    all.tilt_shift += next.tilt_shift;
    if (next.began != no_move) all.began = next.began;
    if (all.ended == no_move) all.ended = next.ended;
    if (next.refusal != nullptr) {
        all.refusal = next.refusal;
        all.refused_move = next.refused_move;
    }
    for (int i = 0; i < next.volume_event_count && all.volume_event_count < Events::max_volume_events; ++i)
        all.volume_events[all.volume_event_count++] = next.volume_events[i];

    // A body that is pushed in several ticks gets one contact with the sum, so that none is lost for lack of room.
    const int earlier = all.contact_count;
    for (int i = 0; i < next.contact_count; ++i) {
        Contact contact = next.contacts[i];
        int same = 0;
        while (same < earlier && all.contacts[same].surface.body != contact.surface.body) ++same;
        if (same < earlier) {
            contact.impulse += all.contacts[same].impulse;
        } else {
            if (all.contact_count == Events::max_contacts) continue;
            same = all.contact_count++;
        }
        all.contacts[same] = contact;
    }
}

} // namespace

void detail::merge_events(Events& all, const Events& next) { merge(all, next); }

Player::Player(const World& world, const Settings& initial_settings) : settings(initial_settings), world_(&world) {
    place({});
}

void Player::place(const Position& position) { place(position, settings.camera.yaw); }

void Player::place(const Position& position, float yaw) {
    state.character = {};
    state.gait = {};
    state.character.position = held_in_bounds(position, settings.bounds, world_->space());
    state.character.facing = wrap_degrees(yaw);
    state.camera = start_camera(subject_of(state.character), yaw, context(camera_filter));
    previous_ = state;
    smoothing_ = nullptr;
}

void Player::teleport(const Position& position, float turn) {
    // The tick before goes through the same rigid transform, so that the frames between the two are on this side.
    const Basis basis(world_->space(), state.character.tilt);
    const SinCos yaw = sin_cos(turn);
    const Vec3 back = basis.turned_in_game(previous_.character.position - state.character.position, yaw);
    Vec3& ride_velocity = state.camera.internal.ride.velocity;
    ride_velocity = basis.turned_in_game(ride_velocity, yaw);
    const auto take = [&](PlayerState& which, const Position& to) {
        teleport_character(which.character, to, turn, world_->space());
        teleport_camera(which.camera, to, turn);
    };
    take(previous_, position + back);
    take(state, position);
    smoothing_ = nullptr;
}

void Player::restore(const PlayerState& saved) {
    previous_ = state = saved;
    has_command_ = false;
    smoothing_ = nullptr;
}

Events Player::update(const Input& input, double seconds) {
    Events events;
    for (int ticks = begin_frame(input, seconds); ticks > 0; --ticks) merge(events, tick(next_command()));
    return events;
}

int Player::begin_frame(const Input& input, double seconds) {
    const double game_seconds = seconds * time_scale;
    const bool is_quiet = takes_shortcuts && (input.held & ~input_.held) == 0 && has_none(input.presses);
    for (int bit = 0; bit < button_count && game_seconds > 0 && !is_quiet; ++bit) {
        const int newly_held = (input.held & ~input_.held) >> bit & 1;
        const int waiting = waiting_presses_[bit] + max(int{input.presses[bit]}, newly_held);
        waiting_presses_[bit] = static_cast<std::uint16_t>(min(waiting, int{UINT16_MAX}));
    }
    input_ = input;
    turn_camera(state.camera, input, {*world_, settings, seconds});
    return clock_.advance(game_seconds, settings);
}

Command Player::next_command() {
    const CameraState& camera = state.camera;
    Command command{input_.move_x, input_.move_y, input_.rise, camera_heading(camera, settings),
                    camera.yaw,    camera.pitch,  input_.held};
    const bool is_quiet = takes_shortcuts && has_none(waiting_presses_);
    for (int bit = 0; bit < button_count && !is_quiet; ++bit) {
        if (waiting_presses_[bit] == 0) continue;
        --waiting_presses_[bit];
        command.pressed = static_cast<Buttons>(command.pressed | 1 << bit);
    }
    commanded_yaw_ = camera.yaw;
    commanded_pitch_ = camera.pitch;
    has_command_ = true;
    return command;
}

Events Player::tick(const Command& command) {
    steer(command);
    return move();
}

void Player::steer(const Command& command) {
    ++ticks_;
    previous_ = state;
    if (!has_command_ || command.yaw != commanded_yaw_) state.camera.yaw = command.yaw;
    if (!has_command_ || command.pitch != commanded_pitch_) state.camera.pitch = command.pitch;
    has_command_ = false;
    TickContext now = context(filter);
    now.cache = &cache_;
    steer_character(state.character, command, now);
}

Events Player::move() {
    TickContext now = context(filter);
    now.cache = &cache_;
    const bool was_placed = state.character.internal.placed;
    const BodyId carrier = state.character.internal.frame.body;
    const Events events = move_character(state.character, now);
    if (const TiltEasing* easing = tilt_easing.load(std::memory_order_relaxed); easing != nullptr && was_placed)
        easing->arrive(previous_, state);
    tick_gait(state.gait, state.character, now);
    advance_camera(state.camera, subject_of(state.character, events), context(camera_filter), lend_to_camera(cache_));
    note_ride_move(state.camera, state.character, carrier, now);
    return events;
}

float Player::tick_fraction() const { return clock_.fraction(); }

View Player::view(float aspect) const {
    CameraState camera = interpolate(previous_.camera, state.camera, tick_fraction());
    if (smoothing_ != nullptr) smoothing_->shift_camera(*this, camera);
    return view_among(lent_shapes(cache_), camera, aspect, context(camera_filter));
}

Figure Player::figure() const {
    const float fraction = tick_fraction();
    const CharacterState &from = previous_.character, &to = state.character;
    const Vec3 up = Basis(world_->space()).game_up();
    const float facing = wrap_degrees(to.facing - wrap_degrees(to.facing - from.facing) * (1 - fraction));
    Figure figure{lerp(from.position, to.position, fraction), facing, to.tilt * rotation_about(up, facing),
                  interpolate(previous_.gait, state.gait, fraction)};
    if (const TiltEasing* easing = tilt_easing.load(std::memory_order_relaxed))
        easing->turn_figure(figure, from, to, up, fraction);
    if (smoothing_ != nullptr) smoothing_->shift_figure(*this, figure);
    return figure;
}

TickContext Player::context(const Filter& with) const {
    // The camera starts inside the player's own body, so it must never collide with that.
    const Filter own{with.mask, with.self != no_body ? with.self : filter.self};
    return {*world_, settings, 1 / max(settings.tick_rate, 1.0), nullptr, own, moves};
}

} // namespace amble
