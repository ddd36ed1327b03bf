// Times character controllers against each other, on the same commands and by the same rules.
#pragma once

#include "bench/dice.hpp"
#include "bench/scenes.hpp"

#include <amble/character.hpp>

#include <memory>
#include <span>

namespace amble::bench {

/// Everyone's capsule, slope limit, speed, gravity and jump: Amble's defaults.
inline const Settings rules;

/// Jolt and Bullet lift the capsule by the rules' step height, and its round foot then rides up 25 cm more. Amble
/// climbs no more than it is told to, so it is told this many metres.
constexpr float tallest_ledge = 0.6F;
inline const Settings amble_rules = [] {
    Settings settings = rules;
    settings.body.step_height = tallest_ledge;
    return settings;
}();

constexpr float tick_seconds = 1.0F / 60;

/// What one character is told in one tick.
struct Intent {
    float heading = 0;  ///< Yaw, in degrees.
    float x = 0, z = 0; ///< The same as a unit vector.
    bool jump = false;
};

Command command_for(const Intent& intent);

/// The rules' running and jumping, for a controller that leaves them to the game.
struct Legs {
    float x = 0, z = 0; ///< Level velocity.

    void steer(const Intent& intent, bool grounded);
    static float jump_speed();
};

/// Characters who run at full stick, and turn and jump at random. Every instance gives the same intents.
class Wanderers {
public:
    explicit Wanderers(std::size_t count);
    std::span<const Intent> next();

private:
    void turn(Intent& intent);

    Dice dice_{std::mt19937(3)};
    std::vector<Intent> intents_;
};

/// One controller's characters in a scene: one at each of its starts.
class Walkers {
public:
    virtual ~Walkers() = default;

    /// Brings the world to a time. This is the game's work, so it is not timed.
    virtual void move_world(double /*seconds*/) {}
    /// Moves as many as there are intents by one tick.
    virtual void tick(std::span<const Intent> intents) {
        for (std::size_t who = 0; who < intents.size(); ++who) move(who, intents[who]);
    }
    virtual void move(std::size_t who, const Intent& intent) = 0;
    virtual Position feet(std::size_t who) const = 0;
    /// Puts one down at rest.
    virtual void place(std::size_t who, const Position& feet) = 0;
    /// The memory of them all, without the level's; or 0 if it is not counted.
    virtual std::size_t bytes() const { return 0; }
};

using MakeWalkers = std::unique_ptr<Walkers> (*)(const Scene&);

struct Entrant {
    const Scene& scene;
    std::unique_ptr<Walkers> walkers;
    std::size_t count = scene.starts.size(); ///< Only so many of them walk.
};

struct RaceLength {
    int warm_up_ticks, rounds, ticks_a_round;
};

struct Score {
    double microseconds = 0;       ///< CPU time a character-tick, in the median round.
    int falls = 0;                 ///< Times that anyone fell off and was put back.
    std::vector<double> distances; ///< Level metres that each character covered.

    double metres_of_first(std::size_t count) const; ///< On average.
    double metres() const { return metres_of_first(distances.size()); }
};

/// The entrants take turns, a round each, so that a change in the machine's load falls on all alike.
std::vector<Score> race(std::span<const Entrant> entrants, const RaceLength& length);

/// Microseconds for every tick of the first `count` characters, over two seconds. Each is the least of three identical
/// runs, which leaves out interruptions. Reading the clock is in it.
std::vector<double> time_each_tick(const Scene& scene, MakeWalkers make, std::size_t count);

/// CPU time that this thread has used, which other programs do not add to.
double thread_seconds();

double median(std::vector<double> values);

} // namespace amble::bench
