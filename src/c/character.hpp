// The handle that a lone character and a player's character share.
#pragma once

#include "boundary.hpp"

struct AmbleCharacter {
    AmbleCharacter(amble::CharacterState& own_state, amble::Gait& own_gait, amble::Settings& own_settings,
                   amble::Filter& own_filter)
        : state(own_state), gait(own_gait), settings(own_settings), filter(own_filter) {}
    virtual ~AmbleCharacter() = default;

    virtual void place(const amble::Position& position, float yaw) = 0;
    virtual void teleport(const amble::Position& position, float turn) = 0;
    virtual void steer(const amble::Command& command) = 0;
    virtual amble::Events move() = 0;
    virtual void replay(const amble::Command& command) = 0;
    virtual std::size_t save(std::uint8_t* bytes, std::size_t capacity) const = 0;
    virtual void restore(const amble::PlayerState& saved) = 0;
    virtual void restore(const amble::CharacterState& saved) = 0;

    /// Keeps the events where the caller can read them.
    const AmbleEvents* show(const amble::Events& events);

    amble::CharacterState& state;
    amble::Gait& gait;
    amble::Settings& settings;
    amble::Filter& filter;
    void* allocation = nullptr; // null in the caller's memory
    bool is_players = false;    // so it goes with the player

    AmbleCharacterState shown_state{};
    AmbleEvents shown_events{};
    AmbleContact shown_contacts[amble::Events::max_contacts]{};
};

namespace amble::detail {

inline AmbleGait to_c(const Gait& g) { return {g.idle, g.walk, g.run, g.jump, g.fall, g.phase, g.cadence}; }

inline AmbleCommand to_c(const Command& c) {
    return {sizeof(AmbleCommand), c.move_x, c.move_y, c.rise, c.heading, c.yaw, c.pitch, c.held, c.pressed};
}

} // namespace amble::detail
