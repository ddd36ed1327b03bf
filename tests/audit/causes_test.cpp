#include "audit/fixture.hpp"

namespace amble::tool {
namespace {

class AuditCauses : public Audit {
protected:
    AuditCauses() { options.ticks = 400'000; }

    /// Sorted, with " | " between.
    std::string titles(const Sketch& sketch) {
        audit(sketch);
        std::multiset<std::string> sorted;
        for (const Finding& finding : report.findings) sorted.insert(finding.title);
        std::string text;
        for (const std::string& title : sorted) text.append(text.empty() ? "" : " | ") += title;
        return text;
    }

    const Yard two_crates{{Yard::north_west, Yard::south_east}};
};

TEST_F(AuditCauses, EachCrateThatLeadsOntoAWallIsAFindingAtThatCrateAndItsScriptMakesNoJumpInVain) {
    for (options.seed = 1; options.seed <= 2; ++options.seed) {
        ASSERT_EQ(titles(two_crates.sketch()), "Way out from 'Crate1' | Way out from 'Crate2'");
        for (const Finding& finding : report.findings) {
            const glm::dvec2 crate = two_crates.crates[finding.objects.at(0) == "Crate2"];
            EXPECT_LT(glm::distance(finding.at, {crate.x, 1, crate.y}), 1.5);
            EXPECT_TRUE(mentions(finding.summary, "the player can jump"));
            const Watched run = watch(finding.proof);
            EXPECT_LT(run.end.y, -15);
            EXPECT_EQ(run.jumps, 2);
        }
    }
}

TEST_F(AuditCauses, AcceptingACrateCoversNeitherANewCrateNorANewGapWhichIsEasierAndComesFirst) {
    ASSERT_EQ(titles(Yard{{Yard::north_west}}.sketch()), "Way out from 'Crate1'");
    options.accepted = report.findings;
    ++options.seed;
    ASSERT_EQ(titles(Yard{two_crates.crates, 1}.sketch()),
              "Gap between 'NorthEast' and 'NorthWest' | Way out from 'Crate2'");
    EXPECT_EQ(report.findings[0].ease, "very easy");
    EXPECT_EQ(report.findings[0].cause, CauseKind::place);
    EXPECT_EQ(watch(report.findings[0].proof).jumps, 0);

    EXPECT_EQ(titles(Yard{{Yard::south_east}}.sketch()), "Way out from 'Crate1'"); // it was moved
    EXPECT_EQ(report.not_met.size(), 1U);
}

TEST_F(AuditCauses, AReleasedEntryForTheTopOfAWallCoversEveryWayUpButNoGap) {
    options.accepted = {{Fault::fall, {2, 2, 6.4}}};
    EXPECT_EQ(titles(two_crates.sketch()), "");
    EXPECT_EQ(report.accepted.size(), 2U);
    EXPECT_EQ(titles(Yard{two_crates.crates, 1}.sketch()), "Gap between 'NorthEast' and 'NorthWest'");
}

TEST_F(AuditCauses, AFenceThatCanBeJumpedAnywhereIsOneFindingWhateverStandsByIt) {
    ASSERT_EQ(audit(Yard{two_crates.crates, 0, 0.9F}.sketch()), "fall");
    EXPECT_TRUE(mentions(report.findings[0].title, "Way out over"));
}

TEST_F(AuditCauses, WithLandOutsideTheWallTheCausesAreStillTheCrateAndTheGap) {
    options.ticks = 1'000'000;
    EXPECT_EQ(titles(Yard{{Yard::south_east}, 1, 2, 3}.sketch()),
              "Gap between 'NorthEast' and 'NorthWest' | Way out from 'Crate1'");
}

TEST_F(AuditCauses, ALevelThatIsAllOneObjectIsDescribedByPlaces) {
    Sketch sketch;
    sketch.ground(6);
    options.ticks = 50'000;
    EXPECT_TRUE(mentions(titles(sketch), "Open edge near "));
    EXPECT_TRUE(report.findings.at(0).objects.empty());
}

TEST_F(AuditCauses, AHoleInAFloorThatTakesAJumpToReachIsItsOwnCause) {
    Sketch sketch = Courtyard{.pit_width = 1, .pit_depth = 0}.sketch();
    sketch.box("Fence", {-1.5, 0.45, 0}, {0.3, 0.9, 10});
    EXPECT_EQ(titles(sketch), "Hole in 'Block'");
    EXPECT_GT(watch(report.findings.at(0).proof).jumps, 0);
    EXPECT_NE(report.findings[0].ease, "very easy");
}

TEST_F(AuditCauses, AComparisonNamesTheGoalsAndGroundThatALevelOrAProfileLosesAndGains) {
    Sketch sketch = Courtyard().sketch();
    sketch.box("Stage", {-2.5, 0.55, -2.5}, {5, 1.1, 5});
    sketch.empty("Star-pickup", {-3, 3.6, -3});
    ASSERT_EQ(audit(sketch), "");
    const Report high = report;

    options.earlier = high;
    set("jump.height=0.6");
    ASSERT_EQ(audit(sketch), "unreached");
    Comparison changes = report.comparison.value_or(Comparison());
    EXPECT_TRUE(report.findings[0].is_new);
    ASSERT_EQ(changes.goals_lost.size(), 1U);
    ASSERT_EQ(changes.ground_lost.size(), 1U);
    EXPECT_EQ(changes.ground_lost[0].object, "Stage");
    EXPECT_TRUE(changes.ground_lost[0].floor_remains);
    EXPECT_NEAR(changes.ground_lost[0].area, 30, 7);
    EXPECT_TRUE(changes.ground_gained.empty() && changes.goals_gained.empty() && changes.gone.empty());
    EXPECT_TRUE(changes.abilities);

    options.earlier = report;
    set("jump.height=1.2");
    ASSERT_EQ(audit(sketch), "");
    changes = report.comparison.value_or(Comparison());
    EXPECT_EQ(changes.goals_gained.size(), 1U);
    EXPECT_EQ(changes.ground_gained.size(), 1U);
    EXPECT_EQ(changes.gone.size(), 1U);

    options.earlier = high;
    ASSERT_EQ(audit(Courtyard().sketch()), "");
    changes = report.comparison.value_or(Comparison());
    EXPECT_FALSE(changes.goals_lost.at(0).is_in_both);
    EXPECT_FALSE(changes.ground_lost.at(0).floor_remains);
}

} // namespace
} // namespace amble::tool
