#include "audit/fixture.hpp"

namespace amble::tool {
namespace {

TEST_F(Audit, ASoundLevelHasNoFindingsAndTheSearchEndsByItself) {
    options.ticks.reset();
    EXPECT_EQ(audit(Courtyard{.pit_depth = 1.15}.sketch()), "");
    EXPECT_EQ(report.stop, Stop::settled);
    EXPECT_NEAR(report.progress.area, 100, 5);
}

TEST_F(Audit, FindsAHoleBarelyWiderThanTheCapsuleAndAGapInAWall) {
    ASSERT_EQ(audit(Courtyard{.pit_width = 0.74, .pit_depth = 0, .gap = 0.74}.sketch()), "fall fall");
    std::ranges::sort(report.findings, {}, &Finding::title);
    EXPECT_EQ(report.findings[0].title, "Gap in 'Block'");
    expect_fall_near(report.findings[0], {0, 0, -5.5});
    EXPECT_EQ(report.findings[1].title, "Hole in 'Block'");
    expect_fall_near(report.findings[1], {2.3, 0, 1.6});
}

TEST_F(Audit, MarkedSolidsAreWalkedAsInTheGame) {
    Sketch sketch = Courtyard{.pit_depth = 0, .gap = 1}.sketch();
    sketch.box("Gate-playerclip", {0, 4, -5.2}, {2, 8, 0.2});
    sketch.box("Well-water", {2.3, -1, 1.6}, {2, 2, 2});
    sketch.box("Rink-ice", {-3, 0, -3}, {3, 0.1, 3});
    sketch.box("Pad-bounce", {3, 0, -3}, {1, 0.1, 1});
    sketch.empty("Star-pickup", {3, 5, -3});
    sketch.empty("Flag-checkpoint", {0, 0, 0});
    EXPECT_EQ(audit(sketch), "");
    EXPECT_EQ(watch(report.goals.at(0).proof).score, 1);
}

TEST_F(Audit, APoolThatIsSwumIsNoFault) {
    options.game.settings = load_profile("adventure", false);
    Sketch sketch = Courtyard{.pit_width = 3, .pit_depth = 3.5}.sketch();
    sketch.box("Lid", {0, 8, 0}, {11, 1, 11});
    sketch.box("Pool-water", {2.3, -2.3, 1.6}, {3, 4, 3});
    EXPECT_EQ(audit(sketch), "");
}

TEST_F(Audit, AHoleAndAGapThatAreTooNarrowAreNoFaults) {
    EXPECT_EQ(audit(Courtyard{.pit_width = 0.6, .pit_depth = 0, .gap = 0.6}.sketch()), "");
}

TEST_F(Audit, APitTooDeepToJumpOutOfIsATrapAndItsScriptGoesStraightThere) {
    ASSERT_EQ(audit(Courtyard{.pit_depth = 1.7}.sketch()), "trap");
    const Proof proof = report.findings[0].proof.value_or(Proof());
    EXPECT_NEAR(watch(proof).end.y, -1.7, 0.05);
    EXPECT_LT(proof.script.end_time(), 3);
}

TEST_F(Audit, WhatIsATrapDependsOnTheProfile) {
    set("jump.air_jumps=1");
    EXPECT_EQ(audit(Courtyard{.pit_depth = 2.2}.sketch()), "");
    set("jump.height=0");
    set("move.steering=tank");
    EXPECT_EQ(audit(Courtyard{.pit_depth = 0.6}.sketch()), "trap");
    EXPECT_EQ(audit(Courtyard{.pit_width = 0.76, .pit_depth = 0.6}.sketch()), "stuck");
}

TEST_F(Audit, OneWhoNeverLandsIsStuck) {
    set("move.gravity=0");
    set("move.speed=0");
    options.game.spawn = glm::dvec3(0, 3, 0);
    options.ticks = 20'000;
    EXPECT_EQ(audit(Courtyard().sketch()), "stuck");
}

TEST_F(Audit, ACliffAllRoundIsOneFindingUnlessBoundsOrAFallZoneDealWithIt) {
    Sketch sketch;
    sketch.ground(14);
    EXPECT_EQ(audit(sketch), "fall");
    Sketch marked = sketch;
    marked.box("Sea-fallzone", {0, -3, 0}, {60, 0, 60});
    EXPECT_EQ(audit(marked), "");
    for (const char* bound : {"min_x=-6", "max_x=6", "min_z=-6", "max_z=6"}) set(std::string("bounds.") + bound);
    EXPECT_EQ(audit(sketch), "");
}

TEST_F(Audit, AFallZoneCountsAsItIsTurnedAndHoweverDeepAndIsAWayOutOfAPit) {
    const auto with_zone = [&](const Courtyard& yard, const glm::dvec3& centre, const glm::vec3& size, double yaw = 0) {
        Sketch sketch = yard.sketch();
        sketch.box("Lava-fallzone", centre, size, Sketch::turned(yaw));
        return audit(sketch);
    };
    const Courtyard holed{.pit = {2.5, 2.5}, .pit_width = 1, .pit_depth = 0};
    EXPECT_EQ(with_zone(holed, {0, -5, 0}, {20, 1, 1}, -45), "");
    EXPECT_EQ(with_zone(holed, {0, -5, 0}, {20, 1, 1}, 45), "fall");
    EXPECT_EQ(with_zone(holed, {0, -80, 0}, {20, 1, 20}), "");
    EXPECT_EQ(with_zone({.pit_depth = 3}, {2.3, -2.5, 1.6}, {2, 1, 2}), "");
}

TEST_F(Audit, AHoleBesideAGapIsAnotherFindingAndIsNotAcceptedWithIt) {
    ASSERT_EQ(audit(Courtyard{.gap = 1}.sketch()), "fall");
    options.accepted = {report.findings[0], {Fault::trap, {50, 0, 0}}};
    ASSERT_EQ(audit(Courtyard{.pit = {0, -3.5}, .pit_width = 1, .pit_depth = 0, .gap = 1}.sketch()), "fall");
    EXPECT_GT(report.findings[0].at.z, -4.5);
    EXPECT_EQ(report.accepted.size(), 1U);
    ASSERT_EQ(report.not_met.size(), 1U);
    EXPECT_EQ(report.not_met[0].kind, Fault::trap);
}

TEST_F(Audit, ASmallBudgetStillFinishesItsLookAtAPit) {
    for (options.seed = 1; options.seed <= 4; ++options.seed) {
        options.ticks = 40'000 * options.seed;
        EXPECT_EQ(audit(Courtyard{.pit_width = 4, .pit_depth = 3}.sketch()), "trap") << options.seed;
    }
}

TEST_F(Audit, ASpawnWithNoRoomOrOverNothingSaysSoAtOnce) {
    options.ticks = 1'000'000'000;
    options.game.spawn = glm::dvec3(0, 3, 0);
    Sketch shelves = Courtyard().sketch(); // one wall alone would be no trap: the player comes out of its side
    for (int shelf = 1; shelf < 16; ++shelf) shelves.box("Shelf", {0, shelf / 2.0, 0}, {10, 0.1, 10});
    ASSERT_EQ(audit(shelves), "stuck");
    EXPECT_TRUE(mentions(report.findings[0].summary, "inside something solid"));
    options.game.spawn = glm::dvec3(50, 1, 0);
    ASSERT_EQ(audit(Courtyard().sketch()), "fall");
    EXPECT_TRUE(mentions(report.findings[0].summary, "starts with nothing to land on"));
}

TEST_F(Audit, ASpawnThatIsShutInIsStuckHoweverMuchRoomThereIsInside) {
    for (const float width : {0.9F, 1.2F, 6.0F}) {
        Sketch sketch;
        sketch.ground(40);
        sketch.box("Pillar", {0, 2, 0}, {width, 4, width});
        sketch.empty("Spawn", {0, 0.02, 0});
        options.ticks = 60'000;
        ASSERT_EQ(audit(sketch), "stuck") << width;
        EXPECT_EQ(report.findings[0].title, "Spawn shut in by 'Pillar'");
    }
    Sketch closet; // which is all the level that there is
    closet.box("Room", {0, 1.5, 0}, {-3, -3, -3});
    EXPECT_EQ(audit(closet), "");
}

TEST_F(Audit, ABudgetThatIsSpentEndsEveryStageAndTheReportCountsAllOfTheTime) {
    Sketch sketch = Courtyard{.gap = 1}.sketch();
    for (int i = 0; i < 200; ++i) sketch.empty("Coin-pickup", {-3 + i * 0.001, 1, 3});
    options.ticks.reset();
    options.seconds = 50;
    options.began = std::chrono::steady_clock::now() - std::chrono::minutes(1); // as after a slow load
    audit(sketch);
    EXPECT_EQ(report.stop, Stop::budget);
    EXPECT_LT(report.progress.ticks, 2000);
    EXPECT_GT(report.progress.seconds, 60);
    ASSERT_EQ(report.goals.size(), 200U);
    EXPECT_FALSE(report.goals[0].proof);
    EXPECT_TRUE(mentions(verdict_on_search(report), "no time for 200 of the scripts"));
}

TEST_F(Audit, APortalThatLeadsOutOverNothingIsOneFall) {
    Sketch sketch = Courtyard().sketch();
    sketch.empty("Out-portal", {-2, 1.1, -2});
    sketch.empty("Out-portal", {40, 1.1, 0});
    ASSERT_EQ(audit(sketch), "fall");
    EXPECT_TRUE(mentions(report.findings[0].summary, "portal"));
    EXPECT_LT(glm::distance(report.findings[0].at, {-2, 0, -2}), 2);
    EXPECT_LT(watch(report.findings[0].proof).end.y, -15);
}

TEST_F(Audit, AChainOfJumpsIsProvedAndAGoalTooHighIsNotReached) {
    Sketch sketch = Courtyard().sketch();
    const glm::dvec3 tops[] = {{-3, 1, 0}, {-3, 2, -3}, {0.5, 3, -3.5}, {3.5, 4, -2}};
    for (const glm::dvec3& top : tops) sketch.box("Pillar", top - upward * (top.y / 2), {0.8, top.y, 0.8});
    sketch.empty("Star-pickup", tops[3] + upward * 2.5);
    options.goals = {tops[3] + upward * 2.4};
    options.ticks = 300'000;
    ASSERT_EQ(audit(sketch), "unreached");
    EXPECT_EQ(report.findings[0].at, options.goals[0]);
    ASSERT_EQ(report.goals.size(), 1U);
    EXPECT_EQ(watch(report.goals[0].proof).score, 1);
}

TEST_F(Audit, APortalOrALiftIsAWayOutOfAPit) {
    const Courtyard yard{.pit_width = 4, .pit_depth = 3};
    Sketch with_portal = yard.sketch(), with_lift = yard.sketch();
    with_portal.empty("Out-portal", {2.3, -1.9, 1.6});
    with_portal.empty("Out-portal", {-3, 1.1, -2});
    EXPECT_EQ(audit(with_portal), "");
    EXPECT_EQ(report.undecided_places, 0);

    const int lift = with_lift.box("Lift", {3.3, -5, 2.6}, {2, 4, 2});
    with_lift.animate(lift, "translation", {0, 1, 2, 3}, {3.3, -5, 2.6, 3.3, -5, 2.6, 3.3, -2, 2.6, 3.3, -5, 2.6});
    options.ticks = 400'000;
    EXPECT_EQ(audit(with_lift), "");
    EXPECT_EQ(report.undecided_places, 0);
}

TEST_F(Audit, AScriptGetsPastPropsAndEnemies) {
    Sketch sketch = Courtyard{.gap = 1}.sketch();
    sketch.box("Crate-rigid", {-1.5, 0.4, -1}, {2, 0.8, 0.8}, Sketch::mass(900));
    sketch.empty("Guard-enemy", {1, 0.02, -2});
    options.ticks = 100'000;
    for (options.seed = 1; options.seed <= 5; ++options.seed) {
        SCOPED_TRACE(options.seed);
        ASSERT_EQ(audit(sketch), "fall");
        expect_fall_near(report.findings[0], {0, 0, -5.5});
    }
}

TEST_F(Audit, AScriptThatAPropStopsSaysSo) {
    Sketch sketch = Courtyard{.gap = 1}.sketch();
    sketch.box("Slab-rigid", {0, 2, -4.4}, {4, 4, 1}, Sketch::mass(50'000));
    ASSERT_EQ(audit(sketch), "fall");
    EXPECT_FALSE(report.findings[0].proof.value_or(Proof{.reproduced = true}).reproduced);
}

TEST_F(Audit, ASearchThatIsCutShortCallsNothingATrap) {
    options.watch = [](const Progress& progress) { return progress.ticks < 15'000; };
    EXPECT_EQ(audit(Courtyard{.pit_width = 4, .pit_depth = 2}.sketch()), "");
    EXPECT_EQ(report.stop, Stop::interrupted);
    EXPECT_GT(report.undecided_places, 0);
    EXPECT_TRUE(mentions(verdict_on_search(report), "there may be more"));
}

} // namespace
} // namespace amble::tool
