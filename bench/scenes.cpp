#include "bench/scenes.hpp"

#include "assets/input_error.hpp"
#include "bench/builder.hpp"

#include <algorithm>
#include <cmath>

namespace amble::bench {
namespace {

float hills(glm::vec2 at) {
    const float rolling = 1.5F * std::sin(0.19F * at.x) * std::cos(0.23F * at.y) + std::sin(0.07F * (at.x + 2 * at.y));
    const float bumps = 0.12F * std::sin(1.7F * at.x + 0.6F * at.y) * std::sin(1.9F * at.y - 0.4F * at.x);
    return rolling + bumps;
}

constexpr float room_side = 10, room_height = 4;

void add_wall(Builder& builder, glm::vec2 from, glm::vec2 along, bool has_door, float floor = 0, float footing = 0) {
    constexpr float thickness = 0.3F, door_width = 2, door_height = 2.6F;
    const auto add_piece = [&](float start, float end, float bottom) {
        builder.add_box(from + along * ((start + end) / 2), along, {end - start, thickness}, floor + bottom,
                        floor + room_height);
    };
    if (!has_door) return add_piece(0, room_side, -footing);
    constexpr float door_start = (room_side - door_width) / 2, door_end = door_start + door_width;
    add_piece(0, door_start, -footing);
    add_piece(door_start, door_end, door_height);
    add_piece(door_end, room_side, -footing);
}

// One room with a roof, and a door in two of its walls.
void add_house(Builder& builder, glm::vec2 corner) {
    constexpr float footing = 5, roof = 0.3F;
    const float floor = hills(corner + east * (room_side / 2));
    add_wall(builder, corner, east, true, floor, footing);
    add_wall(builder, corner, north, true, floor, footing);
    add_wall(builder, corner + north * room_side, east, false, floor, footing);
    add_wall(builder, corner + east * room_side, north, false, floor, footing);
    builder.add_box(corner + room_side / 2, east, {room_side, room_side}, floor + room_height,
                    floor + room_height + roof);
}

void furnish_room(Builder& builder, glm::vec2 corner, Dice& dice) {
    const auto somewhere = [&] {
        return corner + glm::vec2{dice.between(2, room_side - 2), dice.between(2, room_side - 2)};
    };
    for (int i = 0; i < 2; ++i) builder.add_pillar(somewhere(), 0.4F, room_height);
    for (const float height : {0.2F, 0.8F}) { // a dais and a table
        const glm::vec2 facing = Builder::direction(dice.between(0, full_turn));
        builder.add_box(somewhere(), facing, {1.8F, 1}, 0, height);
    }
    if (dice.chance(0.5F)) builder.add_stairs(corner + glm::vec2(5, 2), east, 0, 7);
}

} // namespace

Scene terrain_scene(const std::string& name, float side, float cell, int characters, int houses) {
    constexpr float area_a_box = 60, area_a_flight = 400; // square metres
    Builder builder(name, side);
    Dice dice{std::mt19937(1)};
    const auto somewhere = [&] { return glm::vec2{dice.between(0, side), dice.between(0, side)}; };
    builder.add_sheet(cell, hills, true);
    for (int left = static_cast<int>(side * side / area_a_box); left > 0; --left) {
        const glm::vec2 at = somewhere(), size{dice.between(0.6F, 3), dice.between(0.6F, 3)};
        const float top = hills(at) + dice.between(0.15F, 2);
        builder.add_box(at, Builder::direction(dice.between(0, full_turn)), size, hills(at) - 1, top);
    }
    for (int left = static_cast<int>(side * side / area_a_flight); left > 0; --left) {
        const glm::vec2 at = somewhere();
        builder.add_stairs(at, Builder::direction(dice.between(0, full_turn)), hills(at), 10);
    }
    for (int left = houses; left > 0; --left) add_house(builder, somewhere() * (1 - room_side / side));
    return builder.finish(characters, hills, dice);
}

Scene interior_scene(int characters) {
    constexpr int rooms = 10; // along each side
    constexpr float tile = 2;
    Builder builder("interior", rooms * room_side);
    Dice dice{std::mt19937(2)};
    const Height floor = [](glm::vec2) { return 0.0F; };
    builder.add_sheet(tile, floor, true);
    builder.add_sheet(
        tile, [](glm::vec2) { return room_height; }, false);
    for (int line = 0; line <= rooms; ++line) {
        for (int room = 0; room < rooms; ++room) {
            const bool inner = line > 0 && line < rooms;
            add_wall(builder, glm::vec2(room, line) * room_side, east, inner);
            add_wall(builder, glm::vec2(line, room) * room_side, north, inner);
            if (line < rooms) furnish_room(builder, glm::vec2(room, line) * room_side, dice);
        }
    }
    return builder.finish(characters, floor, dice);
}

Scene traffic_scene(int characters) {
    constexpr int in_a_row = 20;
    constexpr float spacing = 6; // metres: there is always room to pass
    Builder builder("traffic", in_a_row * spacing);
    Dice dice{std::mt19937(4)};
    builder.add_sheet(1, hills, true);
    for (int i = 0; i < in_a_row * in_a_row; ++i) {
        const glm::vec2 at = (glm::vec2(i % in_a_row, i / in_a_row) + 0.5F) * spacing;
        const VehicleShape shape = vehicle_shapes[i % std::size(vehicle_shapes)];
        builder.add_vehicle({shape, {at.x, hills(at) + 1, at.y}, dice.between(0, full_turn)});
    }
    return builder.finish(characters, hills, dice);
}

Scene ledge_scene(float height) {
    constexpr float side = 20, middle = side / 2;
    Builder builder("ledge", side);
    Dice dice;
    const Height floor = [](glm::vec2) { return 0.0F; };
    builder.add_sheet(side, floor, true);
    builder.add_box({middle, middle / 2}, east, {side, middle}, -1, height);
    Scene scene = builder.finish(0, floor, dice);
    scene.starts = {{middle, 0.1, middle + 1}};
    return scene;
}

MeshWorld mesh_world_of(const Scene& scene) {
    MeshWorld world;
    const Result<BodyId> added = world.add({.positions = &scene.vertices.front().x,
                                            .vertex_count = scene.vertices.size(),
                                            .indices32 = scene.indices.data(),
                                            .index_count = scene.indices.size()});
    if (!added.ok()) throw tool::InputError(scene.name, "", added.message);
    return world;
}

double fall_height(const Scene& scene) {
    constexpr double margin = 1; // metres under the lowest corner
    return std::ranges::min(scene.vertices, {}, [](const glm::vec3& vertex) { return vertex.y; }).y - margin;
}

} // namespace amble::bench
