// A player remembers the shapes around its boom. That may not change a bit of what it shows.
#include "scene.hpp"

namespace amble::test {
namespace {

/// Hills with posts and crates, and a patch so fine that the character needs all of its cache.
Shapes cluttered_hills(Dice& dice) {
    Shapes level;
    level.terrain(12, 1, [](double x, double z) { return std::sin(x / 2) * std::cos(z / 3) - 1; });
    level.terrain(2, 0.15, [](double x, double z) { return 0.02 * std::sin(5 * x + 3 * z); });
    for (int i = 0; i < 40; ++i) {
        const Point at = dice.within(10);
        const double width = dice.chance(0.5) ? 0.15 : dice.real(0.5, 2);
        level.box({at.x, -3, at.z}, {at.x + width, dice.real(0, 3), at.z + width});
    }
    return level;
}

TEST(CameraCache, APlayerShowsWhatACameraWithNoCacheDoes) {
    int pulled_in = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        Settings settings;
        settings.tick_rate = seed % 3 == 0 ? 30 : seed % 3 == 1 ? 60 : 240;
        Scene scene(cluttered_hills(dice), settings, {0, 3.5, 0});
        Player& player = scene.player;
        const TickContext context{scene.world, player.settings, scene.tick_seconds()};
        const BodyId ferry = add_to(scene.world, Shapes().box({-1, 1, 3}, {1, 2, 4}), {.moving = seed % 2 == 0});
        BodyId wall = no_body;
        CameraState before;
        bool has_ticked = false;
        Input input;
        for (int frame = 0; frame < 1500; ++frame) {
            if (frame % 40 == 0) {
                input = {.move_x = dice.real(-1, 1), .move_y = dice.real(-1, 1), .look_x = dice.real(-4, 4)};
                input.held = dice.chance(0.3) ? button::jump : Buttons{};
            }
            if (frame % 70 == 0) { // at any time, also between a tick and its frames
                if (wall != no_body) scene.world.remove_body(wall);
                const Point at = scene.feet() + Point{1.5, 0, -1};
                wall = add_to(scene.world, Shapes().box(at, at + Point{0.3, 3, 2}));
            }
            if (scene.feet().y < -5) {
                player.place({0, 3.5, 0});
                has_ticked = false;
            }
            for (int ticks = player.begin_frame(input, dice.real(0.002, 0.02)); ticks > 0; --ticks) {
                if (seed % 2 == 0) scene.world.move_body(ferry, {{std::sin(frame / 50.0), 0, 0}, {}});
                CameraState expected = before = player.state.camera;
                const Events events = player.tick(player.next_command());
                tick_camera(expected, subject_of(scene.character(), events), context);
                ASSERT_EQ(bytes_of(player.state), bytes_of(PlayerState{scene.character(), expected, player.state.gait}))
                    << "seed " << seed << ", frame " << frame;
                has_ticked = true;
            }
            if (!has_ticked) continue;
            const CameraState between = interpolate(before, player.state.camera, player.tick_fraction());
            ASSERT_TRUE(is_near(player.view(wide).eye, camera_view(between, wide, context).eye, 0)) << "seed " << seed;
            pulled_in += between.internal.reach < 0.9 ? 1 : 0;
        }
    }
    EXPECT_GT(pulled_in, 1000);
}

} // namespace
} // namespace amble::test
