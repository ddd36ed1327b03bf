// A move is a second or so of play, as a player would think of it: "run that way, and jump at the edge".
#pragma once

#include "audit/runner.hpp"

namespace amble::tool {

/// Times are seconds and headings degrees. It waits, lines up, and then runs until its time is up or its jump lands.
struct Move {
    enum class Leap : std::uint8_t { none, timed, at_edge };
    static constexpr float never = 1e9F;

    float wait = 0;
    float line_up = 0, line_up_heading = 0;
    float run = 0, heading = 0, throttle = 1;
    float jump_after = 0;                   ///< From the start of the run, or from leaving the ground.
    float jump_hold = never;                ///< How long the button is held.
    float air_jump_speed = 0;               ///< Any further jumps are made on falling this fast, in m/s.
    float swerve_after = never, swerve = 0; ///< This long into the air, the heading changes by so much.
    Leap leap = Leap::none;                 ///< Running into a wall sets off either kind.
    bool sprint = false, crouch = false;
    bool aimed = false; ///< It steers to end over `target`, whatever the heading.
    glm::dvec3 target{0};
};

enum class Ending { unfinished, on_ground, fell, hung, crushed };

/// Turns a move into a row for each tick. It goes by what it sees, so it still works from a slightly different start.
class MoveRun {
public:
    MoveRun(const Move& move, const Driver& driver) : move_(move), driver_(driver), heading_(move.heading) {}

    /// Nothing, once the move has ended.
    std::optional<ScriptRow> next();

    Ending ending() const { return ending_; }
    int ticks() const { return ticks_; }

private:
    void watch();
    void steer(double run_time);
    void press_jump(double run_time);

    Move move_;
    const Driver& driver_;
    ScriptRow row_;
    Ending ending_ = Ending::unfinished;
    double heading_;
    int ticks_ = 0, run_ticks_ = 0, air_ticks_ = 0, blocked_ticks_ = 0, idle_air_ticks_ = 0;
    int jumps_ = 0, jumped_at_ = 0;
    double lowest_ = 0, highest_ = 0; // of this time in the air
};

/// Plays a move to its end, or for so many ticks.
Ending play_move(Driver& driver, const Move& move, int most_ticks = std::numeric_limits<int>::max());

/// Stops as fast as the stick can. False if the character does not stay on the ground.
bool come_to_rest(Driver& driver);

/// Runs straight to a point and stops on it. False if something is in the way. With `hop`, it tries to jump over that.
bool walk_to(Driver& driver, const glm::dvec3& target, bool hop = false);

} // namespace amble::tool
