#include "cli/tool.hpp"

namespace amble::tool {
namespace {

constexpr glm::vec3 crate_size(0.8F);
const std::string watch_crate = "--watch Crate-rigid", crate = "Crate-rigid_";
const std::string watch_ball = "--watch Ball-rigid", ball = "Ball-rigid_";

TEST_P(Play, PropsFallAndStack) {
    sketch.ground();
    sketch.box("Low-rigid", {3, 0.5, 0}, crate_size);
    sketch.box("Middle-rigid", {3.1, 1.4, 0}, crate_size, Sketch::turned(20));
    sketch.box("Crate-rigid", {3, 2.4, 0.1}, crate_size);
    const Played run = simulate("time\n4", watch_crate);
    EXPECT_TRUE(is_near(run.last(crate), {3, 2, 0.1}, 0.06));
    EXPECT_TRUE(is_near(run.last(crate), run.at(3, crate), 0.002));
}

TEST_P(Play, AHullRestsOnItsOwnShapeOnAFloorThatFacesDown) {
    sketch.mesh("Floor", {0, 0, 0}, {{-20, 0, -20}, {20, 0, -20}, {0, 0, 20}});
    const glm::vec3 a(-1, 0, -1), b(1, 0, -1), c(0, 0, 1), top(0, 0.6, 0);
    sketch.mesh("Crate-rigid", {3, 1, 0}, {a, b, c, a, top, b, b, top, c, c, top, a});
    EXPECT_TRUE(is_near(simulate("time\n3", watch_crate).last(crate), {3, 0.3, 0}, 0.05));
}

TEST_P(Play, ABallRollsDownASlopeThatACrateRestsOn) {
    sketch.box("Slope", {0, -0.5, 0}, {60, 1, 60}, R"(,"rotation":[0,0,0.0871557,0.9961947])"); // 10 degrees
    sketch.ball("Ball-rigid", {0, 0.5, 4}, 0.4F);
    sketch.box("Crate-rigid", {0, 0.5, -4}, crate_size);
    const Played run = simulate("time\n3", watch_ball + " " + watch_crate);
    EXPECT_LT(run.last(ball).x, -3);
    EXPECT_GT(run.last(crate).x, -0.3);
}

TEST_P(Play, AKickedBallRollsAwayAndComesToRest) {
    sketch.ground(200);
    sketch.ball("Ball-rigid", {0, 0.4, -2}, 0.4F);
    const Played run = simulate("time,move_y\n0,1\n0.6,0\n15,0", watch_ball);
    EXPECT_LT(run.last(ball).z, run.last().z - 2);
    EXPECT_TRUE(is_near(run.last(ball), run.at(14, ball), 0.05));
}

TEST_P(Play, TheHeavierACrateTheSlowerItIsPushed) {
    const auto pushed = [this](double mass) {
        sketch = {};
        sketch.ground();
        sketch.box("Crate-rigid", {0, 0.5, -2}, {3, 1, 2}, Sketch::mass(mass));
        const Played run = simulate("time,move_y\n0,1\n2,1", watch_crate);
        EXPECT_NEAR(run.last().z - run.last(crate).z, 1.35, 0.25) << mass;
        return -2 - run.last(crate).z;
    };
    const double light = pushed(5), heavy = pushed(120);
    EXPECT_GT(light, 7);
    EXPECT_GT(heavy, 0.8);
    EXPECT_LT(heavy, light * 0.7);
    EXPECT_LT(pushed(2000), 0.02);
}

TEST_P(Play, ThePlayerStandsStillOnACrate) {
    sketch.ground();
    sketch.box("Crate-rigid", {0, 0.4, 0}, crate_size);
    const Played run = simulate("time,grab\n0,0\n1,1\n3,0", "--spawn 0.1,2,0");
    EXPECT_TRUE(is_near(run.last(), {0.1, 0.8, 0}, 0.03));
    EXPECT_EQ(run.trace.text(run.tick_at(3), "grounded"), "1");
    EXPECT_EQ(run.story(), "") << "what is stood on cannot be picked up";
}

TEST_P(Play, AFallingBoulderDoesNotLaunchThePlayerOrPressThemIntoTheFloor) {
    sketch.ground();
    sketch.ball("Ball-rigid", {0.3, 14, 0}, 1, Sketch::mass(800));
    sketch.box("Crate-rigid", {0, 25, 0}, {2, 1, 2}, Sketch::mass(800));
    const Played run = simulate("time\n4");
    EXPECT_GT(run.range().min.y, -0.01);
    EXPECT_LT(run.range().max.y, 0.3);
    EXPECT_LT(glm::length(run.last()), 2);
}

TEST_P(Play, ASeeSawDoesNotLaunchThePlayer) {
    sketch.ground();
    sketch.box("Pivot", {2, 0.25, 0}, {0.2, 0.5, 2});
    sketch.box("Plank-rigid", {2, 0.6, 0}, {5, 0.2, 1.5}, Sketch::mass(30));
    sketch.box("Crate-rigid", {4, 10, 0}, crate_size, Sketch::mass(500));
    const Played run = simulate("time\n4", "--spawn 0,0.75,0");
    EXPECT_LT(run.range().max.y, 2);
    EXPECT_GT(run.range().min.y, -0.01);
}

TEST_P(Play, ARollingBoulderDoesNotPushThePlayerThroughAWall) {
    sketch.box("Slope", {0, -0.5, 0}, {60, 1, 60}, R"(,"rotation":[0,0,0.1736482,0.9848078])"); // 20 degrees
    sketch.box("Wall", {-0.5, 0, 0}, {0.02, 10, 20});
    sketch.ball("Ball-rigid", {12, 5.6, 0}, 0.9F, Sketch::mass(2000));
    const Played run = simulate("time\n5", watch_ball + " --spawn 0,0.1,0");
    EXPECT_LT(run.range(ball).min.x, 2);
    EXPECT_GT(run.range().min.x, -0.49 + 0.35 - 0.01);
    EXPECT_LT(run.range().max.y, 0.6);
}

TEST_P(Play, PropsAreNotPushedThroughAThinWall) {
    sketch.ground();
    sketch.box("Wall", {0, 2, -4}, {40, 4, 0.01});
    sketch.box("Crate-rigid", {0, 0.4, -2}, crate_size, Sketch::mass(1));
    const Played run = simulate("time,move_y,sprint\n0,1,1\n4,1,1", watch_crate);
    EXPECT_NEAR(run.range(crate).min.z, -3.6, 0.12);
    EXPECT_GT(run.last(crate).z, -3.63);
    EXPECT_LT(run.last(crate).z, -3.42); // it is at the wall, if only by a corner

    // The player is never on the crate or in it: however it turns, half of it and a radius lie between them.
    EXPECT_LT(run.range().max.y, 0.025);
    for (int tick = 0; tick < run.trace.size(); ++tick) {
        const glm::dvec3 apart = run.trace.point(tick, "") - run.trace.point(tick, crate);
        ASSERT_GT(std::hypot(apart.x, apart.z), 0.4 + 0.35 - 0.01) << tick;
    }
    // It stops behind the crate. If that wobbles, as it does in Bullet, it may then slide round it to the wall.
    EXPECT_NEAR(run.at(1).z, -2.85, 0.05);
    const bool is_beside = std::abs(run.last().x - run.last(crate).x) > 0.4 + 0.35;
    EXPECT_NEAR(run.last().z, is_beside ? -3.635 : -2.85, 0.05);
}

TEST_P(Play, AFastSmallBallDoesNotFallThroughAThinFloor) {
    sketch.mesh("Floor", {0, 0, 0}, {{-20, 0, -20}, {0, 0, 20}, {20, 0, -20}});
    sketch.ball("Ball-rigid", {3, 100, 0}, 0.05F);
    const Played run = simulate("time\n4", watch_ball);
    EXPECT_NEAR(run.range(ball).min.y, 0.05, 0.03);
}

TEST_P(Play, APropThatFallsOutComesBack) {
    sketch.ground(4);
    sketch.box("Crate-rigid", {5, 1, 0}, crate_size);
    const Played run = simulate("time\n2", watch_crate);
    ASSERT_EQ(run.story(), "prop_respawned");
    EXPECT_TRUE(is_near(run.trace.point(run.tick_of_event(0), crate), {5, 1, 0}));
}

TEST_P(Play, ACrateIsCarriedAheadAndDropped) {
    sketch.ground();
    sketch.box("Crate-rigid", {0, 0.4, -1.4}, crate_size);
    sketch.box("Farther-rigid", {1.8, 0.4, 0}, crate_size);
    const Played run = simulate("time,grab,move_y,yaw\n0,1,0,0\n0.5,0,1,90\n2,0,0,90\n3,1,0,90\n5,0,0,90", watch_crate);
    EXPECT_EQ(run.story(), "grabbed dropped");
    for (const double seconds : {1.5, 2.9})
        EXPECT_TRUE(is_near(run.at(seconds, crate) - run.at(seconds), {-1.25, 1.8, 0}, 0.3));
    EXPECT_TRUE(is_near(run.last(crate) - run.last(), {-1.25, 0.4, 0}, 0.15));
}

TEST_P(Play, LiftingTheBottomCrateDoesNotFlingTheOneOnTop) {
    sketch.ground();
    sketch.box("Bottom-rigid", {0, 0.4, -1.1}, crate_size);
    sketch.box("Crate-rigid", {0, 1.2, -1.3}, crate_size);
    const Played run = simulate("time,grab\n0,1\n2,0", watch_crate);
    EXPECT_EQ(run.story(), "grabbed");
    EXPECT_LT(run.range(crate).max.y, 3);
}

TEST_P(Play, WhatIsFarHeavyOrBehindAWallIsNotPickedUp) {
    sketch.ground();
    sketch.box("Far-rigid", {0, 0.4, -3}, crate_size);
    sketch.box("Heavy-rigid", {1, 0.4, 0}, crate_size, Sketch::mass(200));
    sketch.box("Wall", {-0.5, 1, 0}, {0.05, 2, 4});
    sketch.box("Hidden-rigid", {-1, 0.4, 0}, crate_size);
    EXPECT_EQ(simulate("time,grab\n0,1\n1,1").story(), "");
}

TEST_F(Tool, OnlyWhatIsAheadIsPickedUp) {
    sketch.ground();
    sketch.box("Crate-rigid", {0, 0.4, 1.2}, crate_size);
    folder.write("level.glb", sketch.glb());
    for (const char* profile : {"first_person", "third_person"})
        for (const int yaw : {0, 150}) {
            folder.write("grab.csv", fmt::format("time,yaw,grab\n0,{0},0\n0.5,{0},1\n1,{0},0", yaw));
            const Ran ran = amble(
                fmt::format("simulate level.glb --input grab.csv --events - --spawn 0,0.02,0 --profile {}", profile));
            EXPECT_EQ(static_cast<bool>(mentions(ran.out, "grabbed")), yaw != 0) << profile << ran.errors;
        }
}

TEST_P(Play, ACarriedCrateStillCollides) {
    sketch.ground();
    sketch.box("Wall", {0, 2, -4}, {40, 4, 0.01});
    sketch.box("Crate-rigid", {0, 0.4, -1.4}, crate_size);
    const Played run = simulate("time,grab,move_y,throw\n0,1,1,0\n2,0,1,1\n3,0,-1,0\n4,0,0,0", watch_crate);
    EXPECT_EQ(run.story(), "grabbed thrown");
    EXPECT_GT(run.range(crate).min.z, -3.75);
    EXPECT_LT(run.range().max.y, 0.1);
}

TEST_P(Play, ACarriedCrateCannotBeRiddenIntoTheAir) {
    sketch.ground();
    sketch.box("Crate-rigid", {0, 0.4, -1}, crate_size);
    std::string script = "time,grab,jump,pitch,move_y\n";
    for (int step = 0; step < 80; ++step)
        script += fmt::format("{},{:d},{:d},-80,{}\n", step * 0.1, step % 3 == 0, step % 4 != 0, step % 2 * 0.3);
    const Played run = simulate(script);
    EXPECT_TRUE(mentions(run.story(), "grabbed dropped grabbed"));
    EXPECT_LT(run.range().max.y, 1.2 + 1.2) << "a jump from the top of the crate, tilted";
}

TEST_P(Play, AThrowGoesAlongTheView) {
    sketch.ground(200);
    sketch.ball("Ball-rigid", {0, 0.3, -1}, 0.3F);
    const auto thrown = [this](double pitch) {
        return simulate(
            fmt::format("time,grab,throw,yaw,pitch\n0,1,0,0,0\n0.5,0,0,-90,{0}\n1,0,1,-90,{0}\n2,0,0,,", pitch),
            watch_ball);
    };
    const Played level = thrown(0), lobbed = thrown(50);
    EXPECT_EQ(level.story(), "grabbed thrown");
    EXPECT_GT(level.last(ball).x, 8);
    EXPECT_NEAR(level.last(ball).z, 0, 0.1);
    EXPECT_GT(lobbed.range(ball).max.y, level.range(ball).max.y + 2);
}

TEST_P(Play, APropRidesALift) {
    sketch.ground();
    const int lift = sketch.box("Lift", {4, 0.25, 0}, {3, 0.5, 3});
    sketch.animate(lift, "translation", {0, 3, 5, 8, 10}, {4, 0.25, 0, 4, 0.25, 0, 5, 3.25, 0, 5, 3.25, 0, 4, 0.25, 0});
    sketch.box("Crate-rigid", {4, 0.9, 0}, crate_size);
    const Played run = simulate("time\n11", watch_crate);
    EXPECT_TRUE(is_near(run.at(7, crate), {5, 3.9, 0}, 0.1));
    EXPECT_TRUE(is_near(run.last(crate), {4, 0.9, 0}, 0.15));
}

} // namespace
} // namespace amble::tool
