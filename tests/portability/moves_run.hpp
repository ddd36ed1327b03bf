// The part of the pinned run that uses every built-in move: an obstacle course, run by a script and then by a restless
// thumb, under each profile that has moves.
#pragma once

#include "course.hpp"
#include "names.hpp"

#include <amble/amble.hpp>

#include <memory>

namespace course {

template <class Hash>
class MovesRun {
public:
    MovesRun(const char* profile, Hash& hash, Names& seen)
        : hash_(hash), seen_(seen), player_(world_, amble::built_in_profile(profile).value) {
        enum : std::uint32_t { plain, water, ladder, planet };
        amble::SurfaceProperties properties[4];
        properties[water].water = properties[ladder].ladder = true;
        properties[water].belt = {0, 0, 0.25f};
        properties[planet].field = amble::GravityField::from_origin;
        for (const std::uint32_t material : {water, ladder, planet})
            world_.set_material(material, properties[material]);
        const auto box = [&](Spot low, Spot high, std::uint32_t material) {
            const auto half = [](int sixteenths) { return static_cast<float>(sixteenths) / (2 * per_metre); };
            add(amble::ShapeData::box(
                    {half(2 * (high.x - low.x)), half(2 * (high.y - low.y)), half(2 * (high.z - low.z))}),
                {half(low.x + high.x), half(low.y + high.y), half(low.z + high.z)}, material, material == water);
        };
        box({-160, -80, -96}, {320, 0, 96}, plain);
        box({128, 21, -96}, {160, 48, 96}, plain); // a gate
        box({320, -80, -96}, {512, -8, 96}, water);
        box({320, -96, -96}, {512, -80, 96}, plain);
        box({512, -80, -96}, {960, 0, 96}, plain);
        box({574, 0, -6}, {576, 96, 6}, ladder);
        box({576, 0, -96}, {960, 96, 96}, plain);
        box({672, 96, -96}, {960, 144, 96}, plain);  // a cliff
        box({768, 144, -96}, {784, 400, 96}, plain); // a wall
        add(amble::ShapeData::sphere(3), planet_at, plain, false);
        add(amble::ShapeData::sphere(8), planet_at, planet, true);

        const amble::Move roll{"roll", steer_roll};
        if (moves_.add(roll).ok() && amble::add_built_in_moves(moves_).ok()) player_.moves = &moves_;
        player_.settings.perch.enabled = true;
    }

    void play() {
        constexpr int scripted_ticks = 1100, restless_ticks = 300;
        constexpr float along_x = -90;
        player_.place({0, 0.25, 0}, along_x);
        for (int i = 0; i < scripted_ticks; ++i) tick({0, 1, 0, along_x, along_x, 0, buttons_at(i)});
        const amble::Position starts[] = {{0, 1, 0}, {26, 0, 0}, {35, 1, 0}, {41, 7, 0}, {47, 12, 0}, {0, 44, 0}};
        for (const amble::Position& start : starts) {
            player_.place(start, along_x);
            amble::Command command;
            for (int i = 0; i < restless_ticks; ++i) {
                fidget(dice_, command);
                command.heading = command.yaw = along_x + static_cast<float>(i % 128) / 4;
                const int now_and_then = dice_.roll(0, 200);
                amble::Command sent = command;
                sent.held |= now_and_then == 0 ? amble::button::dash : now_and_then == 1 ? amble::button::game_1 : 0;
                tick(sent);
            }
            const amble::TickContext context{world_, player_.settings, 1.0 / 64, nullptr, {}, player_.moves};
            hash_.add(amble::forecast_character(player_.state.character, command, context, 0.5).end);
        }
    }

private:
    static constexpr amble::Position planet_at{0, 40, 0};

    static bool steer_roll(amble::MoveTick& tick) {
        static constexpr amble::RootKey keys[] = {{{0, 0, 0}, 0}, {{0, 0, -1}, 10}, {{-0.5f, 0, -1.5f}, 45}};
        return (tick.active || amble::take_press(tick, amble::button::game_1)) &&
               amble::play_root_motion(tick, {keys, 3, 0.5f});
    }

    void add(const amble::ShapeData& shape, const amble::Position& at, std::uint32_t material, bool is_volume) {
        amble::BodyOptions options;
        options.pose.position = at;
        options.material = material;
        options.volume = is_volume;
        hash_.add(world_.add(shape, options).ok());
    }

    amble::Buttons buttons_at(int tick) const {
        const double metres = player_.state.character.position.x;
        if (metres < 11) return metres < 6 ? amble::button::sprint : amble::button::crouch;
        if (metres > 41) return tick % 45 != 0 ? amble::button::jump : 0;
        return metres > 19 ? amble::button::dash : 0;
    }

    void tick(amble::Command command) {
        command.pressed = static_cast<amble::Buttons>(command.held & ~held_);
        held_ = command.held;
        const amble::Events events = player_.tick(command);
        const amble::CharacterState& state = player_.state.character;
        hash_.add(player_.state, state.move.id, state.move.numbers[0], events.up);
        if (events.began != amble::no_move) seen_.add(moves_.name_of(events.began));
        if (events.up.y < 0.5f) seen_.add("planet");
        if (state.drive.perched) seen_.add("perch");
    }

    Hash& hash_;
    Names& seen_;
    amble::MeshWorld world_;
    amble::Moves moves_;
    amble::Player player_;
    amble::Buttons held_ = 0;
    Dice dice_{2};
};

/// Returns the name of a move that never came about, or null.
template <class Hash>
const char* play_moves(Hash& hash) {
    Names seen;
    for (const char* profile : {"adventure", "arena", "side_scroller"})
        std::make_unique<MovesRun<Hash>>(profile, hash, seen)->play();
    for (const char* move : {"swim", "ladder", "hang", "mantle", "wall", "dash", "slide", "roll", "planet", "perch"}) {
        if (!seen.has(move)) return move;
    }
    return nullptr;
}

} // namespace course
