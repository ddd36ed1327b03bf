// The marks of surfaces and zones, played in the library's own world and in each engine.
#include "cli/tool.hpp"

namespace amble::tool {
namespace {

const std::string adventure = "--profile adventure ";

std::string with(const std::string& property, const std::string& value) {
    return fmt::format(R"(,"extras":{{"{}":{}}})", property, value);
}

std::string rolled(double degrees) {
    return fmt::format(R"(,"rotation":[0,0,{},{}])", sine(degrees / 2), cosine(degrees / 2));
}

/// The trace's moves, each once for as long as it lasts.
std::string moves_of(const Played& run) {
    std::string moves, last;
    for (int tick = 1; tick < run.trace.size(); ++tick)
        if (const std::string& move = run.trace.text(tick, "move"); std::exchange(last, move) != move)
            moves.append(moves.empty() ? "" : " ").append(move);
    return moves;
}

TEST_P(Play, ABeltCarriesAlongItsOwnAxisAtItsSpeed) {
    sketch.box("Run-belt.001", {0, -0.5, 0}, {4, 1, 40}, Sketch::turned(90) + with("speed", "3"));
    const Played run = simulate("time\n0\n2\n");
    EXPECT_TRUE(is_near(run.at(2) - run.at(1), {-3, 0, 0}, 0.01));
}

TEST_P(Play, IceIsSlowToStopOn) {
    sketch.box("Floor", {-20, -0.5, 0}, {20, 1, 99});
    sketch.box("Rink-ice", {0, -0.5, 0}, {20, 1, 99});
    const auto skid = [&](const char* flags) {
        const Played run = simulate("time,move_y\n0,1\n3,0\n6,0\n", flags);
        return run.at(3).z - run.last().z;
    };
    EXPECT_GT(skid(""), 5 * skid("--spawn -20,0.02,0"));
}

TEST_P(Play, ASpringThrowsToItsHeight) {
    sketch.box("Pad-bounce", {0, -0.5, 0}, {4, 1, 4}, with("height", "6.0"));
    EXPECT_NEAR(simulate("time\n0\n2\n").range().max.y, 6, 0.05);
}

TEST_P(Play, AOneWayFloorIsJumpedThroughAndStoodOn) {
    sketch.ground();
    sketch.box("Shelf-oneway", {0, 0.9, 0}, {4, 0.2, 4});
    const Played run = simulate("time,jump\n0,0\n0.5,1\n2,0\n");
    EXPECT_NEAR(run.at(0.5).y, 0, 0.03);
    EXPECT_NEAR(run.last().y, 1, 0.03);
}

TEST_P(Play, APlayerClipStopsThePlayerAndNeitherTheCameraNorAProp) {
    sketch.ground();
    sketch.box("Ahead-playerclip", {0, 1, -2}, {8, 2, 0.2});
    sketch.box("Behind-playerclip", {0, 5, 1}, {8, 10, 0.2});
    sketch.box("Lid-playerclip", {9, 2, 0}, {3, 0.2, 3});
    sketch.ball("Ball-rigid", {9, 4, 0}, 0.4F);
    const Played run = simulate("time,move_y,jump\n0,1,0\n1,1,1\n4,0,0\n", adventure + "--watch Ball-rigid");
    EXPECT_GT(run.range().min.z, -1.9) << "its lip is not caught";
    EXPECT_GT(run.last("eye_").z, 1.5);
    EXPECT_LT(run.last("Ball-rigid_").y, 1);
}

TEST_P(Play, WaterIsSwumWithItsCurrentOrElseIsSolid) {
    sketch.empty("River-water", {0, -5, 0}, R"(,"scale":[50,5,50])" + Sketch::turned(90) + with("current", "1.5"));
    const Played swum = simulate("time,rise\n0,0\n5,-1\n6,0\n", adventure);
    EXPECT_EQ(moves_of(swum), "air swim");
    EXPECT_TRUE(is_near(swum.at(5) - swum.at(4), {-1.5, 0, 0}, 0.02));
    EXPECT_LT(swum.at(6).y, swum.at(5).y - 1);
    EXPECT_TRUE(is_near(simulate("time\n0\n2\n").last(), {0, 0, 0}, 0.03));
}

TEST_P(Play, ASwimmerAndACrateRiseWithMovingWaterAndAnAnvilSinks) {
    sketch.box("Bed", {0, -6.5, 0}, {30, 1, 30});
    sketch.animate(sketch.box("Tide-water", {0, -10, 0}, {30, 20, 30}), "translation", {0, 3, 7, 60},
                   {0, -10, 0, 0, -10, 0, 0, -8, 0, 0, -8, 0});
    sketch.box("Crate-rigid", {5, 1, 0}, {0.8, 0.8, 0.8});
    sketch.box("Anvil-rigid", {-5, 1, 0}, {0.4, 0.4, 0.4}, Sketch::mass(400));
    const Played run = simulate("time\n0\n11\n", adventure + "--watch Crate-rigid --watch Anvil-rigid");
    EXPECT_NEAR(run.last().y - run.at(3).y, 2, 0.03);
    EXPECT_NEAR(run.last("Crate-rigid_").y, 2.1, 0.1);
    EXPECT_NEAR(run.last("Anvil-rigid_").y, -5.8, 0.05);
}

TEST_P(Play, ALadderOfRungsOnAShipLeadsToItsDeck) {
    std::vector<int> pieces;
    for (const double x : {-0.3, 0.3}) pieces.push_back(sketch.box("Rail", {x, 2.5, 0}, {0.06, 5, 0.08}));
    for (int rung = 1; rung <= 16; ++rung) pieces.push_back(sketch.box("Rung", {0, 0.3 * rung, 0}, {0.6, 0.04, 0.04}));
    const int ladder = sketch.empty("Side-ladder", {0, 0, -1.9}, Sketch::parent_of(pieces));
    const int cabin = sketch.box("Cabin", {0, 2.5, -42}, {9, 5, 80}),
              hull = sketch.box("Hull", {0, -0.5, 0}, {9, 1, 9});
    sketch.animate(sketch.empty("Ship", {0, 0, 0}, Sketch::parent_of({ladder, cabin, hull})), "translation",
                   {0, 0.5, 60.5}, {0, 0, 0, 0, 0, 0, 120, 0, 0});
    const std::string script = "time,move_y\n0,0\n1,1\n5,0\n";
    const Played run = simulate(script, adventure);
    EXPECT_TRUE(mentions(moves_of(run), "walk ladder mantle walk"));
    EXPECT_NEAR(run.last().y, 5, 0.03);
    EXPECT_NEAR(run.last().x, 9, 0.3);
    EXPECT_LT(simulate(script).last().y, 0.5) << "where ladders are off";
}

TEST_P(Play, APlanetIsWalkedRoundWithNoFall) {
    sketch.ball("Moon-planet", {0, -30, 0}, 30);
    const Played run = simulate("time,move_y\n0,1\n25,0\n", adventure + "--set respawn=true");
    EXPECT_EQ(run.story(), "");
    EXPECT_LT(run.range("up_").min.y, -0.99);
    EXPECT_TRUE(is_near(run.last("up_"), glm::normalize(run.last() - glm::dvec3(0, -30, 0)), 0.01));
}

TEST_P(Play, AGravityBoxMakesAFloorOfACeilingWhereAStarIsStillCollected) {
    sketch.ground();
    sketch.box("Ceiling", {0, 6.5, 0}, {20, 1, 20});
    sketch.empty("Flip-gravity", {0, 2, 0}, R"(,"scale":[10,5,10])" + rolled(180));
    sketch.empty("Star-pickup", {0, 4.6, -3});
    const Played run = simulate("time,move_y\n0,0\n2,1\n3,0\n", adventure);
    EXPECT_TRUE(is_near(run.at(2), {0, 6, 0}, 0.03));
    EXPECT_TRUE(is_near(run.at(2, "up_"), {0, -1, 0}, 1e-4));
    EXPECT_EQ(run.story(), "collected won");
}

TEST_P(Play, APortalLeadsOntoTheSideOfAPlanetAndBack) {
    sketch.ground();
    sketch.empty("Far-portal", {0, 1.1, -3});
    sketch.ball("Moon-planet", {100, 0, 0}, 10);
    sketch.empty("Far-portal.001", {88.9, 0, 0}, rolled(90));
    const Played run = simulate("time,move_y\n0,1\n1.2,-1\n2.6,0\n", adventure);
    ASSERT_EQ(run.story(), "portal portal");
    const int out = run.tick_of_event(0) + 1, back = run.tick_of_event(1) + 1;
    EXPECT_TRUE(is_near(run.trace.point(out, "up_"), {-1, 0, 0}, 0.1));
    EXPECT_TRUE(is_near(run.trace.point(out, ""), {90, 0, 0.6}, 0.25));
    EXPECT_GT(run.trace.number(out, "vz"), 4);
    EXPECT_LT(run.trace.number(out, "eye_x"), 89.5) << "the camera is over the new ground at once";
    EXPECT_TRUE(is_near(run.trace.point(back, "up_"), {0, 1, 0}, 1e-6));
    EXPECT_GT(run.trace.number(back, "vz"), 4);
}

TEST_P(Play, AFallEndsAtTheLastCheckpointWhereverItHasSailed) {
    sketch.box("Quay", {0, -0.5, 0}, {4, 1, 8});
    sketch.empty("First-checkpoint", {0, 0, -2});
    const int flag = sketch.empty("Deck-checkpoint", {0, 0.5, 0}, Sketch::turned(90));
    sketch.animate(sketch.box("Raft", {0, -0.5, -6}, {4, 1, 4}, Sketch::parent_of({flag})), "translation", {0, 2, 12},
                   {0, -0.5, -6, 0, -0.5, -6, 80, -0.5, -6});
    const Played run = simulate("time,move_y\n0,1\n2,0\n6,0\n", "--set respawn=true");
    ASSERT_EQ(run.story(), "checkpoint checkpoint respawned");
    EXPECT_EQ(run.events.text(1, "name"), "Deck-checkpoint");
    EXPECT_TRUE(is_near(run.last(), {32, 0, -6}, 0.05));
    EXPECT_NEAR(run.trace.number(run.trace.size() - 1, "facing"), 90, 0.01);
}

TEST_F(Tool, AScriptDashesAndTheTraceNamesEachMove) {
    sketch.ground();
    const Played run = simulate("time,Dash,lock,jump\n0,0,0,0\n0.5,1,1,0\n1.5,0,0,1\n3,0,0,0\n", adventure);
    EXPECT_TRUE(mentions(moves_of(run), "walk dash walk air walk"));
}

TEST_F(Tool, EachBuiltInLevelOpensWithItsOwnProfileAndNoWarning) {
    folder.write("stand.csv", "time\n0\n0.1\n");
    for (const auto& [level, profile] : {std::pair("archipelago", "adventure"),
                                         {"moves_gym", "adventure"},
                                         {"arena", "arena"},
                                         {"island", "third_person"},
                                         {"gym", "third_person"}}) {
        const Ran ran = amble(fmt::format("simulate {} --input stand.csv --record own.rec", level));
        EXPECT_EQ(ran.errors, "") << level;
        amble(fmt::format("simulate {} --input stand.csv --record named.rec --profile {}", level, profile));
        EXPECT_EQ(read("own.rec"), read("named.rec")) << level;
    }
}

TEST_F(Tool, NamesStayTextInATerminalAndASpreadsheet) {
    sketch.ground();
    sketch.empty("Spawn", {0, 0.02, 0});
    for (const char* name : {"=1+2", " @a", "-b", R"(c,\"d)", R"(\u001b[2J\u0000\n\u009b\u202e)"})
        sketch.empty(std::string(name) + "-pickup", {0, 1, 0});
    sketch.empty(R"(\u001b]0;\u0007\u009b-portal)", {5, 1, 0});
    folder.write("level\x1B.glb", sketch.glb());
    folder.write("wait.csv", "time\n0.1");
    const Ran ran = amble("simulate level?.glb --input wait.csv --events -");
    for (const char* cell : {",'=1+2-pickup,", ",' @a-pickup,", ",'-b-pickup,", R"(,"c,""d-pickup",)", R"(,?[2J????)"})
        EXPECT_TRUE(mentions(ran.out, cell));
    EXPECT_TRUE(mentions(ran.errors, "level?.glb: node '?]0;??"));
    for (const char* command : {"info level?.glb", "info level?.glb --json", "replay level?.glb"}) {
        const Ran other = amble(command);
        std::string text = other.out + other.errors;
        std::erase(text, '\n');
        EXPECT_EQ(printable(text), text) << command;
    }
}

} // namespace
} // namespace amble::tool
