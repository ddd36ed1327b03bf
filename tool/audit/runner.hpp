// Something that plays ticks: the search's own light copy of the game, or the game itself.
#pragma once

#include "assets/script.hpp"
#include "audit/course.hpp"

namespace amble::tool::auditor {

/// How the player is held, if in a way that leaves time to choose what to do next.
enum class Stance : std::uint8_t { none, standing, floating, diving, hanging, climbing };

constexpr bool is_swimming(Stance stance) {
    return stance == Stance::floating || stance == Stance::diving;
}
/// Whether the stick takes the player any way, as against along a lip or a ladder.
constexpr bool is_free(Stance stance) {
    return stance == Stance::standing || is_swimming(stance);
}

/// All that the next tick depends on, and what happened in the last. Copy it to come back to it.
struct Moment {
    CharacterState character;
    std::int64_t tick = 0;
    Buttons held = 0;
    bool teleported = false, crushed = false, jumped = false, bounced = false;

    glm::dvec3 feet() const { return to_glm(character.position); }
    bool is_upright() const { return character.tilt.x == 0 && character.tilt.y == 0 && character.tilt.z == 0; }
    /// From the level's axes to the character's, which have +Y up and in which headings are given, and back.
    glm::dvec3 to_own(const glm::dvec3& v) const {
        return is_upright() ? v : glm::conjugate(to_glm(character.tilt)) * v;
    }
    glm::dvec3 from_own(const glm::dvec3& v) const { return is_upright() ? v : to_glm(character.tilt) * v; }
    glm::dvec3 up() const { return from_own(upward); }
    glm::dvec3 own_velocity() const { return to_own(to_glm(character.velocity)); }
    double level_speed() const { return glm::length(level_part(own_velocity())); }
};

class Driver {
public:
    explicit Driver(const Course& of) : course(of), now{of.start} {}
    virtual ~Driver() = default;

    /// The row's time is not used.
    virtual void tick(const ScriptRow& row) = 0;
    virtual const World& world() const = 0;
    /// The feet of an enemy that is close enough to be steered round.
    virtual std::optional<glm::dvec3> threat() const { return {}; }
    /// Whether there is no point in further ticks.
    virtual bool is_over() const { return at_goal || has_fallen(); }
    bool has_fallen() const { return now.character.position.y < fall_height_; }
    Stance stance() const;
    /// The one of `Level::platforms` that it stands on or holds, or `no_index`.
    int platform() const;

    const Course& course;
    Moment now;
    const Goal* goal = nullptr; ///< One to stop at.
    bool at_goal = false;

private:
    double fall_height_ = course.level.fall_height();
};

/// The player, the solids and the portals, to the game's own bits. One thread may use it at a time.
class Runner final : public Driver {
public:
    explicit Runner(const Course& of) : Driver(of), solids_(of.fixed) {}

    void tick(const ScriptRow& row) override;
    const World& world() const override { return solids_; }
    /// Goes to a moment. Nothing that this runner did before can show.
    void begin(const Moment& moment);

    std::int64_t ticks_run = 0;
    Position stepped_from;     ///< Where the last tick began.
    CharacterState stepped_to; ///< Where it ended, if a portal then took the character.

private:
    void pose_platforms();

    Solids solids_;
    ShapeCache cache_;
    std::int64_t posed_tick_ = 0;
};

} // namespace amble::tool::auditor
