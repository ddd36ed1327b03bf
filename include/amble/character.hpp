// A character: an upright capsule, and the tick that moves it.
#pragma once

#include <amble/command.hpp>
#include <amble/settings.hpp>
#include <amble/world.hpp>

#include <cstdint>

namespace amble {

/// All there is to know about a character between ticks. Copy it to save it. To start one, set `position` in a new one.
struct CharacterState {
    Position position; ///< The capsule's lowest point.
    /// Its own velocity, in units a second, apart from any ride. Set it, or add to it for an impulse. It is level on
    /// the ground, which it leaves if it rises by more than a tick's gravity takes back.
    Vec3 velocity;
    Vec3 ride_velocity;     ///< That of the platform it stands on. The level part lasts until it next lands.
    Vec3 achieved_velocity; ///< The last tick's whole displacement over its length.
    float facing = 0;       ///< The model's yaw, in degrees.

    Surface ground;     ///< What it stands on or slides down.
    Vec3 ground_normal; ///< Out of that surface. Zero in the open air.

    bool grounded = false;  ///< Standing, wedged between steep slopes included. False during coyote time.
    bool sliding = false;   ///< On a slope too steep to stand on.
    bool crouching = false; ///< Lasts until there is room to stand.
    bool flying = false;    ///< Passing through the world: see `FlySettings`.

    /// What one tick leaves for the next. It is no part of the API, and may change in any release.
    struct Internal {
        Pose platform;         // where the moving ground was
        Vec3 support;          // metres from the feet to the last firm contact
        Vec3 downhill;         // the way of a slide
        float coyote_left = 0; // seconds
        float buffer_left = 0; // seconds
        std::uint8_t air_jumps_used = 0;
        bool on_platform = false;
        bool jump_pending = false; // steered but not yet reported
        bool jump_rising = false;  // letting go would cut it short
        bool wants_crouch = false;
        bool blocked = false;
        bool was_flying = false;
        bool flew_from_inside = false; // so the level's winding says nothing of what is solid
    } internal;
};

/// Something that the character ran into or landed on.
struct Contact {
    Position point;
    Vec3 normal; ///< Out of the surface.
    /// The push to give the body at `point`, in kilogram-units a second. Zero unless it has a `pushed_mass`.
    Vec3 impulse;
    Surface surface;
};

/// What happened in a tick. Nothing has been done about it, so a tick can be run again and its events dropped.
struct Events {
    static constexpr int max_contacts = 6;

    bool jumped = false;  ///< Left the ground, or jumped again in the air.
    bool landed = false;  ///< Came down on ground. To be placed there is not to land.
    bool stepped = false; ///< Went up or down a stair or a kerb.
    bool hit = false;     ///< Ran into a wall or a ceiling. Not repeated while it keeps pushing.
    bool crushed = false; ///< Is squeezed, with no way out.

    float landing_speed = 0; ///< Downward, in units a second.
    float hit_speed = 0;     ///< Into the surface, in units a second.
    float step_rise = 0;     ///< Height gained by steps rather than slopes, in units; negative is down.
    float turn = 0;          ///< Yaw by which a platform turned the character, in degrees.

    int contact_count = 0;
    union {
        Contact contacts[max_contacts]; ///< Only the first `contact_count` are set.
    };

    Events() {}
};

/// One whole tick: `steer_character`, then `move_character`. It allocates nothing and changes only `state` and the
/// cache.
Events tick_character(CharacterState& state, const Command& command, const TickContext& context);

/// The first half of a tick: turns a command into a velocity and a facing. A game may change them before the second.
void steer_character(CharacterState& state, const Command& command, const TickContext& context);

/// The second half: carries the capsule through the world by its velocity, gravity and whatever it rides.
Events move_character(CharacterState& state, const TickContext& context);

/// Moves a character at once, as a portal does. Its velocity and facing are kept, turned by `turn` degrees of yaw.
void teleport_character(CharacterState& state, const Position& position, float turn, const Space& space);

} // namespace amble
