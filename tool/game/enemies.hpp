// Enemies decide on a command, as a player does, and the same tick walks them.
#pragma once

#include "game/happening.hpp"
#include "game/navigation.hpp"

#include <amble/player.hpp>

namespace amble::tool {

enum class Mood { patrolling, chasing, returning, gloating };

/// An enemy in play.
struct Walker {
    const Enemy* enemy = nullptr;
    Settings settings;
    glm::dvec3 start{0};
    std::vector<glm::dvec3> stops; ///< On the floor. At least one.
    int stops_left_out = 0;

    struct State {
        CharacterState character, before;
        Gait gait, gait_before;
        Mood mood = Mood::patrolling;
        std::size_t stop = 0;
        glm::dvec3 last_seen{0};
        double seconds_in_mood = 0, seconds_thwarted = 0, seconds_blocked = 0, seconds_waited = 0;
    } state;
    ShapeCache cache;

    Figure figure(double fraction) const;
    void restart();
};

class Enemies {
public:
    /// Leaves out, with a warning, those that have no floor.
    Enemies(const Level& level, std::vector<std::string>& warnings);

    const std::vector<Walker>& walkers() const { return walkers_; }

    /// What the walkers are ticked in, and against.
    struct Round {
        const World& world;
        const CharacterState& player;
        const Settings& player_settings;
        Happenings& happenings;
    };
    Events tick(std::size_t index, const Filter& filter, const Round& round);

    /// If an enemy has caught the player: the velocity that throws the player back.
    std::optional<glm::dvec3> knock(const Round& round);

    void restart();
    /// The gait, which is only drawn, goes on as it was.
    void restore(std::size_t index, Walker::State saved);

private:
    void admit(const Enemy& enemy, std::vector<std::string>& warnings);
    void change_mood(Walker& walker, const Round& round) const;
    Command decide(Walker& walker, double seconds) const;
    void keep_to_floor(Walker& walker, double seconds) const;

    const Level& level_;
    std::optional<Navigation> navigation_;
    std::vector<Walker> walkers_;
};

} // namespace amble::tool
