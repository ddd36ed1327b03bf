// Bodies that move, come and go, or are not solid to everyone.
#include "walker.hpp"

#include <cmath>

namespace amble::test {
namespace {

class AdapterBodies : public WalkerTest {
protected:
    BodyState state_of(BodyId body) const {
        BodyState state;
        EXPECT_TRUE(stage->world().find_body(body, state));
        return state;
    }

    // Walks into a crate for three seconds, and says how far it went.
    double push_crate(float mass) {
        add_floor();
        const BodyId crate =
            stage->add({.at = {2, 0.5, 0}, .half = {1, 0.5F, 1}, .motion = Motion::dynamic, .mass = mass});
        run(3, stand); // so that it falls asleep
        EXPECT_FLOAT_EQ(state_of(crate).pushed_mass, mass);
        for (int i = 0; i < 180; ++i) {
            tick(walk_east);
            EXPECT_LT(hero.position.x, state_of(crate).pose.position.x - 1);
        }
        return state_of(crate).pose.position.x - 2;
    }

    bool passes_wall() {
        hero = {};
        run(1, walk_east);
        return hero.position.x > 3;
    }

    Block wall{.at = {2, 1, 0}, .half = {0.5F, 1, 5}};
};

TEST_P(AdapterBodies, ALiftCarriesItsRiderThroughSuddenReversals) {
    constexpr double speed = 3;
    const BodyId lift = stage->add({.at = {0, -1, 0}, .motion = Motion::kinematic});
    run(0.5F, stand);
    const double gap = hero.position.y;
    double top = 0;
    for (int i = 0; i < 120; ++i) {
        const double velocity = i / 30 % 2 == 0 ? speed : -speed;
        top += velocity * stage_tick;
        stage->drive(lift, {{0, top - 1, 0}});
        tick(stand);
        ASSERT_TRUE(hero.grounded) << i;
        ASSERT_NEAR(hero.position.y - top, gap, 0.001) << i;
        ASSERT_NEAR(state_of(lift).velocity.y, velocity, 0.01) << i;
    }
    EXPECT_EQ(state_of(lift).pushed_mass, 0);
}

TEST_P(AdapterBodies, ATurntableCarriesAndTurnsItsRider) {
    const BodyId table =
        stage->add({.form = Form::cylinder, .at = {0, -0.5, 0}, .half = {4, 0.5F, 4}, .motion = Motion::kinematic});
    hero = {{3, 0, 0}};
    run(0.5F, stand);
    float angle = 0;
    for (int i = 1; i <= 120; ++i) {
        angle = static_cast<float>(i) * stage_tick;
        stage->drive(table, {{0, -0.5, 0}, {0, std::sin(angle / 2), 0, std::cos(angle / 2)}});
        tick(stand);
    }
    EXPECT_NEAR(hero.position.x, 3 * std::cos(angle), 0.005);
    EXPECT_NEAR(hero.position.z, -3 * std::sin(angle), 0.005);
    EXPECT_NEAR(hero.facing, angle * 180 / std::acos(-1.0), 0.1);
}

TEST_P(AdapterBodies, ALightCrateIsPushedAlong) {
    EXPECT_GT(push_crate(10), 5);
}

TEST_P(AdapterBodies, AHeavyCrateStaysPut) {
    EXPECT_NEAR(push_crate(5000), 0, 0.02);
    EXPECT_NEAR(hero.position.x, 1 - settings.body.radius, 2 * skin);
}

TEST_P(AdapterBodies, OnlyLayersInTheMaskAreSolid) {
    add_floor();
    wall.layer = 3;
    for (const Motion motion : {Motion::fixed, Motion::kinematic}) {
        wall.motion = motion;
        const BodyId body = stage->add(wall);
        filter.mask = 1U | 1U << 3;
        EXPECT_FALSE(passes_wall());
        filter.mask = ~(1U << 3);
        EXPECT_TRUE(passes_wall());
        EXPECT_TRUE(hero.grounded);
        stage->remove(body);
    }
}

TEST_P(AdapterBodies, OnesOwnBodyIsNotSolid) {
    add_floor();
    wall.motion = Motion::kinematic;
    filter.self = stage->add(wall);
    EXPECT_TRUE(passes_wall());
}

TEST_P(AdapterBodies, ASensorIsNotSolid) {
    add_floor();
    wall.sensor = true;
    stage->add(wall);
    EXPECT_TRUE(passes_wall());
}

TEST_P(AdapterBodies, GroundThatIsRemovedDropsItsRider) {
    for (const Motion motion : {Motion::fixed, Motion::kinematic}) {
        const BodyId ground = stage->add({.at = {0, -1, 0}, .motion = motion});
        hero = {};
        run(0.5F, stand);
        ASSERT_EQ(hero.ground.body, ground);
        stage->remove(ground);
        run(0.5F, stand);
        EXPECT_LT(hero.position.y, -2);
        BodyState state;
        EXPECT_FALSE(stage->world().find_body(ground, state));
    }
}

TEST_P(AdapterBodies, ANewBodyIsNotTakenForARemovedOne) {
    const BodyId first = stage->add({.at = {0, -1, 0}, .motion = Motion::kinematic});
    run(0.5F, stand);
    stage->remove(first);
    EXPECT_NE(stage->add({.at = {20, -1, 0}, .motion = Motion::kinematic}), first);
    run(0.2F, stand);
    EXPECT_NEAR(hero.position.x, 0, 1e-6);
}

TEST_P(AdapterBodies, IdsFromElsewhereNameNothing) {
    add_floor();
    for (const BodyId id : {no_body, BodyId{9999}, BodyId{0x80000001}, BodyId{0xFFFFFFFF}, BodyId{1} << 32, ~no_body}) {
        BodyState state;
        EXPECT_FALSE(stage->world().find_body(id, state)) << id;
        Events events;
        events.contacts[events.contact_count++] = {.impulse = {1, 0, 0}, .surface = {id}};
        stage->apply_pushes(events);
    }
}

TEST_P(AdapterBodies, AWallThatAppearsBesideAWarmCacheIsSolidAtOnce) {
    add_floor();
    run(0.5F, stand);
    wall.at.x = 0.9;
    stage->add(wall);
    run(1, walk_east);
    EXPECT_NEAR(hero.position.x, 0.4 - settings.body.radius, skin);
}

TEST_P(AdapterBodies, AStaticWallThatIsMovedIsSolidWhereItNowStands) {
    add_floor();
    const BodyId body = stage->add(wall);
    run(0.5F, stand);
    stage->shift(body, {0.9, 1, 0});
    run(1, walk_east);
    EXPECT_NEAR(hero.position.x, 0.4 - settings.body.radius, skin);
}

TEST_P(AdapterBodies, SteppingTheEngineKeepsCachesWarm) {
    add_floor();
    stage->add({.at = {5, 5, 0}, .motion = Motion::dynamic, .mass = 1});
    const std::uint64_t revision = stage->world().revision();
    run(1, stand);
    EXPECT_EQ(stage->world().revision(), revision);
}

INSTANTIATE_TEST_SUITE_P(, AdapterBodies, testing::ValuesIn(engines), testing::PrintToStringParamName());

} // namespace
} // namespace amble::test
