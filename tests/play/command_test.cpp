// `amble play` and `amble replay`, as typed, on a machine with no display.
#include "assets/image.hpp"
#include "cli/tool.hpp"
#include "play/yard.hpp"

namespace amble::tool {
namespace {

class NoDisplay : public Tool {
protected:
    NoDisplay() {
        setenv("SDL_VIDEODRIVER", "offscreen", 1); // What SDL picks by itself there.
        write_yard(folder);
    }
    ~NoDisplay() override { unsetenv("SDL_VIDEODRIVER"); }

    Image picture(const std::string& name) const { return decode_image(read(name), limits::mebibyte).image; }
};

TEST_F(NoDisplay, PlaySaysSoAndPointsToSimulate) {
    EXPECT_TRUE(is_refused("play yard.obj", "there is no display to open a window on; 'amble simulate'"));
}

TEST_F(NoDisplay, AScriptIsPlayedPicturedRecordedAndReplayedAlike) {
    folder.write("right.csv", "time,move_x\n0,1\n1,1\n");
    const std::string shot = " --size 320x200 --show none --frames 60 --screenshot ";
    const Ran played =
        amble("play yard.obj --spawn 0,0,0 --input right.csv --record run.rec" + shot + "a.png --every 30");
    ASSERT_EQ(played.status, 0) << played.errors;
    EXPECT_EQ(picture("a-00060.png").width, 320);
    EXPECT_LT(find_post(picture("a-00030.png")).middle.x, -0.03);
    EXPECT_LT(find_post(picture("a-00060.png")).middle.x, find_post(picture("a-00030.png")).middle.x - 0.03);

    EXPECT_TRUE(mentions(amble("replay run.rec").out, "as recorded"));
    ASSERT_EQ(amble("replay run.rec" + shot + "b.png").status, 0);
    EXPECT_NEAR(find_post(picture("b.png")).middle.x, find_post(picture("a-00060.png")).middle.x, 0.001);
    write_yard(folder, -1);
    EXPECT_EQ(amble("replay run.rec" + shot + "c.png").status, 1);
}

TEST_F(NoDisplay, APortalDoesNotHideWhoeverHasJustComeOutOfIt) {
    sketch.box("Ground-colonly", {0, -0.5, 0}, {60, 1, 60});
    const std::string shot = "play level.glb --spawn 0,0,0 --size 320x200 --show none --frames 1 --screenshot ";
    folder.write("level.glb", sketch.glb());
    ASSERT_EQ(amble(shot + "clear.png").status, 0);
    for (const double x : {0, 20}) sketch.empty("Blue-portal", {x, 1.1, 1});
    folder.write("level.glb", sketch.glb());
    ASSERT_EQ(amble(shot + "behind.png").status, 0);
    EXPECT_GT(find_fox(picture("behind.png")).pixels, find_fox(picture("clear.png")).pixels / 2);
}

TEST_F(NoDisplay, BadInputIsRefusedInOneLine) {
    EXPECT_TRUE(is_refused("play absent.glb --frames 1", "absent.glb"));
    EXPECT_TRUE(is_refused("play yard.obj --character absent.glb --frames 1", "absent.glb"));
    EXPECT_TRUE(is_refused("play yard.obj --set model.walk=Stroll --frames 1", "its clips are"));
    EXPECT_TRUE(is_refused("play yard.obj --screenshot a.png", "needs --frames"));
    EXPECT_TRUE(is_refused("play yard.obj --frames 1.5", "whole number"));
    EXPECT_TRUE(is_refused("play yard.obj --size 640", "WIDTHxHEIGHT"));
    EXPECT_TRUE(is_refused("play yard.obj --show hood", "hood"));
    EXPECT_TRUE(is_refused("play yard.obj --frames 1 --record yard.obj", "--record"));
    EXPECT_TRUE(is_refused("play yard.obj --frames 1 --size 64x64 --screenshot nowhere/a.png", "nowhere/a.png"));
}

} // namespace
} // namespace amble::tool
