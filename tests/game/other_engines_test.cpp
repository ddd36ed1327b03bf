// Levels that were named for Godot, Unreal or Unity, or made in other units.
#include "game/layers.hpp"
#include "game/sketch.hpp"
#include "game/stage.hpp"

#include <amble/queries.hpp>

namespace amble::tool {
namespace {

constexpr glm::vec3 block_size(2);
const std::string not_visible = R"(,"extensions":{"KHR_node_visibility":{"visible":false}})";

std::string drawn_names(const Level& level) {
    std::string names;
    for (const int node : level.still_scenery)
        names.append(names.empty() ? "" : " ").append(level.model.nodes[node].name);
    return names;
}

/// Whether a ray along -Z, at that place, is stopped.
bool stops_ray(const Level& level, double x, double y, std::uint32_t layers = solid_layers) {
    return cast_ball(Stage(level, default_engine(), false), {x, y, 9}, {x, y, -9}, 0, {layers}).hit;
}

TEST(OtherEngines, TheirNamesSayWhatIsDrawnAndWhatIsSolid) {
    const auto expect = [](std::initializer_list<const char*> names, bool drawn, bool solid) {
        for (const char* name : names) {
            Sketch sketch;
            sketch.box("Ground", {0, -5, 0}, {20, 1, 20});
            sketch.box(name, {0, 0, 0}, block_size);
            const Level level = sketch.level();
            EXPECT_EQ(level.still_scenery.size(), drawn ? 2 : 1) << name;
            EXPECT_EQ(stops_ray(level, 0.3, 0), solid) << name;
            EXPECT_TRUE(level.warnings.empty()) << name;
        }
    };
    expect({"Rock-convcol", "Rock-col2", "Rock-occ", "Rock_Ice_01", "SM_Water_02", "Pipe_LOD1", "Lucx_Sign"}, true,
           true);
    expect({"Rock-convcolonly", "Rock-colonly2", "Rock_colonly_001", "Rock$colonly", "Rock-colonly (1)", "UCX_Rock",
            "UBX_Rock_01", "USP_Rock", "ucp_Rock.001"},
           false, true);
    expect({"Yard-navmesh", "NavMesh", "Rock-occonly", "Rock-noimp_001", "Rock-noimp3"}, false, false);
    expect({"Bush-nocol2"}, true, false);
}

TEST(OtherEngines, ConvexCollisionFillsEveryHollow) {
    for (const auto& [name, filled] : {std::pair("Gate-col", false), {"Gate-convcol", true}, {"UCX_Gate", true}}) {
        Sketch sketch; // Two posts, each one triangle.
        sketch.mesh(name, {0, 0, 0}, {{-2, 0, -1}, {-2, 0, 1}, {-2, 3, 0}, {2, 0, -1}, {2, 0, 1}, {2, 3, 0}});
        EXPECT_EQ(stops_ray(sketch.level(), 0, 1), filled) << name;
    }
}

TEST(OtherEngines, UnrealsCollisionTakesThePlaceOfItsMeshAndStopsTheCamera) {
    Sketch sketch;
    sketch.box("SM_Tree_01", {0, 0, 0}, {6, 2, 2});
    sketch.box("UCX_SM_Tree_01_00", {0, 0, 0}, {1, 2, 1});
    sketch.box("Hut", {10, 0, 0}, block_size);
    const Level level = sketch.level();
    EXPECT_EQ(drawn_names(level), "SM_Tree_01 Hut");
    EXPECT_TRUE(stops_ray(level, 0.1, 0, camera_layers({})));
    EXPECT_FALSE(stops_ray(level, 2, 0));
    EXPECT_TRUE(stops_ray(level, 10.3, 0));
}

TEST(OtherEngines, OnlyTheFinestLevelOfDetailIsKept) {
    Sketch sketch;
    for (const char* name : {"Rock_LOD0", "Rock_LOD1", "Rock_LOD2"}) sketch.box(name, {0, 0, 0}, {9, 1, 9});
    EXPECT_EQ(drawn_names(sketch.level()), "Rock_LOD0");
    EXPECT_EQ(sketch.level().fixed.indices.size(), 36);
}

TEST(OtherEngines, ThePlayersOwnSpawnWinsWhereverItComes) {
    for (const char* name :
         {"Player_Spawn", "PlayerStart", "PlayerStart_2", "info_player_start", "SpawnPoint", "Spawn"})
        for (const bool comes_first : {false, true}) {
            Sketch sketch;
            sketch.ground();
            if (comes_first) sketch.empty(name, {5, 0, 0});
            sketch.empty("Enemy_Spawn", {-5, 0, 0});
            if (!comes_first) sketch.empty(name, {5, 0, 0});
            const Level level = sketch.level();
            EXPECT_EQ(level.spawn.value_or(Spawn{}).name, name);
            EXPECT_TRUE(level.warnings.empty()) << name;
        }
}

TEST(OtherEngines, ANameThatIsNotUnderstoodGetsAWarning) {
    for (const auto& [name, words] : {std::pair("Wall_Collider", "did you mean -colonly?"),
                                      {"Car-vehicle", "did you mean -rigid?"},
                                      {"Wall-convcolony2", "did you mean -convcolonly?"},
                                      {"PlayerStart", "it has a mesh, so it is no spawn"},
                                      {"Boss_Spawn", "no spawn is the player's"}}) {
        Sketch sketch;
        sketch.ground();
        sketch.box(name, {0, 1, 0}, block_size);
        const Level level = sketch.level();
        ASSERT_EQ(level.warnings.size(), 1) << name;
        EXPECT_TRUE(mentions(level.warnings[0], words));
    }
}

TEST(OtherEngines, AHiddenNodeAndAllBelowItAreSolidAndNotDrawn) {
    Sketch sketch;
    sketch.box("Hut", {10, 0, 0}, block_size);
    const int child =
        sketch.box("Child", {4, 0, 0}, block_size, R"(,"extensions":{"KHR_node_visibility":{"visible":true}})");
    sketch.box("Wall", {0, 0, 0}, block_size, not_visible + Sketch::parent_of({child}));
    const Level level = sketch.level();
    EXPECT_EQ(drawn_names(level), "Hut");
    EXPECT_TRUE(stops_ray(level, 0.3, 0) && stops_ray(level, 4.3, 0));
}

TEST(UnseenWalls, StopTheCameraOnlyWhereTheyBackSomethingDrawn) {
    Sketch sketch;
    sketch.ground();
    sketch.box("Fence-colonly", {0, 2, 0}, {4, 4, 0.2});
    sketch.box("Hidden", {10, 2, 0}, {4, 4, 0.2}, not_visible);
    sketch.box("Hedge-colonly", {20, 2, 0}, {4, 4, 1});
    sketch.box("Leaves-nocol", {20, 2, 0}, {4.2, 4.2, 1.3});
    const Level level = sketch.level();
    for (const double x : {0.3, 10.3, 20.3}) {
        EXPECT_TRUE(stops_ray(level, x, 2)) << x;
        EXPECT_EQ(stops_ray(level, x, 2, camera_layers({})), x > 20) << x;
    }
}

/// A floor with a row of huts, each with a doorstep, in metres.
Sketch village(int huts) {
    Sketch sketch;
    sketch.box("Floor", {0, -0.1, 0}, {40, 0.2, 40});
    for (int hut = 0; hut < huts; ++hut) {
        sketch.box("Hut", {4 * hut - 16, 1.5, 0}, {3, 3, 3});
        sketch.box("Step", {4 * hut - 16, 0.1, 2}, {1, 0.2, 1});
    }
    return sketch;
}

TEST(ScaleHint, LeadsBackToMetresFromCentimetresAndMillimetres) {
    for (const int huts : {1, 9}) {
        EXPECT_FALSE(village(huts).level().scale_hint);
        for (const double scale : {0.001, 0.01, 100.0, 1000.0}) {
            const Level level = village(huts).level(scale);
            EXPECT_FALSE(village(huts).level(level.scale_hint.value_or(scale)).scale_hint) << scale;
            if (scale > 1) {
                EXPECT_EQ(level.scale_hint, 1) << scale;
            }
        }
    }
    EXPECT_TRUE(mentions(village(1).level(100).warnings.at(0), "4000 m wide and 320 m tall"));
}

TEST(ScaleHint, IsATenthForAGameWhoseUnitsAreNearThat) {
    Sketch sketch;
    sketch.box("Floor", {0, -4, 0}, {1000, 8, 1000});
    for (int storey = 0; storey < 8; ++storey) sketch.box("Storey", {0, 12 + 24 * storey, 0}, {200, 24, 200});
    EXPECT_EQ(sketch.level().scale_hint, 0.1);
}

TEST(ScaleHint, IsNotGivenForATallLevelThatIsMadeForPeople) {
    Sketch sketch = village(9);
    sketch.box("Tower", {0, 200, -10}, {10, 400, 10});
    EXPECT_FALSE(sketch.level().scale_hint);
}

} // namespace
} // namespace amble::tool
