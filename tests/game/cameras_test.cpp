#include "game/fingerprint.hpp"
#include "game/profile.hpp"
#include "game/scripted.hpp"
#include "game/sitting.hpp"
#include "game/throw_arc.hpp"

#include <random>

namespace amble::tool {
namespace {

constexpr const char* four_times = R"(,"scale":[4,4,4])";

TEST(ShotMarks, ARoomTakesTheEyeWhileThePlayerIsInItAndTheStickKeepsItsMeaning) {
    Sketch sketch = open_ground();
    sketch.empty("Hall-shot", {0, 2, -8}, four_times + Sketch::parent_of({sketch.empty("Eye", {0.5, 0.5, -1})}));
    Sitting sitting(sketch.level(), {});
    sitting.play(1.7, {.move_y = 1});
    EXPECT_EQ(sitting.shot(), "Hall-shot");
    EXPECT_NEAR(sitting.feet().x, 0, 0.01) << "though the eye looks back at the door";
    sitting.play(1);
    EXPECT_TRUE(is_near(sitting.eye(), {2, 4, -12}, 1e-3));
    EXPECT_TRUE(sitting.sees(sitting.feet() + upward));
    sitting.play(2, {.move_y = 1});
    EXPECT_GT(sitting.feet().z, -3) << "a new push goes into the picture, and so out of the door";
    EXPECT_EQ(sitting.shot(), "player");
    sitting.expect_an_exact_replay();
}

TEST(ShotMarks, ARailGoesThroughItsChildrenByTheirNumbersAndMovesWithItsNode) {
    Sketch sketch = open_ground();
    const std::vector<int> eyes{sketch.empty("Eye1", {-20, 2, 9}), sketch.empty("Eye10", {20, 2, 5}),
                                sketch.empty("Eye2", {0, 2, 5})};
    sketch.animate(sketch.box("Street-shot", {0, 1, 0}, {40, 8, 8}, Sketch::parent_of(eyes)), "translation", {0, 1, 99},
                   {0, 1, 0, 0, 3, 0, 0, 3, 0});
    Sitting sitting(sketch.level(), {});
    EXPECT_EQ(sitting.level.still_scenery.size() + sitting.level.moving_scenery.size(), 1) << "its box is not drawn";
    sitting.play(2, {.move_x = 1});
    sitting.play(2);
    EXPECT_GT(sitting.feet().x, 7);
    EXPECT_TRUE(is_near(sitting.eye(), {sitting.feet().x, 5, 5}, 0.05));
}

TEST(ShotMarks, TheSmallerOfTwoNestedBoxesWins) {
    Sketch sketch = open_ground();
    sketch.box("Yard-shot", {0, 1, 0}, {40, 8, 40}, Sketch::parent_of({sketch.empty("Eye", {0, 9, 15})}));
    sketch.box("Shed-shot", {0, 1, -6}, {4, 4, 4},
               R"(,"extras":{"blend":0,"field_of_view":30})" + Sketch::parent_of({sketch.empty("Eye", {0, 2, 4})}));
    Sitting sitting(sketch.level(), {});
    EXPECT_TRUE(is_near(sitting.eye(), {0, 10, 15}, 1e-3)) << "from the first frame";
    sitting.play(1.2, {.move_y = 1});
    EXPECT_TRUE(is_near(sitting.eye(), {0, 3, -2}, 1e-3));
    EXPECT_EQ(Sitting::view_of(sitting.game).field_of_view, 30);
}

TEST(ShotMarks, OneThatCannotWorkIsNamed) {
    Sketch sketch = open_ground();
    sketch.box("Screen_shot", {9, 1, 9}, {1, 1, 1});
    sketch.box("Flat-shot", {0, 1, 0}, {4, 0, 4}, Sketch::parent_of({sketch.empty("Eye", {0, 2, 4})}));
    sketch.empty("Buried-shot", {20, 1, 0}, Sketch::parent_of({sketch.empty("Eye", {0, -1.5, 0})}));
    sketch.empty("Slow-shot", {-20, 1, 0},
                 R"(,"extras":{"blend":"long"})" + Sketch::parent_of({sketch.empty("Eye", {0, 2, 4})}));
    sketch.box("Crate-rigid", {5, 1, 5}, {1, 1, 1}, Sketch::parent_of({sketch.empty("Lid-target", {0, 0.5, 0})}));
    const Level level = sketch.level();
    const Game game(level, {});
    std::string warnings;
    for (const std::string& warning : game.warnings()) warnings += warning + '\n';
    EXPECT_EQ(game.warnings().size(), 5) << warnings;
    for (const char* words :
         {"'Screen_shot': a shot needs a child", "'Flat-shot': its box is flat", "'Buried-shot': its eye sees none",
          "'Slow-shot': blend is 'long'", "'Lid-target': a target cannot be part"})
        EXPECT_TRUE(mentions(warnings, words));
    EXPECT_TRUE(cast_ball(game.world(), {9, 5, 9}, {9, 1, 9}, 0).hit) << "a mesh that only has the name stays solid";
}

TEST(ShotMarks, ThosePastTheLimitAreLeftOut) {
    Sketch sketch = open_ground();
    for (std::size_t i = 0; i <= Level::max_shots; ++i)
        sketch.empty("Cell-shot", {3.0 * i, 1, 0}, Sketch::parent_of({sketch.empty("Eye", {0, 2, 4})}));
    const Sitting sitting(sketch.level(), {});
    ASSERT_EQ(sitting.game.warnings().size(), 1);
    EXPECT_TRUE(mentions(sitting.game.warnings()[0], "has 50 shots already"));
}

TEST(LockOn, AScriptCirclesATargetThoughEveryRowGivesAYaw) {
    Sketch sketch = open_ground();
    sketch.box("Post-target", {0, 1, -6}, {1, 2, 1});
    sketch.empty("Other-target", {8, 1, -9});
    const Level level = sketch.level();
    Game game(level, {});
    const Script script =
        parse_script("time,lock,move_x,yaw\n0,0,0,0\n0.1,1,0,0\n1,1,1,0\n5,0,0,0\n5.5,1,0,0\n7,0,0,0", "script");
    double furthest = 0;
    for (ScriptRun run(script, game); !run.finished();) {
        game.tick(run.next_command());
        const CharacterState& character = game.player().state.character;
        const glm::dvec3 way = level_part(glm::dvec3(0, 0, -6) - to_glm(character.position));
        if (game.seconds() < 1 || game.seconds() > 5.5) continue;
        ASSERT_EQ(game.seat(0).cameras.locked_target(), 0) << game.seconds();
        ASSERT_NEAR(glm::length(way), 6, 0.5);
        ASSERT_NEAR(wrapped(character.facing - yaw_of(way)), 0, 15);
        furthest = std::min(furthest, character.position.z);
    }
    EXPECT_LT(furthest, -11);
    EXPECT_EQ(game.seat(0).cameras.locked_target(), no_index);
}

TEST(LockOn, AnEnemyIsKeptInThePictureUntilARestart) {
    Sketch sketch = open_ground();
    sketch.empty("Imp-enemy", {-4, 0, -12},
                 R"(,"extras":{"sight":0})" + Sketch::parent_of({sketch.empty("Stop", {25, 0, 10})}));
    Sitting sitting(sketch.level(), with_profile("adventure"));
    sitting.tap(button::lock);
    for (int second = 0; second < 12; ++second) {
        sitting.play(1);
        ASSERT_TRUE(sitting.sees(to_glm(sitting.game.targets().at(0).position)) &&
                    sitting.sees(sitting.feet() + upward));
    }
    EXPECT_GT(sitting.game.targets()[0].position.x, 10);
    sitting.tap(restart_button);
    EXPECT_EQ(sitting.shot(), "player");
    sitting.expect_an_exact_replay();
}

class Throwing : public testing::TestWithParam<double> {
protected:
    void pick_up_the_ball() {
        sketch.ball("Ball-rigid", {0, 0.3, -1}, 0.3F, Sketch::mass(2));
        GameOptions options;
        options.settings.tick_rate = GetParam();
        sitting.emplace(sketch.level(), options);
        sitting->tap(button::use);
        sitting->play(0.5);
    }

    /// How near to a point the ball's middle comes in the next seconds.
    double nearest_pass(const glm::dvec3& point) {
        double nearest = unlimited;
        for (int frame = 0; frame < 120; ++frame) {
            const glm::dvec3 from = sitting->game.props().pose(0).position;
            sitting->play(1.0 / 60);
            nearest = std::min(
                nearest, glm::distance(point, nearest_on_line(from, sitting->game.props().pose(0).position, point)));
        }
        return nearest;
    }

    Sketch sketch = open_ground();
    std::optional<Sitting> sitting;
};

TEST_P(Throwing, HoldingFireAimsAndTheBallLandsWhereItsArcDoes) {
    pick_up_the_ball();
    sitting->play(0.4, {.look_x = 1, .look_y = 1.5F, .held = button::fire});
    sitting->play(0.5, {.held = button::fire});
    EXPECT_EQ(sitting->shot(), "aim");
    const double right = sitting->eye().x;
    sitting->play(1, {.held = button::fire | button::lock});
    EXPECT_LT(sitting->eye().x, right - 1) << "over the other shoulder";
    ASSERT_TRUE(sitting->game.seat(0).is_aiming_a_throw());
    const ThrowArc arc = throw_arc(sitting->game, 0, sitting->game.seat(0).command);
    ASSERT_TRUE(arc.lands);
    EXPECT_GT(glm::length(arc.point), 8);
    EXPECT_LT(nearest_pass(arc.points.back()), 0.15);
    EXPECT_EQ(sitting->shot(), "player");
    sitting->expect_an_exact_replay();
}

TEST_P(Throwing, ATapThrowsWithoutAiming) {
    pick_up_the_ball();
    sitting->tap(button::fire);
    EXPECT_EQ(sitting->count_of(Happening::Kind::thrown), 1);
    EXPECT_EQ(sitting->shot(), "player");
}

TEST_P(Throwing, ALockedThrowFindsItsTargetDuringAStrafe) {
    sketch.empty("Bell-target", {2, 3, -7});
    pick_up_the_ball();
    sitting->tap(button::lock);
    sitting->play(1, {.move_x = -0.5F});
    sitting->play(0.05, {.move_x = -0.5F, .held = button::fire});
    EXPECT_LT(nearest_pass({2, 3, -7}), 0.5);
    sitting->expect_an_exact_replay();
}

INSTANTIATE_TEST_SUITE_P(TickRates, Throwing, testing::Values(30, 60, 240));

TEST(Showcase, OneButtonGoesThroughEveryShotAndARecordingKeepsTheFirst) {
    Sketch sketch = open_ground();
    sketch.empty("Bell-target", {9, 1, 3});
    Sitting sitting(sketch.level(), {.showcase = Showcase::first_person});
    for (const char* name : {"first_person", "orbit", "side", "group", "confined", "player"}) {
        sitting.play(0.5, {.move_x = 0.5F, .turn_x = 0.2F});
        sitting.play(1);
        EXPECT_EQ(sitting.shot(), name);
        EXPECT_EQ(sitting.sees(sitting.feet() + upward), sitting.shot() != "first_person") << name;
        EXPECT_TRUE(sitting.shot() != "group" || sitting.sees({9, 1, 3}));
        sitting.tap(next_shot_button);
    }
    sitting.expect_an_exact_replay();
}

TEST(Director, AHardLandingShakesTheViewAndAnIdleViewComesRound) {
    const auto eye_after = [](const char* assignment, double seconds) {
        GameOptions options = with_profile("adventure");
        options.spawn = {0, 20, 0};
        assign_setting(options.settings, assignment, "test");
        Sitting sitting(open_ground().level(), options);
        while (!sitting.game.player().state.character.grounded) sitting.play(1.0 / 60, {.move_x = 1});
        sitting.play(seconds);
        return sitting.eye() - sitting.feet();
    };
    EXPECT_GT(glm::distance(eye_after("respawn=false", 0.03), eye_after("director.landing_shake=0", 0.03)), 0.003);
    EXPECT_LT(eye_after("respawn=false", 6).x, -3) << "behind one who faces +X";
    EXPECT_NEAR(eye_after("camera.recentre_speed=0", 6).x, 0, 0.01);
}

TEST(Director, ReleasedProfilesAreFilmedAsThePlayersOwnCameraDid) {
    const Level level = load_level("gym", 1, {.images = false});
    std::mt19937 dice;
    for (const char* profile : {"third_person", "first_person", "n64_fixed", "n64_follow", "tank"}) {
        Game game(level, with_profile(profile));
        ScriptRow row;
        for (int tick = 0; tick < 600; ++tick) {
            const auto any = [&] { return static_cast<float>(dice() % 201) / 100 - 1; };
            if (tick % 25 == 0)
                row = {.move_x = any(), .move_y = any(), .orbit = any(), .jump = any() > 0, .sprint = true};
            const Command command = row_command(row, 0, game);
            ASSERT_EQ(command.heading, row_command(row, 0, game.player().state.camera, game.camera_context()).heading);
            game.tick(command);
            const View own = camera_view(game.player().state.camera, 16.0F / 9, game.camera_context());
            ASSERT_EQ(to_glm(Sitting::view_of(game).eye), to_glm(own.eye)) << profile << ", tick " << tick;
            ASSERT_EQ(to_glm(Sitting::view_of(game).target), to_glm(own.target)) << profile << ", tick " << tick;
        }
    }
}

/// Sprints right, and returns the least opacity that the character has had near `edge`, which is a radius.
float faintest_on_a_sprint(Sitting& sitting, double edge) {
    float faintest = 1;
    for (int frame = 0; frame < 600; ++frame) {
        sitting.play(1.0 / 60, {.move_x = 1, .held = button::sprint});
        if (glm::length(level_part(sitting.feet())) > edge - 4)
            faintest = std::min(faintest, Sitting::view_of(sitting.game).model_opacity);
        EXPECT_LT(glm::length(level_part(sitting.feet())), edge);
    }
    EXPECT_GT(glm::length(level_part(sitting.eye())), edge) << "the eye is beyond the wall";
    return faintest;
}

TEST(UnseenWalls, TheFoxNeverVanishesAtTheEdgeOfTheIslandOrTheSea) {
    for (const bool in_engine : {false, true}) {
        Sitting island(load_level("island", 1, {.images = false}), {.level_in_engine = in_engine});
        EXPECT_EQ(faintest_on_a_sprint(island, 44), 1);
    }
    GameOptions at_sea = with_profile("adventure");
    at_sea.spawn = {50, 0, 95};
    Sitting archipelago(load_level("archipelago", 1, {.images = false}), at_sea);
    EXPECT_EQ(faintest_on_a_sprint(archipelago, 112), 1);
}

TEST(UnseenWalls, OneThatLetsTheCameraThroughLeavesTheLevelsHashAlone) {
    const auto walled = [](const std::string& more) {
        Sketch sketch = open_ground();
        sketch.box("Wall-colonly", {0, 5, 1}, {20, 10, 0.2}, more);
        return sketch.level();
    };
    const Sitting stopped(walled(R"(,"extras":{"stops_camera":true})"), {}), passing(walled(""), {});
    EXPECT_LT(stopped.eye().z, 1);
    EXPECT_GT(passing.eye().z, 3);
    EXPECT_EQ(fingerprint_of(stopped.level), fingerprint_of(passing.level));
    EXPECT_TRUE(mentions(walled(R"(,"extras":{"stops_camera":"never"})").warnings.at(0), "stops_camera is 'never'"));
}

} // namespace
} // namespace amble::tool
