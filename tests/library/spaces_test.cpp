// The game's own axes, handedness and units.
#include "scene.hpp"

namespace amble::test {
namespace {

/// The clip-space x, y and z of a point, after dividing by w.
Point project(const View& view, Point p) {
    const auto times = [](const float* m, std::array<double, 4> v) {
        std::array<double, 4> out{};
        for (std::size_t i = 0; i < 16; ++i) out[i % 4] += m[i] * v[i / 4];
        return out;
    };
    const auto clip = times(view.projection_matrix, times(view.view_matrix, {p.x, p.y, p.z, 1}));
    return Point{clip[0], clip[1], clip[2]} * (1 / clip[3]);
}

/// A space, and the direction that its own engine shows to the right when looking forward.
struct Convention {
    Space space;
    Point right, up, ahead;

    Point operator()(double x, double y, double z) const {
        return (right * x + up * y + ahead * z) * space.units_per_metre;
    }
};

const Convention conventions[] = {{y_up_space, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}},
                                  {z_up_space, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
                                  {unity_space, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                                  {unreal_space, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}}};

TEST(Spaces, StickRightMovesToTheRightOfTheScreenAndEveryFormOfTheViewAgrees) {
    for (const Convention& in : conventions) {
        MeshWorld world(in.space);
        add_to(world, Shapes().quad(in(-99, 0, -99), in(99, 0, -99), in(99, 0, 99), in(-99, 0, 99)));
        for (const float yaw : {0.0f, 70.0f, -160.0f}) {
            Player player(world, snappy());
            player.place(in(0, skin, 0), yaw);
            const View view = player.view(wide);
            if (yaw == 0) {
                EXPECT_TRUE(is_near(view.right, in.right, 1e-6));
            }
            EXPECT_TRUE(is_near(rotated(in.ahead, view.rotation), view.forward, 1e-5));
            EXPECT_TRUE(is_near(rotated(in.up, view.rotation), view.up, 1e-5));
            EXPECT_TRUE(is_near(rotated(in.right, view.rotation), view.right, 1e-5));
            EXPECT_TRUE(
                is_near(project(view, Point(view.eye) + Point(view.forward) * view.near_plane), {0, 0, -1}, 0.001));
            EXPECT_GT(project(view, Point(view.target) + in(0, 1, 0)).y, 0.2);

            player.update({.move_x = 1}, 0.1);
            EXPECT_GT(project(view, player.figure().position).x, 0.05);
            EXPECT_GT(dot(rotated(in.ahead, player.figure().rotation), view.right), 0.5);
            player.update({.look_x = 20}, 0);
            EXPECT_GT(dot(player.view(wide).forward, view.right), 0.3);
        }
    }
}

TEST(Spaces, AnEnemyWalksAlongTheYawOfADirectionAndAViewLooksAtItsAngles) {
    for (const Convention& in : conventions) {
        MeshWorld world(in.space);
        add_to(world, Shapes().quad(in(-99, 0, -99), in(99, 0, -99), in(99, 0, 99), in(-99, 0, 99)));
        for (const Point goal : {in(3, 0, 4), in(-5, 0, 0), in(0, 0, -5)}) {
            Player player(world, snappy());
            player.place(in(0, skin, 0));
            const float heading = yaw_along((goal + in(0, 7, 0)).floats(), in.space);
            for (int tick = 0; tick < 60; ++tick)
                player.tick({.move_y = 1, .heading = heading, .yaw = heading, .pitch = -30});
            EXPECT_TRUE(is_near(player.state.character.position, goal, 0.02 * in.space.units_per_metre));
            EXPECT_TRUE(is_near(player.view(wide).forward, direction_at(heading, -30, in.space), 1e-5));
        }
        EXPECT_EQ(yaw_along(in.up.floats(), in.space), 0);
        EXPECT_EQ(yaw_along({NAN, NAN, NAN}, in.space), 0);
    }
}

TEST(Spaces, TheSameLevelPlaysTheSameInEach) {
    std::vector<Point> ends;
    for (const Convention& in : conventions) {
        const auto converted = [&](Shapes shapes) {
            for (Vec3& corner : shapes.corners) corner = in(corner.x, corner.y, -corner.z).floats();
            return shapes;
        };
        MeshWorld world(in.space);
        add_to(world, converted(Shapes().stairs(4, 0.2, 0.3).box({-9, 0, -4}, {20, 5, -3})));
        const BodyId lift = add_to(world, converted(Shapes().box({3, 0, -9}, {20, 0.9, 9})), {.moving = true});
        Player player(world);
        player.place(in(-2, skin, 0));
        for (int tick = 0; tick < 180; ++tick) {
            world.move_body(lift, {in(0, std::max(tick - 130, 0) * 0.01, 0), {}});
            player.update({.move_x = 0.8f, .move_y = 0.6f, .held = tick > 60 ? button::jump : Buttons{}}, 1.0 / 60);
        }
        for (const Point p : {Point(player.state.character.position), Point(player.view(wide).eye)}) {
            ends.push_back(Point{dot(p, in.right), dot(p, in.up), dot(p, in.ahead)} * (1 / in.space.units_per_metre));
        }
    }
    EXPECT_NEAR(ends[0].y, 0.9 + 0.49 + skin, 0.002);
    for (std::size_t i = 2; i < ends.size(); ++i) EXPECT_TRUE(is_near(ends[i], ends[i % 2], 0.001)) << i;
}

} // namespace
} // namespace amble::test
