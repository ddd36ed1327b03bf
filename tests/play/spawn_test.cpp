// The scale, the spawn and the first view, as the window sets them.
#include "game/sketch.hpp"
#include "play/in_window.hpp"

namespace amble::tool {
namespace {

/// With no marker, in a passage that is closed but toward +X.
Sketch dead_end() {
    Sketch sketch;
    sketch.ground();
    for (const double side : {-1.5, 1.5}) sketch.box("Side", {0, 2, side}, {6, 4, 0.2});
    sketch.box("End", {-3, 2, 0}, {0.2, 4, 3});
    return sketch;
}

double first_yaw(const Sketch& sketch, const Settings& settings = {}) {
    const Level level = sketch.level();
    return Game(level, {.settings = settings, .spawn = {{0, 0.02, 0}}, .face_open_space = true})
        .player()
        .state.camera.yaw;
}

TEST(FirstView, FacesOpenSpaceUnlessTheLevelOrTheProfileChooses) {
    EXPECT_EQ(first_yaw(dead_end()), -90);
    Sketch plain, cliff, marked = dead_end();
    plain.ground();
    EXPECT_EQ(first_yaw(plain), 0);
    cliff.box("Top", {0, -0.5, 19}, {40, 1, 40});
    EXPECT_GT(std::abs(first_yaw(cliff)), 90) << "not out over the edge";
    marked.empty("Spawn", {0, 0, 0});
    EXPECT_EQ(first_yaw(marked), 0);
    Settings turned, fixed;
    turned.camera.yaw = 30;
    fixed.camera.mode = CameraMode::fixed;
    EXPECT_EQ(first_yaw(dead_end(), turned), 30);
    EXPECT_EQ(first_yaw(dead_end(), fixed), 0);
}

TEST(FirstView, IsHeldByARecordingThroughARestart) {
    const Folder folder;
    const std::string path = folder.path / "run.rec";
    Session played(load_level(folder.write("passage.glb", dead_end().glb())),
                   {.spawn = {{0, 0.02, 0}}, .face_open_space = true});
    Recorder& recorder = played.recorder.emplace(path, played.game);
    for (int frame = 0; frame < 90; ++frame)
        played.advance({{.move_y = 1, .held = frame == 40 ? restart_button : Buttons{0}}}, 1.0 / 60);
    recorder.finish();
    EXPECT_GT(played.game.player().state.character.position.x, 2);
    EXPECT_EQ(played.game.settings().camera.yaw, 0) << "the profile is as it was";

    const Recording recording = read_recording(path);
    Game game(played.level, recording.options);
    Replay replay(recording, game);
    while (!replay.finished()) replay.tick();
    EXPECT_EQ(replay.fault(), std::nullopt);
    EXPECT_EQ(game.settings().camera.yaw, 0);
}

const std::string to_scale = "key Escape Down Down Down Down Down Down ";

TEST_F(InWindow, TheMenuOpensAtTheLikelyScaleAndSetsTheSpawn) {
    Sketch sketch;
    sketch.box("Floor", {0, -10, 0}, {4000, 20, 4000});
    sketch.box("Hut", {0, 150, 1000}, {300, 300, 300});
    sketch.empty("Spawn", {500, 0, 0});
    options.level = folder.write("centimetres.glb", sketch.glb());
    options.game.spawn.reset();
    start();
    act(to_scale + "Return Return");
    wait_for("the new scale", [&] { return game().level().scale != 1; });
    EXPECT_EQ(game().level().scale, 0.01);
    EXPECT_TRUE(is_near(feet(), {5, 0, 0}, 0.05));
    EXPECT_TRUE(mentions(workspace->notices.shown().back().text, "add\n--scale 0.01"));

    hold("Left", 0.3);
    hold("w", 0.5);
    const glm::dvec3 place = feet();
    const double yaw = game().player().state.camera.yaw;
    ASSERT_GT(yaw, 10);
    act(to_scale + "Down Return");
    EXPECT_TRUE(mentions(workspace->notices.shown().back().text, fmt::format("--scale 0.01 --spawn {:.2f},", place.x)));
    const auto restarts_at = [&](const glm::dvec3& spawn) {
        hold("Right", 0.2);
        hold("w", 0.2);
        act("key BackSpace");
        play(0.5);
        return is_near(feet(), spawn, 0.05) && std::abs(game().player().state.camera.yaw - yaw) < 0.01;
    };
    EXPECT_TRUE(restarts_at(place));

    sketch.box("Shed", {0, 150, -1000}, {300, 300, 300});
    folder.write("centimetres.glb", sketch.glb());
    wait_for(
        "the reload", [&] { return workspace->levels_opened() == 3; }, 0.1);
    EXPECT_EQ(game().level().scale, 0.01);
    EXPECT_TRUE(restarts_at(place));

    workspace->set_scale(0.02);
    wait_for("twice the size", [&] { return workspace->levels_opened() == 4; });
    EXPECT_TRUE(restarts_at(2.0 * place));
}

TEST(OwnSpawn, IsRefusedOverNothingAndAScaleThatFailsLeavesTheLevelInPlay) {
    const Folder folder;
    const PlayOptions options{.level = write_yard(folder)};
    Workspace workspace(options);
    workspace.keep_up(0, 60);
    const Game& game = workspace.session()->game;
    const glm::dvec3 spawn = game.spawn().position;
    workspace.jump_to({"Void", {200, 0, 0}});
    workspace.set_spawn_here();
    EXPECT_EQ(game.spawn().position, spawn);
    EXPECT_TRUE(mentions(workspace.notices.shown().back().text, "needs a floor"));
    workspace.set_scale(1e9);
    workspace.keep_up(0, 60);
    EXPECT_EQ(workspace.levels_opened(), 1);
    EXPECT_EQ(workspace.notices.shown().back().kind, Notices::Kind::error);
}

} // namespace
} // namespace amble::tool
