// Picking a prop up, carrying it, dropping it and throwing it.
#pragma once

#include "game/portals.hpp"
#include "game/props.hpp"

namespace amble::tool {

/// What the use button would do now.
enum class Prompt { none, pick_up, too_heavy, drop_or_throw };

struct HandsState {
    int carried = no_index;
    glm::dquat grip{1, 0, 0, 0};
    double seconds_snagged = 0;
};

class Hands {
public:
    /// Both must outlive this.
    Hands(const Stage& stage, Props& props) : stage_(stage), props_(props) {}

    /// Call after the player's tick. A carried prop is steered by its velocity, so it still collides.
    void tick(const Command& command, const CharacterState& player, const Settings& settings, Happenings& happenings);
    void drop(Happenings& happenings);
    /// Brings what is carried to a player who has just come out of a portal, looking along `yaw`.
    void follow_through(const Passage& passage, const CharacterState& player, const Settings& settings, double yaw);

    /// These then leave alone what `other` carries. It may be null, and must outlive this.
    void share_with(const Hands* other) { other_ = other; }

    bool is_carrying() const { return carried_ != no_index; }
    /// That with which what is carried would leave, if it were thrown now.
    glm::dvec3 throw_velocity(const Command& command, const CharacterState& player) const;
    Prompt prompt() const { return prompt_; }
    /// The prop that the prompt is about, or `no_index`.
    int subject() const { return carried_ != no_index ? carried_ : nearest_; }

    HandsState state() const { return {carried_, grip_, seconds_snagged_}; }
    /// Call after the props have been restored.
    void restore(const HandsState& saved, Happenings& happenings);

private:
    void look_around(const CharacterState& player, const Settings& settings, double yaw);
    glm::dvec3 hold_point(const CharacterState& player, const Settings& settings, double yaw, double pitch) const;
    bool must_let_go(const CharacterState& player, const Settings& settings);
    void carry(const Command& command, const CharacterState& player, const Settings& settings);
    void release(Happening::Kind how, const glm::dvec3& velocity, Happenings& happenings);
    bool in_view(const glm::dvec3& from, int prop) const;

    const Stage& stage_;
    Props& props_;
    const Hands* other_ = nullptr;
    int carried_ = no_index, nearest_ = no_index;
    int let_go_ = no_index; // until it is clear of this player
    Prompt prompt_ = Prompt::none;
    glm::dquat grip_{1, 0, 0, 0}; // the prop's rotation, as seen along the view's yaw
    double seconds_snagged_ = 0;
};

} // namespace amble::tool
