// An action is a second or so of play, as a player would think of it: "run that way, jump at the edge, and dash".
#pragma once

#include "audit/dice.hpp"
#include "audit/steering.hpp"
#include "audit/techniques.hpp"

namespace amble::tool::auditor {

/// Times are seconds and headings degrees. It waits, lines up, and then runs until its time is up or a flight ends.
/// Ledges, ladders, springs and portals need nothing of their own: it pushes on, and the controller does the rest.
struct Action {
    enum class Leap : std::uint8_t { none, timed, at_edge };
    static constexpr float never = 1e9F;

    float wait = 0;
    float line_up = 0, line_up_heading = 0;
    float run = 0, heading = 0, throttle = 1;
    float rise = 0;                         ///< In water.
    float crouch_after = never;             ///< From the start of the run. At a sprint, that may be a slide.
    float jump_after = 0;                   ///< From the start of the run, or from leaving the ground.
    float jump_hold = never;                ///< How long the button is held.
    float air_jump_delay = 0;               ///< Any further jump is made this long into a fall.
    float dash_after = never;               ///< Into the air if it leaps, and else from the start of the run.
    float wall_time = 0;                    ///< On a wall, before jumping off it.
    float swerve_after = never, swerve = 0; ///< This long into the air, the heading changes by so much.
    Leap leap = Leap::none;                 ///< Running into a wall sets off either kind.
    std::uint8_t wall_jumps = 0;            ///< At most.
    std::uint8_t hops = 0;                  ///< Jumps that follow the first, each as the last lands on the level.
    bool rebounds = false;                  ///< After a jump off a wall, it heads away from that.
    bool sprint = false, tuck = false, strafe = false;
    std::optional<Destination> target; ///< It steers to end there, whatever the heading.
};

/// The same as a player might do it, whose aim and timing are off by up to `sloppiness` times a usual error.
Action roughly(Action action, const Course& course, Dice& dice, float sloppiness = 1);

enum class Ending : std::uint8_t { unfinished, settled, fell, hung, abandoned };

/// Turns an action into a row for each tick. It goes by what it sees, so it still works from a slightly different
/// start.
class ActionRun {
public:
    ActionRun(const Action& action, const Driver& driver);

    /// Nothing, once the action has ended.
    std::optional<ScriptRow> next();
    /// Takes in the last tick. `next` does this too, if it has not been done.
    void observe();

    Ending ending() const { return ending_; }
    int ticks() const { return ticks_; }
    /// Those that have had an effect so far.
    Techniques techniques() const { return used_; }
    /// Where the last flight, climb or ride began.
    const glm::dvec3& take_off() const { return take_off_; }

private:
    void note_techniques();
    void note_flight();
    bool is_done(double run_time);
    void steer(double run_time);
    void press_jump(double run_time);
    void press_dash(double run_time);

    Action action_;
    const Driver& driver_;
    const Course& course_;
    ScriptRow row_;
    Ending ending_ = Ending::unfinished;
    Techniques used_;
    Technique last_press_ = Technique::jump;
    Stance stance_;
    int platform_;
    glm::dvec3 take_off_, last_hold_;
    double heading_;
    int ticks_ = 0, observed_ticks_ = -1, run_ticks_ = 0, blocked_ticks_ = 0;
    int air_ticks_ = 0, falling_ticks_ = 0;
    int idle_air_ticks_ = 0;    // since it last got higher or lower
    int unaided_air_ticks_ = 0; // since a wall, a spring or a portal last gave it a new start
    int jumps_ = 0, jumped_at_ = 0, dashes_ = 0, dashed_at_ = 0, bounces_ = 0;
    bool has_flown_ = false, has_slid_ = false;
    double lowest_ = 0, highest_ = 0; // of this time in the air
};

/// Plays an action to its end, or for so many ticks.
Ending play_action(Driver& driver, const Action& action, int most_ticks = std::numeric_limits<int>::max());

} // namespace amble::tool::auditor
