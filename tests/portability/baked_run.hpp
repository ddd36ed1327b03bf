// A world with one of everything that can be baked, and a walk all over it. tests/stored/baked_1 holds this world, so
// it must not change.
#pragma once

#include "course.hpp"

#include <amble/amble.hpp>

#include <cstring>
#include <initializer_list>

namespace course {

constexpr amble::BodyId sample_lift = 7;

inline bool build_sample(amble::MeshWorld& world) {
    using amble::ShapeData;
    enum : std::uint8_t { plain, ice, belt, spring, water };
    constexpr std::size_t side = 7, cells = (side - 1) * (side - 1), field_side = 4;
    Dice dice(1);
    amble::Vec3 points[side * side];
    for (std::size_t i = 0; i < side * side; ++i) {
        const auto place = [](std::size_t line) { return static_cast<float>(line) * 4 - 12; };
        points[i] = {place(i % side), static_cast<float>(dice.roll(-8, 0)) / per_metre, place(i / side)};
    }
    std::uint16_t indices[6 * cells];
    std::uint32_t materials[2 * cells];
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const std::size_t first = cell + cell / (side - 1), corners[] = {0, side, side + 1, 0, side + 1, 1};
        for (std::size_t k = 0; k < 6; ++k) indices[6 * cell + k] = static_cast<std::uint16_t>(first + corners[k]);
        materials[2 * cell] = materials[2 * cell + 1] = cell % 5 == 0 ? ice : plain;
    }
    const float heights[field_side * field_side] = {0, 0, 0, 0, 0, 1, 0.5f, 0, 0, 0.75f, 1.25f, 0, 0, 0, 0, 0};
    const std::uint8_t field_materials[] = {0, 1, 2, 0, 1, 2, 0, 1, 2}, holes[] = {0, 0, 1, 0, 0, 0, 0, 0, 1};
    const amble::Vec3 wedge[] = {{0, 0, 0}, {3, 0, 0}, {0, 0, 2}, {3, 0, 2}, {3, 1, 0}, {3, 1, 2}};

    bool built = true;
    const auto keep = [&](const auto& result) {
        built = built && result.ok();
        return result.value;
    };
    const amble::BodyId gone = keep(world.add(ShapeData::box({1, 1, 1})));
    keep(world.add({&points[0].x, side * side, sizeof points[0], indices, nullptr, 6 * cells - 3, materials}));
    const amble::MeshId crate = keep(world.add_mesh(ShapeData::box({2, 1, 2})));
    keep(world.add_body(crate, {{{-6, 0, -6}, {0, 0.6f, 0, 0.8f}}, {-1, 0.5f, 2}, 1, false, amble::no_body, belt}));
    keep(world.add_body(crate, {{{0, 0, -6}}, {1, 1, 1}, 3, true, sample_lift}));
    keep(world.add(ShapeData::sphere(1), {{{6, -0.5, -6}}, {1, 1, 1}, 1, false, amble::no_body, spring}));
    keep(world.add(ShapeData::capsule(0.5f, 3), {{{-6, 1, 0}}}));
    keep(world.add(ShapeData::hull(&wedge[0].x, 6), {{{5, 0, -1}}}));
    keep(world.add(ShapeData::height_field({heights, field_side, field_side, 2, field_materials, holes}),
                   {{{-9, 0, 3}}}));
    keep(world.add(ShapeData::box({6, 4, 6}), {{{6, 0, 6}}, {1, 1, 1}, 1, false, amble::no_body, water, true}));
    keep(world.add_mesh(ShapeData::sphere(2))); // never placed

    amble::SurfaceProperties properties[water + 1];
    properties[ice].grip = 0.125f;
    properties[belt].belt = {2, 0, 0};
    properties[spring].bounce = 2;
    properties[water].water = true;
    for (const std::uint32_t material : {ice, belt, spring, water})
        built = built && world.set_material(material, properties[material]).ok();
    return built && world.remove_body(gone).ok();
}

/// Drops a restless player on each part of the sample, and returns a hash of where it went and what it met.
inline std::uint64_t walk_sample(amble::MeshWorld& world, int ticks_a_part) {
    std::uint64_t hash = 0;
    const auto add = [&](double number) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        hash = (hash ^ hash >> 32 ^ bits) * 0x100000001B3;
    };
    amble::Player player(world);
    Dice dice(2);
    amble::Input input;
    for (int part = 0; part < 9; ++part) {
        const int column = part % 3, row = part / 3;
        player.place({column * 6 - 6.0, 1.5, row * 6 - 6.0});
        for (int tick = 0; tick < ticks_a_part; ++tick) {
            if (tick > ticks_a_part / 2) fidget(dice, input);
            if (tick == 0) input = {};
            if (tick > 0) world.move_body(sample_lift, {{0, tick / 256.0, -6}});
            const amble::Events events = player.update(input, 1.0 / 60);
            const amble::CharacterState& state = player.state.character;
            const amble::Position feet = state.position, eye = player.view(1.5f).eye;
            for (const double number : {feet.x, feet.y, feet.z, eye.x, eye.y, eye.z}) add(number);
            add(static_cast<double>(state.ground.body));
            add(state.ground.material);
            add(events.volume_event_count);
        }
    }
    return hash;
}

} // namespace course
