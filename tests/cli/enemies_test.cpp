#include "cli/tool.hpp"

namespace amble::tool {
namespace {

const std::string watch_imp = " --watch Imp-enemy", imp = "Imp-enemy_";

double nearest_approach(const Played& run, const glm::dvec3& place, double from_seconds = 0) {
    double nearest = glm::distance(run.last(imp), place);
    for (int tick = run.tick_at(from_seconds); tick < run.trace.size(); ++tick)
        nearest = std::min(nearest, glm::distance(run.trace.point(tick, imp), place));
    return nearest;
}

TEST_P(Play, AnEnemyPatrolsRoundAWallAndUpStairs) {
    sketch.ground(80);
    sketch.box("Wall", {3, 1, 0}, {0.2, 2, 6});
    for (int step = 1; step <= 6; ++step) sketch.box("Step", {6 + 0.3 * step, 0.1 * step, 4}, {0.3, 0.2 * step, 2});
    sketch.box("Deck", {9.95, 0.6, 2}, {4, 1.2, 6});
    sketch.empty("Imp-enemy", {0, 0, 0}, Sketch::parent_of({sketch.empty("Stop", {10, 1.2, 0})}));
    const Played run = simulate("time\n24", "--spawn -30,0.02,0" + watch_imp);
    EXPECT_EQ(run.warnings, "");
    EXPECT_LT(nearest_approach(run, {10, 1.2, 0}), 0.4);
    EXPECT_LT(nearest_approach(run, {0, 0, 0}, 10), 0.4);
}

TEST_F(Tool, AnEnemyClimbsASpiralOfEitherHand) {
    constexpr int steps = 96, steps_a_turn = 32;
    constexpr double height = 9;
    for (const auto& [hand, outer] : {std::pair(1, 4.0), {-1, 7.0}}) {
        const auto at = [hand = hand](int step, double radius) {
            return direction_of(hand * 360.0 * step / steps_a_turn) * radius + upward * (height * step / steps);
        };
        std::vector<glm::vec3> corners;
        for (int step = 0; step < steps; ++step)
            corners.insert(corners.end(), {at(step, 2), at(step, outer), at(step + 1, outer), at(step, 2),
                                           at(step + 1, outer), at(step + 1, 2)});
        sketch = {};
        sketch.ground(80);
        sketch.mesh("Spiral", {8, 0, 8}, corners);
        sketch.empty("Imp-enemy", {20, 0, 8},
                     R"(,"extras":{"speed":9})" +
                         Sketch::parent_of({sketch.empty("Top", at(steps - 2, 3) - glm::dvec3(12, 0, 0))}));
        const Played run = simulate("time\n25", "--spawn -35,0.02,0" + watch_imp);
        EXPECT_EQ(run.warnings, "");
        EXPECT_GT(run.range(imp).max.y, 8.6) << hand;
    }
}

TEST_F(Tool, AnEnemySetsOutOnAPatrolThatSpansKilometres) {
    sketch.ground(3000);
    sketch.empty("Imp-enemy", {0, 0, 0}, Sketch::parent_of({sketch.empty("Stop", {1200, 0, 1200})}));
    const Played run = simulate("time\n4", "--spawn -35,0.02,0" + watch_imp);
    EXPECT_EQ(run.warnings, "");
    EXPECT_GT(run.last(imp).x + run.last(imp).z, 4);
}

TEST_P(Play, AnEnemyChasesOnSightAndKnocksThePlayerBack) {
    sketch.ground();
    sketch.empty("Imp-enemy", {0, 0, -7});
    const Played run = simulate("time\n3", watch_imp);
    ASSERT_EQ(run.story(), "noticed knocked");
    EXPECT_GT(run.last().z, 1.5);
    EXPECT_GT(run.range().max.y, 0.4);
    for (int tick = 0; tick < run.trace.size(); ++tick)
        ASSERT_GT(glm::distance(run.trace.point(tick, ""), run.trace.point(tick, imp)), 0.68);
}

TEST_P(Play, AnEnemySeesNeitherThroughWallsNorBehindItNorFar) {
    sketch.ground();
    sketch.box("Wall", {0, 1.5, -2}, {4, 3, 0.1});
    sketch.empty("Walled-enemy", {0, 0, -5});
    sketch.empty("Turned-enemy", {0, 0, 5});
    sketch.empty("Far-enemy", {-12, 0, 0}, Sketch::turned(90));
    EXPECT_EQ(simulate("time\n2").story(), "");
}

TEST_P(Play, AnOutrunEnemyGivesUpAndGoesBack) {
    sketch.ground(100);
    sketch.empty("Imp-enemy", {0, 0, -7});
    const Played run = simulate("time,move_y\n0,-1\n6,0\n16,0", watch_imp);
    EXPECT_EQ(run.story(), "noticed gave_up");
    EXPECT_GT(run.range(imp).max.z, -2);
    EXPECT_TRUE(is_near(run.last(imp), {0, 0, -7}, 0.5));
}

TEST_P(Play, AnEnemyDoesNotFollowOverAnEdge) {
    sketch.box("Near", {0, -0.5, -3}, {3, 1, 12});
    sketch.box("Far", {0, -0.5, 7}, {6, 1, 4});
    sketch.empty("Imp-enemy", {0, 0, -7}, R"(,"extras":{"speed":7,"sight":20})");
    const Played run = simulate("time,move_y,jump\n0,-1,0\n0.6,-1,1\n1.4,0,0\n8,0,0", watch_imp);
    EXPECT_EQ(run.story(), "noticed gave_up");
    EXPECT_GT(run.range(imp).max.z, 2);
    EXPECT_GT(run.range(imp).min.y, -0.01);
}

TEST_P(Play, EnemiesGetPastEachOtherAndAHeavyCrate) {
    sketch.ground(80);
    sketch.box("Crate-rigid", {7, 0.5, 0}, {1, 1, 1}, Sketch::mass(500));
    sketch.empty("Imp-enemy", {0, 0, 0}, Sketch::parent_of({sketch.empty("Stop", {10, 0, 0})}));
    sketch.empty("Other-enemy", {4, 0, 0}, Sketch::parent_of({sketch.empty("Stop", {-14, 0, 0})}));
    EXPECT_LT(nearest_approach(simulate("time\n14", "--spawn 0,0.02,30" + watch_imp), {10, 0, 0}), 0.4);
}

TEST_P(Play, MarkupThatCannotWorkIsNamedAndTheLevelStillRuns) {
    sketch.ground();
    sketch.empty("Lost-enemy", {50, 0, 0});
    sketch.box("Tower", {15, 2, 0}, {3, 4, 3});
    sketch.empty("Imp-enemy", {20, 0, 0}, Sketch::parent_of({sketch.empty("Aloft", {-5, 4, 0})}));
    sketch.empty("Lone-portal", {0, 1, -5});
    sketch.empty("Spawn", {0, 0, 40});
    const Played run = simulate("time\n0.1");
    for (const char* words : {"'Lost-enemy': there is no fixed floor", "'Aloft': its enemy cannot walk to it",
                              "'Lone-portal': no other portal", "'Spawn': there is no floor"})
        EXPECT_TRUE(mentions(run.warnings, words));
}

} // namespace
} // namespace amble::tool
