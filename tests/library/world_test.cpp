// The built-in world, and casts against it.
#include "scene.hpp"

namespace amble::test {
namespace {

double floor_under(const World& world, Point from) {
    const CastResult cast = cast_ball(world, from, above(from, -100), 0.1f);
    return cast.hit ? cast.point.y : -100;
}

TEST(MeshWorld, ReadsAnyStrideAndAnyKindOfIndices) {
    const float interleaved[] = {-1, 2, -1, 9, 9, -1, 2, 1, 9, 9, 1, 2, 0, 9, 9};
    const std::uint16_t short_indices[] = {2, 0, 1};
    const std::uint32_t long_indices[] = {1, 2, 0};
    for (const MeshData& mesh : {MeshData{interleaved, 3, 20}, MeshData{interleaved, 3, 20, short_indices, nullptr, 3},
                                 MeshData{interleaved, 3, 20, nullptr, long_indices, 3}}) {
        MeshWorld world;
        ASSERT_TRUE(world.add(mesh).ok());
        EXPECT_NEAR(floor_under(world, {0, 5, 0}), 2, 1e-5);
    }
}

TEST(MeshWorld, RefusesBadMeshesByNameAndKeepsNothingOfThem) {
    const float positions[] = {0, 0, 0, 1, 0, 0, 0, 0, 1, 0, std::nanf(""), 0};
    const std::uint32_t indices[] = {0, 1, 2, 0, 1, 3, 0, 1, 7};
    MeshWorld world;
    const std::size_t empty = world.memory_used();
    EXPECT_STREQ(world.add({positions, 4, 12, nullptr, indices, 6}).message,
                 "mesh: vertex 3 is not a number, or is beyond 1e+09");
    EXPECT_STREQ(world.add({positions, 4, 12, nullptr, indices + 6, 3}).message,
                 "mesh: triangle 0 names vertex 7, but there are only 4");
    EXPECT_STREQ(world.add({positions, 4}).message, "mesh: 4 vertices do not make whole triangles");
    EXPECT_STREQ(world.add({positions, 3, 3}).message, "mesh: a stride of 3 bytes is less than the 12 of one position");
    EXPECT_EQ(world.memory_used(), empty);
    EXPECT_FALSE(world.add({positions, 3}, {.scale = {1, 0, 1}}).ok());
    EXPECT_FALSE(world.add_body(MeshId{12345}).ok());
    EXPECT_FALSE(MeshWorld({.up = Axis::y, .forward = Axis::minus_y}).add({positions, 3}).ok());
}

TEST(MeshWorld, PlacesOneMeshManyTimesAndFindsEachAsBodiesComeAndGo) {
    MeshWorld world;
    const MeshId cube = world.add_mesh(Shapes().box({-1, -1, -1}, {1, 1, 1}).mesh()).value;
    struct Placed {
        BodyId id;
        Point at;
        double size;
    };
    std::vector<Placed> placed;
    Dice dice(8);
    for (int i = 0; i < 300; ++i) { // one on each storey, so that none hides another
        const float size = std::exp(dice.real(-2, 4));
        const Point at = above(dice.within(100), 0), centre{at.x, i * 10.0, at.z};
        const Quat turn = turn_about({0, 1, 0}, dice.between(0, 360));
        placed.push_back({world.add_body(cube, {{centre, turn}, {size, 1, -size}}).value, centre, size});
    }
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (i % 3 == 1) placed[i].at.x += 500;
        ASSERT_TRUE(
            i % 3 == 0 ||
            (i % 3 == 1 ? world.move_body(placed[i].id, {placed[i].at, {}}) : world.remove_body(placed[i].id)).ok());
    }
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const Point over = placed[i].at + yawed({0.9 * placed[i].size, 3, 0}, dice.between(0, 360));
        EXPECT_EQ(cast_ball(world, over, above(over, -3), 0.01f).surface.body, i % 3 == 2 ? no_body : placed[i].id);
    }
}

TEST(MeshWorld, ARemovedBodysIdIsNeverMistakenForANewOne) {
    MeshWorld world;
    const BodyId old = add_to(world, Shapes().floor());
    EXPECT_FALSE(world.move_body(old, {{NAN, 0, 0}, {}}).ok());
    ASSERT_TRUE(world.remove_body(old).ok());
    const BodyId fresh = add_to(world, Shapes().floor());
    EXPECT_NE(fresh, old);
    EXPECT_STREQ(world.remove_body(old).message, "world: it has no such body");
    EXPECT_STREQ(world.move_body(old, {}).message, "world: it has no such body");
}

TEST(MeshWorld, TakesUnder48BytesATriangle) {
    const Shapes land = Shapes().terrain(16, 1, [](double x, double z) { return std::sin(x + z); });
    MeshWorld world;
    add_to(world, land);
    EXPECT_LT(world.memory_used(), 48 * land.corners.size() / 3);
}

TEST(MeshWorld, InTheCallersMemoryReusesWhatIsFreedAndSaysWhenFull) {
    const Shapes land = Shapes().terrain(10, 1, [](double, double) { return 1; });
    std::vector<char> memory(50000);
    MeshWorld world(memory.data() + 1, memory.size() - 1);
    for (int round = 0; round < 5; ++round) {
        const BodyId body = add_to(world, land);
        EXPECT_STREQ(world.add(land.mesh()).message, "mesh: no memory for 800 triangles, at about 44 bytes each");
        EXPECT_NEAR(floor_under(world, {3, 5, 3}), 1, 1e-5);
        world.remove_body(body);
    }
    EXPECT_TRUE(std::string(MeshWorld(memory.data(), 10).add(land.mesh()).message).starts_with("world: no memory"));
}

TEST(MeshWorld, AWallAddedBesideAWalkerIsSolidAtOnce) {
    Scene scene(Shapes().floor());
    add_to(scene.world, Shapes().box({0.4, 0, -5}, {1, 3, 5}));
    scene.run(1, forward);
    EXPECT_NEAR(scene.feet().x, 0.04, 0.001);
}

TEST(Cast, StopsWhereTheJudgeSaysThatItTouches) {
    Dice dice(11);
    const Shapes room = random_clutter(dice);
    const Judge judge(room);
    MeshWorld world;
    add_to(world, room);
    for (int i = 0; i < 300; ++i) {
        const Point from = above(dice.within(4), 4), to = from + dice.within(12);
        const float radius = dice.real(0.01, 0.6);
        const CastResult cast = cast_ball(world, from, to, radius);
        if (judge.distance(from, from, radius) < radius) continue;
        const Point end = from + (to - from) * cast.fraction;
        ASSERT_FALSE(cast.overlapping);
        ASSERT_GT(judge.distance(from, end, radius), radius - 0.0011);
        if (!cast.hit) continue;
        ASSERT_LT(judge.distance(end, end, 1), radius + 0.0011);
        ASSERT_LT(judge.distance(cast.point, cast.point, 1), 1e-4);
    }
}

} // namespace
} // namespace amble::test
