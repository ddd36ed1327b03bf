// The playground's rules, with no window. A frame is:
//
//     for (int ticks = game.begin_frame(input, seconds); ticks > 0; --ticks) game.tick(game.next_command());
//
// and then `describe_scene(game)` and `game.seat(0).view(aspect)` say what to draw, and `game.hud()` what to show.
#pragma once

#include "game/seat.hpp"
#include "game/snapshot.hpp"

#include <amble/crowd.hpp>

namespace amble::tool {

struct GameOptions {
    Settings settings;
    std::optional<glm::dvec3> spawn;
    Engine engine = default_engine(); ///< Moves the props.
    bool level_in_engine = false;     ///< Characters meet the solids in the engine too, through its adapter.
    Showcase showcase = Showcase::none;
    bool face_open_space = false; ///< At the start, if neither a marker nor the profile says which way to face.
};

struct Hud {
    int score = 0, pickups = 0;
    double seconds = 0; ///< Since the start or the last restart. It stops at the win.
    bool won = false;
    Prompt prompt = Prompt::none;
    int hint = no_index; ///< The one of `Level::zones` that the player is in.
};

struct TickReport {
    Events player; ///< The first one's.
    Happenings happenings;
};

/// "walk", "air", or the name of the move that has the character.
const char* move_name(const CharacterState& character);

class Game {
public:
    /// `level` must outlive the game. Throws InputError.
    Game(const Level& level, const GameOptions& options);

    int begin_frame(const Input& input, double seconds) { return seats_[0].player.begin_frame(input, seconds); }
    /// After that, for the second player, who shares the first one's clock.
    void join_frame(const Input& input, double seconds) { seats_[1].player.join_frame(input, seconds, player()); }
    Command next_command(int seat = 0) { return seats_[seat].next_command(); }
    /// A second player joins in the first tick that has a command for them, and leaves in the first that has none. The
    /// report lasts until the next tick.
    const TickReport& tick(const Command& command, const std::optional<Command>& second = {});
    const TickReport& last_report() const { return report_; }

    Snapshot snapshot() const;
    /// Takes on a snapshot of the same tick of another run, and adds to the last report what that collects, grabs or
    /// drops. Pickups, props or enemies are left alone if this level has another number of them.
    void restore(const Snapshot& saved);

    /// Puts the player at rest at `feet`, looking and flying as in `like`. A recording cannot hold this.
    void place_player(const glm::dvec3& feet, PlayerState like);
    /// The player starts again there, and not at a checkpoint already passed. A recording cannot hold this either.
    void move_spawn(const Spawn& spawn);
    /// Puts a player at the last checkpoint, or else at the spawn.
    void respawn(int seat);

    /// Under 1 is slow motion. Ticks come less often and are the same, so a recording need not hold it.
    void set_time_scale(double scale) { seats_[0].player.time_scale = scale; }
    /// The width over the height of each player's picture, which the shots frame for.
    void set_aspect(float aspect);

    /// Takes effect at the next tick. Settings that are at odds are refused, and change nothing.
    Outcome change_settings(const Settings& settings);
    const Settings& settings() const { return player().settings; }
    /// How many times `change_settings` has succeeded.
    int settings_changes() const { return settings_changes_; }

    /// Since the game was made; a restart does not set these back.
    std::int64_t ticks() const { return ticks_; }
    double seconds() const { return total_time_.seconds(); }
    /// Where the level's clips are.
    double level_seconds() const { return level_time_.seconds(); }

    Hud hud(int seat = 0) const;
    const Level& level() const { return level_; }
    /// As they were at the start.
    const GameOptions& options() const { return options_; }
    /// The level's, and those that only play could find.
    const std::vector<std::string>& warnings() const { return warnings_; }
    const Spawn& spawn() const { return spawn_; }
    /// The one of `Level::zones` at which the player would start again, or `no_index`.
    int checkpoint() const { return checkpoint_; }
    /// For casts: layers.hpp has the masks.
    const World& world() const { return stage_; }
    /// The same with the characters in it, as they stood before the last tick.
    const World& crowd() const { return crowd_; }
    bool uses_engine() const { return stage_.physics() != nullptr; }
    TickContext camera_context() const;

    /// How many are playing: 1 or 2.
    int seat_count() const { return seat_count_; }
    const Seat& seat(int index) const { return seats_[index]; }
    /// The first.
    const Player& player() const { return seats_[0].player; }
    /// What can be locked on to: the level's targets, and then the enemies.
    const std::vector<Target>& targets() const { return targets_; }
    const Props& props() const { return props_; }
    const Hands& hands() const { return seats_[0].hands; }
    const std::vector<Walker>& enemies() const { return enemies_.walkers(); }
    bool is_collected(std::size_t pickup) const { return collected_[pickup]; }

private:
    /// Counts ticks, so that time gathers no rounding, and starts a new count when the rate changes.
    struct Stopwatch {
        double earlier_seconds = 0, rate = 1;
        std::int64_t ticks = 0;

        double seconds() const { return earlier_seconds + static_cast<double>(ticks) / rate; }
        void tick(double tick_rate);
    };

    void face_open_space();
    void move_world();
    void move_characters();
    void place_targets();
    void apply_rules(int seat, const CharacterState& before);
    void collect_pickups(int seat, const Position& from);
    void pass_zones(int seat, const Position& from);
    void seat_second_player(bool is_playing);
    Target as_target(int seat) const;
    void check_footings();
    void set_filters();
    void restore_pickups(const Snapshot& saved);
    void stand_beside_first(float yaw);
    void restart();
    void note(int seat, Happening::Kind kind, int node = no_index);

    const Level& level_;
    GameOptions options_;
    std::vector<std::string> warnings_;
    Stage stage_;
    Spawn spawn_;
    Crowd crowd_;
    Enemies enemies_;
    Props props_;
    std::vector<Target> targets_;
    std::array<Seat, max_players> seats_;
    int seat_count_ = 1;
    std::vector<bool> collected_;
    int score_ = 0, settings_changes_ = 0;
    int checkpoint_ = no_index, hint_ = no_index;
    std::optional<double> winning_seconds_;
    std::int64_t ticks_ = 0;
    Stopwatch total_time_, level_time_;
    TickReport report_;
};

} // namespace amble::tool
