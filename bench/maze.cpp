#include "bench/maze.hpp"

#include "bench/builder.hpp"

namespace amble::bench {
namespace {

constexpr int rooms = 5; // along each side
constexpr float room_width = 12, wall_height = 8, wall_thickness = 0.4F, floor_depth = 4;

class MazeBuilder {
public:
    MazeBuilder(unsigned seed, bool faulty)
        : dice_{std::mt19937(seed)}, faulty_(faulty), turn_(Builder::direction(dice_.between(0, full_turn))) {}

    Maze build() {
        add_walls();
        // Each of the first rooms in this order has one feature, and the rest have clutter.
        std::vector<glm::vec2> corners;
        for (int room = 0; room < rooms * rooms; ++room) {
            const glm::vec2 corner = glm::vec2(room % rooms, room / rooms) * room_width;
            corners.insert(corners.begin() + pick(room + 1), corner);
        }
        const glm::dvec3 spawn = in_level(somewhere(corners[0]), 0.1F);
        add_floor(corners[0]);
        add_hole(corners[1]);
        add_pit(corners[2]);
        add_high_goal(corners[3]);
        add_chain(corners[4]);
        for (std::size_t room = 5; room < corners.size(); ++room) add_clutter(corners[room]);

        maze_.scene = builder_.finish(0, {}, dice_);
        for (glm::vec3& vertex : maze_.scene.vertices) vertex = in_level({vertex.x, vertex.z}, vertex.y);
        maze_.scene.starts = {tool::to_position(spawn)};
        return maze_;
    }

private:
    int pick(int count) { return static_cast<int>(dice_.bits() % count); }

    glm::vec2 somewhere(glm::vec2 corner) {
        constexpr float margin = 3; // keeps doors clear
        return corner +
               glm::vec2{dice_.between(margin, room_width - margin), dice_.between(margin, room_width - margin)};
    }

    glm::dvec3 in_level(glm::vec2 at, float height) const {
        return {at.x * turn_.y + at.y * turn_.x, height, at.y * turn_.y - at.x * turn_.x};
    }

    /// The capsule needs 0.72 m.
    float slit_width() { return faulty_ ? dice_.between(0.75F, 0.8F) : dice_.between(0.4F, 0.5F); }

    void plant(tool::Fault kind, glm::vec2 at, float height) {
        if (faulty_) maze_.faults.push_back({kind, in_level(at, height)});
    }

    void add_slab(glm::vec2 low, glm::vec2 high, float top) {
        builder_.add_box((low + high) / 2.0F, east, high - low, -floor_depth, top);
    }

    void add_floor(glm::vec2 corner) { add_slab(corner, corner + room_width, 0); }

    void add_floor_around(glm::vec2 corner, glm::vec2 middle, float width) {
        const glm::vec2 low = middle - width / 2, high = middle + width / 2, end = corner + room_width;
        add_slab(corner, {low.x, end.y}, 0);
        add_slab({high.x, corner.y}, end, 0);
        add_slab({low.x, corner.y}, {high.x, low.y}, 0);
        add_slab({low.x, high.y}, {high.x, end.y}, 0);
    }

    /// Returns the middle of the opening, which may have no width.
    glm::vec2 add_wall(glm::vec2 from, glm::vec2 along, float opening) {
        constexpr float margin = 2;
        const float middle = dice_.between(margin, room_width - margin);
        for (const glm::vec2 span : {glm::vec2(0, middle - opening / 2), glm::vec2(middle + opening / 2, room_width)})
            builder_.add_box(from + along * ((span.x + span.y) / 2), along, {span.y - span.x, wall_thickness}, 0,
                             wall_height);
        return from + along * middle;
    }

    /// Every room has a door to the one before it along x or along z, so all are joined.
    void add_walls() {
        constexpr float door = 1.5F, second_door_chance = 0.2F;
        for (int room = 0; room < rooms * rooms; ++room) {
            const int x = room % rooms, z = room / rooms;
            const glm::vec2 corner = glm::vec2(x, z) * room_width;
            const bool along_x = z == 0 || (x > 0 && dice_.chance(0.5F)), both = dice_.chance(second_door_chance);
            if (x > 0) add_wall(corner, north, along_x || both ? door : 0);
            if (z > 0) add_wall(corner, east, !along_x || both ? door : 0);
        }
        const int gapped = pick(4 * rooms);
        for (int piece = 0; piece < 4 * rooms; ++piece) {
            const glm::vec2 along = piece % 2 == 0 ? east : north, across = east + north - along;
            const int rooms_along = piece / 4, rooms_across = piece / 2 % 2 * rooms;
            const glm::vec2 from =
                (along * static_cast<float>(rooms_along) + across * static_cast<float>(rooms_across)) * room_width;
            const glm::vec2 middle = add_wall(from, along, piece == gapped ? slit_width() : 0);
            if (piece == gapped) plant(tool::Fault::fall, middle, 0);
        }
    }

    void add_hole(glm::vec2 corner) {
        const glm::vec2 middle = somewhere(corner);
        add_floor_around(corner, middle, slit_width());
        plant(tool::Fault::fall, middle, 0);
    }

    /// A jump of 1.2 m gets the round foot over a lip of about 1.45 m.
    void add_pit(glm::vec2 corner) {
        const glm::vec2 middle = somewhere(corner);
        const float width = dice_.between(1.2F, 3), depth = faulty_ ? 1.55F : dice_.between(0.6F, 1.35F);
        add_floor_around(corner, middle, width);
        add_slab(middle - width / 2, middle + width / 2, -depth);
        plant(tool::Fault::trap, middle, -depth);
    }

    /// That jump, and the metre within which a goal counts, reach 2.2 m.
    void add_high_goal(glm::vec2 corner) {
        const glm::vec2 at = somewhere(corner);
        const float height = faulty_ ? 2.3F : 2.1F;
        add_floor(corner);
        maze_.goals.push_back(in_level(at, height));
        plant(tool::Fault::unreached, at, height);
    }

    /// Pillars in a ring, each a metre higher than the last and a jump from it.
    void add_chain(glm::vec2 corner) {
        constexpr int pillars = 5;
        constexpr float ring = 3, width = 0.9F;
        add_floor(corner);
        float angle = dice_.between(0, full_turn);
        for (int height = 1; height <= pillars; ++height) {
            angle += dice_.between(0.8F, 1.1F);
            const glm::vec2 at = corner + room_width / 2 + ring * Builder::direction(angle);
            builder_.add_box(at, Builder::direction(angle), {width, width}, 0, static_cast<float>(height));
            if (height == pillars) maze_.goals.push_back(in_level(at, pillars + 0.5F));
        }
    }

    /// All of it is low enough to jump out from between.
    void add_clutter(glm::vec2 corner) {
        add_floor(corner);
        for (int left = pick(5); left > 0; --left) {
            const glm::vec2 at = somewhere(corner), facing = Builder::direction(dice_.between(0, full_turn));
            const glm::vec2 size{dice_.between(0.5F, 2.5F), dice_.between(0.5F, 2.5F)};
            builder_.add_box(at, facing, size, 0, dice_.between(0.1F, 1.1F));
        }
        if (dice_.chance(0.3F))
            builder_.add_stairs(corner + room_width / 2, Builder::direction(dice_.between(0, full_turn)), 0, 6);
    }

    Dice dice_;
    bool faulty_;
    glm::vec2 turn_; // the sine and the cosine of the whole level's
    Builder builder_{"maze", rooms* room_width};
    Maze maze_;
};

} // namespace

Maze maze_level(unsigned seed, bool faulty) {
    return MazeBuilder(seed, faulty).build();
}

} // namespace amble::bench
