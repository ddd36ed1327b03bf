// `amble bake`, and what a game then finds in the file.
#include "cli/tool.hpp"

#include <amble/amble.hpp>

namespace amble::tool {
namespace {

using Bake = Tool;

TEST_F(Bake, AGameFindsEachKindOfMarkInItsOwnUnits) {
    constexpr float unit = 64;
    sketch.ground();
    sketch.box("Run-belt", {4, 0.5, 0}, {2, 1, 2}, R"(,"extras":{"speed":3})");
    sketch.box("Fence-playerclip", {8, 0.5, 0}, {2, 1, 2});
    sketch.box("Hedge", {12, 0.5, 0}, {2, 1, 2}, R"(,"extras":{"stops_camera":0})");
    sketch.box("Pool-water", {16, 0.5, 0}, {2, 1, 2});
    sketch.animate(sketch.box("Lift", {20, 0.5, 0}, {2, 1, 2}), "translation", {0, 2}, {20, 0.5, 0, 20, 5, 0});
    folder.write("level.glb", sketch.glb());
    const Ran ran = amble("bake level.glb --out level.world --units-per-metre 64");
    ASSERT_EQ(ran.status, 0) << ran.errors;

    const std::string bytes = read("level.world");
    MeshWorld world(Space{.units_per_metre = unit});
    ASSERT_STREQ(world.load_baked(bytes.data(), bytes.size()).message, "");
    const auto top_at = [&](double x, std::uint32_t mask) {
        return cast_ray(world, {x * unit, 3 * unit, 0}, {x * unit, -unit, 0}, {mask}).value;
    };
    for (const double x : {4, 8, 12, 20}) EXPECT_NEAR(top_at(x, ~0U).point.y, unit, 0.01) << x;
    for (const double x : {0, 8, 12, 16}) EXPECT_NEAR(top_at(x, 1).point.y, 0, 0.01) << x;

    SurfaceProperties belt, pool;
    ASSERT_TRUE(world.find_surface(top_at(4, 1).surface, belt));
    EXPECT_EQ(std::abs(belt.belt.z), 3 * unit);
    Surface volume;
    const Position wet{16 * unit, unit / 2, 0};
    ASSERT_EQ(find_volumes(world, {wet, wet, 1}, &volume, 1).value, 1);
    EXPECT_TRUE(world.find_surface(volume, pool) && pool.water);
    EXPECT_TRUE(world.has_moving_shapes());
    EXPECT_TRUE(mentions(ran.out, fmt::format("{}  0         1       'Lift'", top_at(20, 1).surface.body)));
}

TEST_F(Bake, ItWritesEitherByteOrder) {
    ASSERT_EQ(amble("bake gym --out little.world").status, 0);
    ASSERT_EQ(amble("bake gym --out big.world --byte-order big").status, 0);
    std::string big = read("big.world");
    constexpr std::size_t signature = 8;
    for (auto word = big.begin() + signature; word != big.end(); word += 4) std::reverse(word, word + 4);
    EXPECT_TRUE(big == read("little.world"));
}

TEST_F(Bake, BadInputIsRefusedAndNothingIsLost) {
    sketch.box("Cloud-nocol", {0, 0, 0}, {1, 1, 1});
    folder.write("level.glb", sketch.glb());
    folder.write("old.world", "old");
    EXPECT_TRUE(is_refused("bake level.glb --out old.world", "nothing solid"));
    EXPECT_TRUE(is_refused("bake missing.glb --out old.world", "missing.glb"));
    EXPECT_TRUE(is_refused("bake gym --out old.world --byte-order middle", "expected little or big"));
    EXPECT_TRUE(is_refused("bake gym --out old.world --units-per-metre 0", "--units-per-metre"));
    EXPECT_TRUE(is_refused("bake level.glb --out ./level.glb", "is the level itself"));
    EXPECT_EQ(read("old.world"), "old");
    EXPECT_EQ(read("level.glb"), sketch.glb());
}

} // namespace
} // namespace amble::tool
