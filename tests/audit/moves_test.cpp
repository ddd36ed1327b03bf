// Each level has a star that takes one of the profile's moves.
#include "audit/abilities.hpp"
#include "audit/fixture.hpp"

namespace amble::tool {
namespace {

class AuditMoves : public Audit {
protected:
    /// Audits until every goal is reached, with no finding, and watches the first one's script.
    Watched fetch_star(const Sketch& sketch) {
        options.ticks = 4'000'000;
        options.watch = [](const Progress& progress) { return progress.goals_reached == 0; };
        EXPECT_EQ(audit(sketch), "");
        Watched run = report.goals.empty() ? Watched{} : watch(report.goals[0].proof);
        EXPECT_EQ(run.score, 1);
        return run;
    }

    /// A closed room, 10 m wide unless it is longer along x, with a star on a block at its -x end.
    static Sketch room(float block_height, float length = 10) {
        Sketch sketch;
        sketch.box("Room-playerclip", {0, 8, 0}, {-length, -16, -10});
        sketch.box("Block", {1.5 - length / 2, block_height / 2, 0}, {3, block_height, 10});
        sketch.empty("Star-pickup", {1 - length / 2, block_height + 1.6, 0});
        return sketch;
    }
};

TEST_F(AuditMoves, AbilitiesAreThoseOfTheController) {
    const auto measured = [&] { return auditor::measure_abilities(options.game.settings); };
    const Abilities plain = measured();
    EXPECT_NEAR(plain.speed, 8, 0.01);
    EXPECT_NEAR(plain.air_time, std::sqrt(8 * 1.2 / 24), 0.03);
    EXPECT_NEAR(plain.leap, plain.speed * plain.air_time, 0.1);
    EXPECT_NEAR(plain.climb, 1.4, 0.15); // The round foot gets over a lip that is higher than the jump.
    set("dash.enabled=true");
    EXPECT_GT(measured().leap, plain.leap + 3);
    set("ledge.enabled=true");
    EXPECT_NEAR(measured().climb, 1.2 + 2.1, 0.1);
    set("move.max_fall_speed=2");
    EXPECT_GT(measured().air_time, plain.air_time + 0.2);
}

TEST_F(AuditMoves, ALedgeIsMantledAndALadderClimbedAtAnyTickRate) {
    for (const char* rate : {"tick_rate=30", "tick_rate=240"}) {
        options.game = {load_profile("adventure", false), glm::dvec3(3, 0.02, 0)};
        set(rate);
        set("wall.enabled=false");
        EXPECT_TRUE(fetch_star(room(3)).moves.contains("mantle")) << rate;
        Sketch sketch = room(7);
        sketch.box("Rungs-ladder", {-1.95, 3.5, 2}, {0.1, 7, 0.8});
        EXPECT_TRUE(fetch_star(sketch).moves.contains("ladder")) << rate;
    }
}

TEST_F(AuditMoves, AShaftIsClimbedByWallJumps) {
    options.game = {load_profile("adventure", false), glm::dvec3(3, 0.02, 0)};
    Sketch sketch = room(8);
    sketch.box("Other", {0.9, 4, 0}, {1, 8, 4});
    EXPECT_GE(fetch_star(sketch).jumps, 4);
}

TEST_F(AuditMoves, AGapIsCrossedByADash) {
    set("dash.enabled=true");
    Sketch sketch = room(3, 16);
    sketch.box("Start", {5.5, 1.5, 0}, {5, 3, 10});
    options.game.spawn = glm::dvec3(6, 3.02, 0);
    sketch.box("Lava-fallzone", {-1, 0.5, 0}, {8, 1, 10});
    EXPECT_TRUE(fetch_star(sketch).moves.contains("dash"));
}

TEST_F(AuditMoves, AnArenaPlayerTucksItsFeetAndASideScrollerKeepsToItsPlane) {
    options.game = {load_profile("arena", false), glm::dvec3(3, 0.02, 0)};
    EXPECT_EQ(fetch_star(room(2.1F)).jumps, 1);
    options.game = {load_profile("side_scroller", false), glm::dvec3(3, 0.02, 0)};
    EXPECT_NEAR(fetch_star(room(4)).end.z, 0, 0.01);
}

TEST_F(AuditMoves, AHoleInThePoolsBedIsSwumOutOf) {
    options.game.settings = load_profile("adventure", false);
    set("wall.enabled=false");
    Sketch sketch = Courtyard{.pit_width = 3, .pit_depth = 0}.sketch();
    sketch.box("Pool-water", {2.3, -2.3, 1.6}, {3, 4, 3});
    options.ticks = 400'000;
    ASSERT_EQ(audit(sketch), "fall");
    const Watched run = watch(report.findings[0].proof);
    EXPECT_TRUE(run.moves.contains("swim"));
    EXPECT_LT(run.end.y, -15);
}

/// It goes on until every star is reached, so that no change of luck can fail it.
TEST_F(AuditMoves, TheArchipelagoIsCleanAndEveryStarIsProved) {
    constexpr std::int64_t least_ticks = 5'000'000;
    level = load_level("archipelago", 1, {.images = false});
    options.game.settings = load_profile("adventure", false);
    options.ticks = 10 * least_ticks;
    options.watch = [&](const Progress& progress) {
        return progress.goals_reached < std::ssize(level.pickups) || progress.ticks < least_ticks;
    };
    report = audit_level(level, options);
    for (const Finding& finding : report.findings) ADD_FAILURE() << finding.title << ": " << finding.summary;
    EXPECT_EQ(report.goals.size(), level.pickups.size());
    for (const ReachedGoal& goal : report.goals) EXPECT_TRUE(goal.proof && goal.proof->reproduced) << goal.name;
}

} // namespace
} // namespace amble::tool
