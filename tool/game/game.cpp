#include "game/game.hpp"

#include "game/body.hpp"
#include "game/checkpoints.hpp"
#include "game/open_space.hpp"
#include "game/pickups.hpp"
#include "game/spawn.hpp"

#include <amble/built_in_moves.hpp>

#include <utility>

namespace amble::tool {
namespace {

/// The first player is character 0, the enemies follow, and the second player is last. No world numbers its bodies this
/// high.
BodyId character_id(std::size_t who) {
    return ~BodyId{0} - who;
}

Filter walking_filter(std::size_t who, const Settings& settings) {
    return {walking_layers(settings), character_id(who)};
}

/// Marks the happenings from `first` on as one player's.
void credit(Happenings& happenings, std::size_t first, int seat) {
    for (; first < happenings.size(); ++first) happenings[first].seat = seat;
}

/// A character that is placed in a field turns to its up about the feet. On the floor of a box that is upside down,
/// that would put it through the floor, so there the feet go to where a turn about its middle would take them.
void make_room_to_turn(glm::dvec3& feet, const Level& level, const World& solids, const Settings& settings) {
    const double height = settings.body.height, radius = settings.body.radius;
    const glm::dvec3 up = level.up_at(feet + upward * (height / 2), 0);
    const auto has_room = [&](const glm::dvec3& way) {
        const CastResult cast =
            cast_ball(solids, to_position(feet + way * radius), to_position(feet + way * (height - radius)),
                      settings.body.radius / 2, {solid_layers});
        return !cast.hit && !cast.overlapping;
    };
    if (!has_room(up) && has_room(upward)) feet += (upward - up) * (height / 2);
}

} // namespace

const char* move_name(const CharacterState& character) {
    if (character.flying) return "fly";
    if (const char* name = built_in_moves().name_of(character.move.id)) return name;
    return character.grounded ? "walk" : "air";
}

void Game::Stopwatch::tick(double tick_rate) {
    if (tick_rate != rate) *this = {seconds(), tick_rate};
    ++ticks;
}

Game::Game(const Level& level, const GameOptions& options)
    : level_(level), options_(options), warnings_(level.warnings),
      stage_(level, options.engine, options.level_in_engine),
      spawn_(choose_spawn(level, stage_, options.settings, options.spawn)), crowd_(stage_), enemies_(level, warnings_),
      props_(level, stage_, enemies().size() + 1),
      targets_(level.targets.size() + enemies().size()), seats_{Seat(crowd_, options.settings, level, stage_, props_,
                                                                     targets_),
                                                                Seat(crowd_, options.settings, level, stage_, props_,
                                                                     targets_)},
      collected_(level.pickups.size()) {
    for (Seat& seat : seats_) seat.player.moves = &built_in_moves();
    seats_[1].hands.share_with(&hands());
    set_filters();
    if (settings().gravity_fields.enabled) make_room_to_turn(spawn_.position, level, stage_, settings());
    if (options.face_open_space) face_open_space();
    check_footings();
    check_shots(level, stage_, warnings_);
    place_targets();
    respawn(0);
    seats_[0].cameras.show(options.showcase, player());
}

/// A recording holds the turn as a profile that started with that yaw, and was changed back before the first tick.
void Game::face_open_space() {
    const CameraSettings& camera = settings().camera;
    if (level_.spawn || camera.yaw != 0 || camera.mode == CameraMode::fixed || settings().plane.enabled) return;
    spawn_.yaw = yaw_toward_open_space(spawn_.position, level_, stage_, settings());
    options_.settings.camera.yaw = static_cast<float>(spawn_.yaw);
    ++settings_changes_;
}

void Game::move_spawn(const Spawn& spawn) {
    spawn_ = spawn;
    checkpoint_ = no_index;
    for (Seat& seat : seats_) seat.checkpoint_touched = no_index;
}

void Game::set_filters() {
    for (int seat = 0; seat < max_players; ++seat) {
        seats_[seat].player.filter = walking_filter(seat * (enemies().size() + 1), settings());
        seats_[seat].player.camera_filter = {camera_layers(settings())};
    }
}

void Game::set_aspect(float aspect) {
    for (Seat& seat : seats_) seat.cameras.director.aspect = aspect;
}

void Game::check_footings() {
    if (level_.spawn && !options_.spawn) {
        const glm::dvec3 up = level_.up_at(spawn_.position, 0);
        const glm::dvec3 head = spawn_.position + up * double{settings().body.height};
        const glm::dvec3 below = spawn_.position - up * (spawn_.position.y - level_.fall_height());
        if (!cast_ball(stage_, to_position(head), to_position(below), settings().body.radius).hit)
            warnings_.push_back(level_.warning_about(level_.spawn->name, "there is no floor under it"));
    }
    for (const Zone& zone : level_.zones) {
        if (zone.mark != Mark::checkpoint) continue;
        Settings with_fields = settings(); // The warning is about the level, whatever the profile.
        with_fields.gravity_fields.enabled = true;
        const Footing footing = footing_at(level_, zone, 0, stage_, with_fields);
        if (footing.floor == no_body && level_.water_at(footing.feet, 0) == nullptr)
            warnings_.push_back(level_.warning_about(zone.name, "there is no floor under its middle"));
    }
}

const TickReport& Game::tick(const Command& command, const std::optional<Command>& second) {
    report_.happenings.clear();
    ++ticks_;
    total_time_.tick(settings().tick_rate);
    seats_[0].command = command;
    seats_[1].command = second.value_or(Command{});
    if (second.has_value() != (seat_count_ > 1)) seat_second_player(second.has_value());
    if ((command.pressed & restart_button) != 0) {
        restart();
        return report_;
    }
    move_world();
    const std::array before{player().state.character, seats_[1].player.state.character};
    move_characters();
    place_targets();
    for (int index = 0; index < seat_count_; ++index) {
        Seat& seat = seats_[index];
        seat.cameras.tick(seat.player, seat.command, seat.events, seat_count_ > 1 ? as_target(1 - index) : Target{});
        const std::size_t earlier = report_.happenings.size();
        apply_rules(index, before[index]);
        credit(report_.happenings, earlier, index);
    }
    report_.player = seats_[0].events;
    return report_;
}

void Game::apply_rules(int seat, const CharacterState& before) {
    constexpr float knock_shake = 1.5F; // Of a hard landing's.
    Player& player = seats_[seat].player;
    Hands& hands = seats_[seat].hands;
    const Command& command = seats_[seat].command;
    CharacterState& character = player.state.character;
    collect_pickups(seat, before.position);
    pass_zones(seat, before.position);
    hands.tick(command, character, settings(), report_.happenings);

    if (const std::optional<Passage> passage = enter_portal(level_, stage_, settings(), before, character)) {
        player.teleport(to_position(passage->position), passage->turn);
        set_tilt(character, passage->tilt);
        hands.follow_through(*passage, character, settings(), command.yaw + passage->turn);
        note(seat, Happening::Kind::portal, level_.portals[passage->portal].node);
    }
    if (const std::optional<glm::dvec3> knock = enemies_.knock({stage_, character, settings(), report_.happenings})) {
        if (character.move.id == no_move)
            character.velocity = to_vec3(*knock);
        else
            launch_character(character, to_vec3(*knock)); // which a ladder or a ledge would not let it keep otherwise
        hands.drop(report_.happenings);
        seats_[seat].cameras.director.shake({knock_shake * settings().director.landing_shake});
    }
    const bool has_fallen = settings().respawn && !character.flying && character.position.y < level_.fall_height();
    if (has_fallen || (checkpoint_ != no_index && (command.pressed & checkpoint_button) != 0)) {
        hands.drop(report_.happenings);
        respawn(seat);
        note(seat, Happening::Kind::respawned);
    }
}

void Game::move_world() {
    props_.meet(0, player().state.character, settings().body);
    for (std::size_t i = 0; i < enemies().size(); ++i)
        props_.meet(i + 1, enemies()[i].state.character, enemies()[i].settings.body);
    if (seat_count_ > 1) props_.meet(enemies().size() + 1, seats_[1].player.state.character, settings().body);
    const double from = level_seconds();
    level_time_.tick(settings().tick_rate);
    props_.float_in_water(level_seconds(), 1 / settings().tick_rate, settings().move.gravity);
    props_.before_step(1 / settings().tick_rate, report_.happenings);
    stage_.advance(from, level_seconds(), settings().move.gravity);
    props_.after_step(report_.happenings);
}

void Game::move_characters() {
    const std::array before{player().state.character, seats_[1].player.state.character};
    crowd_.clear();
    for (int seat = 0; seat < seat_count_; ++seat)
        if ((seat_count_ > 1 || !enemies().empty()) && !before[seat].flying)
            crowd_.add(seats_[seat].player.filter.self, before[seat], settings(), bit_of(Layer::character));
    for (std::size_t i = 0; i < enemies().size(); ++i)
        crowd_.add(character_id(i + 1), enemies()[i].state.character, enemies()[i].settings, bit_of(Layer::character));

    for (Seat& seat : std::span(seats_).first(seat_count_)) props_.push(seat.events = seat.player.tick(seat.command));
    for (std::size_t i = 0; i < enemies().size(); ++i) {
        const glm::dvec3 here = to_glm(enemies()[i].state.character.position);
        const CharacterState& nearest =
            *std::ranges::min_element(std::span(before).first(seat_count_), {}, [&](const CharacterState& one) {
                return std::pair(one.flying, glm::distance(here, to_glm(one.position)));
            });
        props_.push(
            enemies_.tick(i, walking_filter(i + 1, settings()), {crowd_, nearest, settings(), report_.happenings}));
    }
}

void Game::place_targets() {
    constexpr BodyId first_target = BodyId{1} << 59; // No body has these ids.
    auto target = targets_.begin();
    for (std::size_t i = 0; i < level_.targets.size(); ++i)
        *target++ = {first_target + i, to_position(level_.targets[i].position_at(level_seconds())),
                     static_cast<float>(level_.targets[i].radius)};
    for (std::size_t i = 0; i < enemies().size(); ++i) {
        const BodySettings& body = enemies()[i].settings.body;
        *target++ = {character_id(i + 1), to_position(middle_of(enemies()[i].state.character, body)), body.height / 2};
    }
}

Target Game::as_target(int seat) const {
    const Player& player = seats_[seat].player;
    return {player.filter.self, to_position(middle_of(player.state.character, settings().body)),
            settings().body.height / 2};
}

void Game::collect_pickups(int seat, const Position& from) {
    for (std::size_t i = 0; i < collected_.size(); ++i) {
        if (collected_[i]) continue;
        const glm::dvec3 place = level_.pickups[i].position_at(level_seconds());
        if (!touches_pickup(place, from, seats_[seat].player.state.character, settings().body)) continue;
        collected_[i] = true;
        report_.happenings.push_back({Happening::Kind::collected, level_.pickups[i].node, place});
        if (++score_ < static_cast<int>(collected_.size())) continue;
        winning_seconds_ = level_seconds();
        note(seat, Happening::Kind::won);
    }
}

/// Both players share the hint, and the checkpoint. That goes to one who comes into its box, so that two who stand in
/// different boxes do not take it in turn.
void Game::pass_zones(int seat, const Position& from) {
    const auto touched = [&](Mark mark) {
        return zone_touched(level_, mark, level_seconds(), from, seats_[seat].player.state.character, settings().body);
    };
    if (seat == 0 || hint_ == no_index) hint_ = touched(Mark::hint);
    const int reached = touched(Mark::checkpoint);
    const bool has_stayed = std::exchange(seats_[seat].checkpoint_touched, reached) == reached && seat_count_ > 1;
    if (reached == no_index || reached == checkpoint_ || has_stayed) return;
    checkpoint_ = reached;
    note(seat, Happening::Kind::checkpoint, level_.zones[reached].node);
}

void Game::seat_second_player(bool is_playing) {
    Seat& second = seats_[1];
    seat_count_ = is_playing ? 2 : 1;
    seats_[0].hands.share_with(is_playing ? &second.hands : nullptr);
    if (!is_playing) {
        second.hands.drop(report_.happenings);
        props_.meet(enemies().size() + 1, {.flying = true}, settings().body); // which puts its stand-in away
        return;
    }
    stand_beside_first(seats_[0].command.yaw); // The camera's own yaw follows frames, which a replay has not.
    const CameraState& camera = second.player.state.camera;
    second.command = {.heading = camera.yaw, .yaw = camera.yaw, .pitch = camera.pitch}; // It was made somewhere else.
}

void Game::stand_beside_first(float yaw) {
    const PlayerState& first = player().state;
    const Footing footing = footing_beside(first.character, yaw, stage_, settings());
    Player& second = seats_[1].player;
    second.place(to_position(footing.feet), yaw);
    set_tilt(second.state.character, footing.tilt);
    second.state.character.flying = first.character.flying;
    if (footing.floor != no_body) board_body(second.state.character, stage_, footing.floor);
    seats_[1].cameras.start_afresh();
}

void Game::respawn(int seat) {
    Player& player = seats_[seat].player;
    seats_[seat].cameras.start_afresh();
    if (checkpoint_ == no_index) return player.place(to_position(spawn_.position), static_cast<float>(spawn_.yaw));
    const Zone& zone = level_.zones[checkpoint_];
    const Footing footing = footing_at(level_, zone, level_seconds(), stage_, settings());
    player.place(to_position(footing.feet), static_cast<float>(footing.yaw));
    set_tilt(player.state.character, footing.tilt);
    if (zone.moves && footing.floor != no_body) board_body(player.state.character, stage_, footing.floor);
}

void Game::place_player(const glm::dvec3& feet, PlayerState like) {
    Player& player = seats_[0].player;
    seats_[0].hands.drop(report_.happenings);
    seats_[0].cameras.start_afresh();
    player.place(to_position(feet), like.camera.yaw);
    player.state.camera.pitch = like.camera.pitch;
    player.state.camera.zoom = like.camera.zoom;
    player.state.character.flying = like.character.flying;
}

void Game::restart() {
    for (Seat& seat : seats_) {
        seat.hands.drop(report_.happenings);
        seat.events = {};
        seat.checkpoint_touched = no_index;
    }
    level_time_ = {};
    stage_.rewind();
    props_.restart();
    enemies_.restart();
    place_targets();
    collected_.assign(collected_.size(), false);
    score_ = 0;
    checkpoint_ = hint_ = no_index;
    winning_seconds_.reset();
    report_.player = {};
    respawn(0);
    if (seat_count_ > 1) stand_beside_first(player().state.camera.yaw);
    note(0, Happening::Kind::restarted);
}

void Game::note(int seat, Happening::Kind kind, int node) {
    report_.happenings.push_back({kind, node, to_glm(seats_[seat].player.state.character.position), seat});
}

Outcome Game::change_settings(const Settings& settings) {
    const Outcome outcome = check_settings(settings);
    if (!outcome.ok()) return outcome;
    for (Seat& seat : seats_) seat.player.settings = settings;
    set_filters();
    ++settings_changes_;
    return outcome;
}

Hud Game::hud(int seat) const {
    return {score_,
            static_cast<int>(collected_.size()),
            winning_seconds_.value_or(level_seconds()),
            winning_seconds_.has_value(),
            seats_[seat].hands.prompt(),
            hint_};
}

TickContext Game::camera_context() const {
    return {stage_, settings(), static_cast<float>(1 / settings().tick_rate), nullptr, player().camera_filter};
}

} // namespace amble::tool
