// What level artists build on the ground.
#include "scene.hpp"

namespace amble::test {
namespace {

TEST(Ground, ARowOfModularPiecesOutOfLineByHalfAMillimetreCostsNoSpeed) {
    Shapes level;
    Dice dice(1);
    for (int i = -2; i < 30; ++i) {
        level.box({i * 0.7, -1, -3}, {(i + 1) * 0.7, dice.between(-0.0003, 0.0003), 3});
        level.box({i * 0.7, 0, 1 + dice.between(-0.0003, 0.0003)}, {(i + 1) * 0.7, 3, 2});
    }
    Scene scene(level, snappy(), {0, 0, 0.6});
    const Input into_the_wall{.move_x = 0.6f, .move_y = 0.8f};
    scene.run(0.2, into_the_wall);
    scene.run(3, into_the_wall, [&] {
        ASSERT_NEAR(scene.character().achieved_velocity.x, 4, 0.04);
        ASSERT_TRUE(scene.character().grounded);
    });
}

TEST(Ground, StairsAreClimbedAndDescendedAtFullSpeed) {
    for (const float speed : {0.3f, 5.0f, 9.0f, 30.0f}) {
        Settings settings = snappy();
        settings.move.speed = speed;
        Scene scene(Shapes().stairs(8, 0.18, 0.28), settings, {-1, 0, 0});
        for (const float way : {1.0f, -1.0f}) {
            scene.run(4.5 / speed, {.move_y = way}, [&] {
                ASSERT_NEAR(scene.speed(), speed, 0.01 * speed);
                ASSERT_TRUE(scene.character().grounded) << speed;
                ASSERT_FALSE(scene.events.hit);
            });
            EXPECT_NEAR(scene.feet().y, (way > 0 ? 8 * 0.18 : 0) + skin, 0.002);
        }
    }
}

TEST(Ground, StairsAsSteepAsALadderAreClimbed) {
    Scene scene(Shapes().stairs(10, 0.3, 0.12), {}, {-1, 0, 0});
    EXPECT_EQ(scene.ticks_in_air(2, forward), 0);
    EXPECT_NEAR(scene.feet().y, 3 + skin, 0.002);
}

TEST(Ground, StairsWithOpenRisersAndNosingsAreClimbed) {
    Shapes level = Shapes().floor().box({2.4, 1.55, -2}, {20, 1.6, 2});
    for (int i = 0; i < 8; ++i)
        level.box({i * 0.3 - 0.04, (i + 1) * 0.2 - 0.04, -2}, {(i + 1) * 0.3, (i + 1) * 0.2, 2});
    Scene scene(level, {}, {-2, 0, 0});
    EXPECT_EQ(scene.ticks_in_air(1.5, forward), 0);
    EXPECT_NEAR(scene.feet().y, 1.6 + skin, 0.002);
}

TEST(Ground, ALedgeOfExactlyStepHeightIsClimbedAndOneOverIsNot) {
    for (const float radius : {0.2f, 0.35f, 0.6f}) {
        for (const double rise : {0.35, 0.36}) {
            Settings settings;
            settings.body.radius = radius;
            Scene scene(Shapes().stairs(1, rise, 1), settings, {-1, 0, 0});
            EXPECT_NEAR(scene.heights(1, forward).most, rise == 0.35 ? rise : 0, 0.002) << radius;
        }
    }
}

TEST(Ground, AStepAtTheTopOfARampCountsFromItsOwnFoot) {
    Scene scene(Shapes().outline({{-9, 0}, {0, 0}, {2, 1.2}, {2, 1.53}, {20, 1.53}}), {}, {-1, 0, 0});
    scene.run(1.5, forward);
    EXPECT_NEAR(scene.feet().y, 1.53 + skin, 0.002);
}

TEST(Ground, AnythingLowerThanAStepIsWalkedOverWhateverItsShape) {
    const Shapes pipe =
        Shapes().place(Shapes().column({0, -5, 0}, 0.14, 0.14, 10, 16), {0, 0.14, 0}, turn_about({1, 0, 0}, 90));
    const Shapes kerb = Shapes().outline({{0, 0}, {0.17, 0.3}, {1, 0.3}, {1.17, 0}});
    const Shapes sheet = Shapes().outline({{0, 0}, {0, 0.3}});
    const Shapes ridge = Shapes().outline({{0, 0}, {0.1, 0.3}, {0.2, 0}});
    const Shapes bevelled = Shapes().outline({{0, 0}, {0, 0.2}, {0.03, 0.27}, {0.1, 0.3}, {1, 0.3}, {1, 0}});
    int number = 0;
    for (const Shapes& obstacle : {pipe, kerb, sheet, ridge, bevelled}) {
        for (const float speed : {0.5f, 5.0f}) {
            Settings settings;
            settings.move.speed = speed;
            Scene scene(Shapes(obstacle).floor(), settings, {-1, 0, 0});
            EXPECT_EQ(scene.ticks_in_air(4 / speed, forward), 0) << "obstacle " << number << " at " << speed;
            EXPECT_GT(scene.feet().x, 2.5) << "obstacle " << number << " at " << speed;
        }
        ++number;
    }
}

TEST(Ground, ABoulderTallerThanAStepIsNotClimbed) {
    Scene scene(Shapes().floor().ball({0, 0.25, 0}, 0.25, 12), {}, {-1, 0, 0});
    EXPECT_LT(scene.heights(1, forward).most, 0.002);
}

TEST(Ground, AThresholdUnderALowLintelIsCrossed) {
    Scene scene(Shapes().floor().box({0, 0, -2}, {0.3, 0.2, 2}).box({0, 2.05, -2}, {0.3, 3, 2}), {}, {-1, 0, 0});
    scene.run(1, forward);
    EXPECT_GT(scene.feet().x, 2.5);
}

TEST(Ground, PlanksWithGapsBetweenAreRunAcross) {
    Shapes level;
    for (int i = -3; i < 30; ++i) level.box({i * 0.45, -0.05, -1}, {i * 0.45 + 0.2, 0, 1});
    Scene scene(level, snappy(), {0.1, 0, 0});
    EXPECT_EQ(scene.ticks_in_air(2, forward), 0);
    EXPECT_NEAR(scene.feet().x, 10.1, 0.01);
}

TEST(Ground, AThinBeamIsWalkedAlong) {
    Scene scene(Shapes().box({-1, -0.1, -0.02}, {20, 0, 0.02}), {}, {0, 0, 0.1});
    EXPECT_EQ(scene.ticks_in_air(3, forward), 0);
    EXPECT_NEAR(scene.feet().z, 0.1, 0.001);
}

TEST(Ground, TrimOnAWallIsNoLadder) {
    Shapes level = Shapes().floor().box({0, 0, -5}, {1, 20, 5});
    for (int i = 1; i < 30; ++i) level.box({-0.04, i * 0.6, -5}, {0, i * 0.6 + 0.05, 5});
    Scene scene(level, {}, {-1, 0, 0});
    for (int i = 0; i < 10; ++i) {
        EXPECT_LT(scene.heights(0.4, {.move_y = 1, .held = button::jump}).most, 1.21);
        scene.tick(forward);
    }
}

TEST(Ground, HillsAreHuggedAtThirtyMetresASecond) {
    Settings settings = snappy();
    settings.move.speed = 30;
    Scene scene(
        Shapes().terrain(35, 0.5, [](double x, double z) { return 0.8 * std::sin(x * 0.9) * std::cos(z * 0.4); }),
        settings, {-31.416, 0.2, 0});
    EXPECT_EQ(scene.ticks_in_air(2, forward), 0);
    EXPECT_NEAR(scene.feet().x, 28.6, 0.1);
}

TEST(Ground, RunningOffALedgeIsAnArcAndNotARollRoundTheEdge) {
    Scene scene(Shapes().box({-5, -9, -5}, {0, 0, 5}), snappy(), {-1, 0, 0});
    scene.run(0.4, forward, [&] {
        const double since_edge = std::max(scene.feet().x, 0.0) / 5;
        ASSERT_GT(scene.feet().y, -12 * since_edge * since_edge - 0.01);
    });
    EXPECT_FALSE(scene.character().grounded);
}

TEST(Ground, ASteepSlopeIsSlidDownAtTheSameRateWhateverTheStick) {
    const double slide = 0.5 * 24 * std::pow(std::sin(radians(60)), 2) * 0.5 * 0.5;
    for (const Settings& settings : {Settings{}, snappy()}) {
        for (const Input& input : {Input{}, forward}) {
            Scene scene(Shapes().ramp(60, 30), settings, {10, 17.7, 0});
            const double start = scene.feet().y, falling = -scene.character().velocity.y;
            scene.run(0.5, input);
            EXPECT_TRUE(scene.character().sliding);
            EXPECT_FALSE(scene.character().grounded);
            EXPECT_NEAR(start - scene.feet().y, slide + falling * 0.5, 0.05 * slide);
        }
    }
}

TEST(Ground, PushingIntoAWallBesideASteepSlopeDoesNotHangThere) {
    Scene scene(Shapes().ramp(55, 30).box({-9, 0, 0.37}, {30, 40, 1}), snappy(), {4, 6, 0});
    scene.run(1.5, {.move_x = 1});
    EXPECT_NEAR(scene.feet().y, skin, 0.002);
}

TEST(Ground, ACreaseBetweenASlopeAndAnOverhangIsSlidDownAtFullSpeed) {
    // The way down the slope runs slantwise into the overhang, and on in under it.
    const Point slope{-std::sqrt(0.75), 0.5, 0}, overhang{0.48, -0.6, -0.64}, crease = cross(slope, overhang);
    const Point centre = Point{10, 19.15, 0} - overhang * 0.4, along{32, 0, 24}, up = cross(overhang, along);
    const Shapes level = Shapes().ramp(60, 30).triangle(centre + up, centre - up + along, centre - up - along);
    Scene scene(level, {.tick_rate = 120, .move = snappy().move}, {10, 17.7, 0});
    const double start = scene.feet().y;
    scene.run(1);
    EXPECT_GT(start - scene.feet().y, 0.5 * 24 * crease.y * crease.y / dot(crease, crease));
}

TEST(Ground, BetweenASpikeAndASheerWallTheCharacterStandsOrFallsAndNeverHangs) {
    for (const double gap : {0.6, 0.65, 0.69}) {
        for (const double aside : {0.01, 0.04, 0.08, 0.16}) {
            const Point tip{gap, 0, aside};
            const Shapes level =
                Shapes().outline({{0, -99}, {0, 9}}).triangle(tip, tip + Point{1, -5, 1}, tip + Point{2, -5, 0});
            Scene scene(level, snappy(), {0.36, -0.1, 0});
            scene.run(0.3);
            EXPECT_TRUE(scene.character().grounded || scene.character().velocity.y < -1) << gap << ", " << aside;
        }
    }
}

TEST(Ground, OneWhoStandsOnAnEdgeUnderAnOverhangCanStepDownOffIt) {
    // The foot rests on the lip at 50 degrees. The overhang touches the head, and leans in the way of a level step.
    const double reach = 0.35 + skin, x = reach * std::sin(radians(50)), y = reach * std::cos(radians(50));
    const Point normal{-0.6, -0.8, 0}, head = Point{x, y + 1.1, 0} - normal * (reach - 0.0005);
    Scene scene(Shapes()
                    .outline({{-1, -9}, {0, 0}})
                    .outline({{head.x - 0.4, head.y + 0.3}, {head.x + 0.4, head.y - 0.3}})
                    .floor(9, -1));
    scene.player.settings.body.max_slope = 55;
    scene.player.place({x, y - 0.35 + 0.0001, 0}, toward_x);
    scene.run(0.2);
    ASSERT_TRUE(scene.character().grounded);
    scene.run(1, forward);
    EXPECT_GT(scene.feet().x, 2);
}

TEST(Ground, PushingUpASteepGullyNeverHoldsTheCharacterInIt) {
    // Its sides are at 61 degrees and its crease at 40, with the limit at 36.
    const Point top{-30, 30 * std::tan(radians(40)), 0}, bottom = top * -1, left{0, 16, -10}, right{0, 16, 10};
    const Shapes gully = Shapes().triangle(top, bottom, left).triangle(top, right, bottom);
    for (const double rate : {60, 120}) {
        for (float heading = 50; heading <= 130; heading += 4) {
            Scene scene(gully, {.tick_rate = rate, .body = {.max_slope = 36}, .move = snappy().move}, {0, 0.5, 0});
            const double start = scene.feet().y;
            for (int tick = 0; tick < rate; ++tick) scene.player.tick({.move_y = 1, .heading = heading});
            EXPECT_GT(start - scene.feet().y, 1) << heading << " degrees, at " << rate;
        }
    }
}

TEST(Ground, WithGravityOffALadderIsClimbedAtTheSpeedThatTheGameSets) {
    Scene scene(Shapes().floor());
    scene.player.settings.move.gravity = 0;
    for (const float rising : {0.1f, 2.0f, 0.0f}) {
        const double start = scene.feet().y;
        for (int tick = 0; tick < 60; ++tick) {
            scene.player.steer({});
            scene.character().velocity = {0, rising, 0};
            scene.player.move();
        }
        EXPECT_NEAR(scene.feet().y - start, rising, 0.001);
    }
}

TEST(Ground, TheBottomOfAFunnelIsGroundToJumpFrom) {
    Scene scene(Shapes().column({}, 0.01, 2, 5, 5), {}, {0.2, 2, 0.1});
    scene.run(2);
    ASSERT_TRUE(scene.character().grounded);
    const double bottom = scene.feet().y;
    EXPECT_NEAR(scene.heights(0.5, jumping).most + skin - bottom, 1.2, 0.01);
}

TEST(Ground, AHundredKilometresOutIsAsGoodAsAtHome) {
    const Point far{100000, 2000, -100000};
    Scene home(Shapes().stairs(5, 0.17, 0.3), {}, {-2, 0, 0}), away({});
    add_to(away.world, Shapes().stairs(5, 0.17, 0.3), {.pose = {far, {}}});
    away.drop_at(far + Point{-2, 0, 0});
    home.run(2, {.move_x = 0.3f, .move_y = 0.9f}, [&] {
        away.tick({.move_x = 0.3f, .move_y = 0.9f});
        ASSERT_TRUE(is_near(away.feet() - far, home.feet(), 0.001));
    });
}

TEST(Ground, TenThousandTrianglesUnderfootAreAllSolid) {
    Scene scene(Shapes().terrain(0.7, 0.02, [](double, double) { return 0; }).box({0.6, 0, -1}, {0.7, 2, 1}), {},
                {-0.3, 0, 0});
    EXPECT_EQ(scene.ticks_in_air(0.3, forward), 0);
    EXPECT_TRUE(is_near(scene.feet(), {0.6 - 0.35 - skin, skin, 0}, 0.002));
}

} // namespace
} // namespace amble::test
