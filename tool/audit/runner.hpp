// Something that plays ticks: the search's own light copy of the game, or the game itself.
#pragma once

#include "assets/script.hpp"
#include "audit/course.hpp"

namespace amble::tool {

/// All that the next tick depends on. Copy it to come back to it.
struct Moment {
    CharacterState character;
    std::int64_t tick = 0;
    Buttons held = 0;
    bool teleported = false; ///< The last tick went through a portal.
    bool crushed = false;

    glm::dvec3 feet() const { return to_glm(character.position); }
    /// Just out of a portal, `grounded` still tells of the other side.
    bool is_standing() const { return character.grounded && !crushed && !teleported; }
    glm::dvec3 level_velocity() const { return level_part(to_glm(character.velocity)); }
};

class Driver {
public:
    explicit Driver(const Course& of) : course(of), now{of.start} {}
    virtual ~Driver() = default;

    /// The row's time is not used.
    virtual void tick(const ScriptRow& row) = 0;
    /// Whether there is no point in further ticks.
    virtual bool is_over() const { return has_fallen(); }
    bool has_fallen() const { return now.character.position.y < course.level.fall_height(); }

    const Course& course;
    Moment now;
};

/// The player, the solids and the portals, to the game's own bits. One thread may use it at a time.
class Runner final : public Driver {
public:
    explicit Runner(const Course& of) : Driver(of), solids_(of.fixed) {}

    void tick(const ScriptRow& row) override;
    /// Goes to a moment, so that nothing that this runner did before can show.
    void begin(const Moment& moment);

    std::int64_t ticks_run = 0;
    Position stepped_from;     ///< Where the last tick began.
    CharacterState stepped_to; ///< Where it ended, if a portal then took the character.

private:
    Solids solids_;
    ShapeCache cache_;
};

} // namespace amble::tool
