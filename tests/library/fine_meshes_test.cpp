// A fine mesh is searched by distance, and a ray all at once. Neither may change a bit of any answer.
#include "../../src/collision/shape_buffer.hpp"
#include "scene.hpp"

#include <bit>
#include <tuple>

namespace amble::test {
namespace {

/// Another world, made to answer with all that is in each box.
class Unpruned : public World {
public:
    explicit Unpruned(const World& world) : World(world.space()), world_(world) {}

    void fixed_shapes(const ShapeQuery& query, ShapeSink& sink) const override {
        world_.fixed_shapes(query, needing_all(sink));
    }
    void moving_shapes(const ShapeQuery& query, ShapeSink& sink) const override {
        world_.moving_shapes(query, needing_all(sink));
    }
    bool find_body(BodyId body, BodyState& state) const override { return world_.find_body(body, state); }
    bool find_surface(const Surface& surface, SurfaceProperties& properties) const override {
        return world_.find_surface(surface, properties);
    }

private:
    static ShapeSink& needing_all(ShapeSink& sink) {
        detail::Search* search = static_cast<detail::ShapeBuffer&>(sink).search;
        if (search != nullptr) search->set_need(detail::Need::every_shape);
        return sink;
    }

    const World& world_;
};

constexpr double pit_half_size = 1.2;

/// Flat, rolling or rough ground in small cells, between walls that are as fine, and some coarse things on it.
Shapes fine_pit(Dice& dice) {
    const double cell = dice.real(0.04, 0.08), waves = dice.real(1, 6), phase = dice.real(0, 6);
    const double hills = dice.chance(0.3) ? 0 : dice.real(0, 0.2), grit = dice.chance(0.6) ? 0 : dice.real(0, 0.03);
    Shapes pit;
    pit.terrain(pit_half_size + 0.2, cell, [&](double x, double z) {
        return hills * std::sin(waves * x + phase) * std::cos(waves * z) + grit * std::sin(977 * x + 631 * z * z);
    });
    for (int side = 0; side < 4; ++side) {
        // One that leans by a hair is started on, and closed with, in a move straight down.
        const double lean = dice.chance(0.3) ? 0 : std::pow(10, dice.real(-5, -2));
        Shapes wall;
        wall.terrain(pit_half_size, 2 * cell, [&](double x, double z) { return lean * std::sin(3 * x + 2 * z); });
        constexpr float half = 0.70710678F;
        const double out = side < 2 ? pit_half_size : -pit_half_size;
        pit.place(wall, side % 2 == 0 ? Point{out, 0.8, 0} : Point{0, 0.8, out},
                  side % 2 == 0 ? Quat{0, 0, half, half} : Quat{half, 0, 0, half});
    }
    const Point crate = dice.within(1);
    pit.box({crate.x, -1, crate.z}, {crate.x + 0.5, dice.real(0.1, 0.5), crate.z + 0.5});
    return pit.ball({-crate.x, 0, -crate.z}, dice.real(0.1, 0.4), 12);
}

/// One pit, searched both ways. Half are plain; the rest are far out, turned, stretched, mirrored or in other spaces.
struct Twins {
    explicit Twins(std::uint64_t seed)
        : dice(seed), shapes(fine_pit(dice)), space(seed % 8 == 3 ? unreal_space : Space{}), body(placing(seed)),
          pruned(space), listed(pruned) {
        add_to(pruned, shapes, body);
        // Among so many bodies a ray goes piece by piece.
        for (int i = 0; i < 40 && seed % 5 < 2; ++i)
            EXPECT_TRUE(pruned.add(ShapeData::box({1, 1, 1}), {.pose = {at({500.0 + i, 0, 0}), {}}}).ok());
        if (seed % 4 != 2) return;
        const Shapes shelf = Shapes().terrain(0.6, 0.05, [](double x, double /*z*/) { return 0.25 + x / 4; });
        std::vector<std::uint32_t> materials(shelf.corners.size() / 3);
        for (std::uint32_t& material : materials) material = dice.below(2);
        MeshData mesh = shelf.mesh();
        mesh.materials = materials.data();
        EXPECT_TRUE(pruned.add(mesh).ok());
        EXPECT_TRUE(pruned.set_material(1, {.one_way = true}).ok());
    }

    BodyOptions placing(std::uint64_t seed) {
        BodyOptions options;
        if (seed % 2 == 0) return options;
        const float units = space.units_per_metre, half_turn = dice.real(-1.5, 1.5);
        options.pose = {dice.within(seed % 3 == 0 ? 1e5 : 20), {0, std::sin(half_turn), 0, std::cos(half_turn)}};
        options.scale = {dice.chance(0.3) ? -units : units, units, units};
        if (space.up == Axis::z) options.pose.rotation = {1, 0, 0, 1};
        if (seed % 8 == 5) options.pose.rotation.x = dice.real(-0.1, 0.1);
        if (dice.chance(0.3)) options.scale.y *= dice.real(0.4, 1.5);
        options.moving = seed % 8 == 7;
        return options;
    }

    /// Metres from the pit's middle, with y up.
    Point at(Point offset) const { return Point(body.pose.position) + way(offset); }
    Point way(Point offset) const {
        return (space.up == Axis::z ? Point{offset.x, offset.z, offset.y} : offset) * space.units_per_metre;
    }

    Dice dice;
    Shapes shapes;
    Space space;
    BodyOptions body;
    MeshWorld pruned;
    Unpruned listed;
};

auto numbers_of(const CastResult& end) {
    const auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number); };
    return std::tuple(end.hit, end.overlapping, bits(end.fraction), bits(end.point.x), bits(end.point.y),
                      bits(end.point.z), bits(end.normal.x), bits(end.normal.y), bits(end.normal.z), end.surface.body,
                      end.surface.material);
}

/// More may be asked for from the command line, by --gtest_repeat and --gtest_shuffle.
std::uint64_t first_seed() {
    return GTEST_FLAG_GET(shuffle) ? 1000ULL * testing::UnitTest::GetInstance()->random_seed() : 0;
}

TEST(FineMesh, GivesCastsAndRaysTheSameBitsAsAListOfItsTriangles) {
    int hits = 0;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + 16; ++seed) {
        Twins twins(seed);
        Dice& dice = twins.dice;
        for (int i = 0; i < 60; ++i) {
            const Point from = twins.at(above(dice.within(1), 0.7)), far = twins.at(dice.within(30));
            const Point move = twins.way(dice.chance(0.5) ? Point{0, -1.5, 0} : dice.within(2));
            const Point axis = twins.way(dice.chance(0.5) ? Point{0, 0.6, 0} : dice.within(0.5));
            const Capsule capsule{from, from + axis, twins.space.units_per_metre * dice.real(0, 0.5)};
            const Point corner = twins.at(twins.shapes.corners[dice.below(7000)]);
            const auto ask = [&](const World& world) {
                return std::tuple(numbers_of(cast_capsule(world, capsule, move.floats()).value),
                                  numbers_of(cast_ray(world, from, from + move).value),
                                  numbers_of(cast_ray(world, far, corner + (corner - far)).value),
                                  capsule_fits(world, capsule).value);
            };
            const auto answers = ask(twins.pruned);
            ASSERT_EQ(answers, ask(twins.listed)) << "seed " << seed << ", cast " << i;
            hits += std::get<0>(std::get<0>(answers)) ? 1 : 0;
        }
    }
    EXPECT_GT(hits, 600);
}

TEST(FineMesh, FindsAWallThatACastStartsOnThoughTheFloorIsReachedFirst) {
    constexpr double lean = 1e-4, radius = 0.4, gap = 1e-5;
    Shapes level;
    level.terrain(1, 0.02, [](double /*x*/, double /*z*/) { return 0; });
    for (int row = 0; row < 100; ++row) {
        const double low = 0.01 * row, high = low + 0.01, x = radius + gap - 0.42 * lean;
        level.quad({x + low * lean, low, -0.1}, {x + high * lean, high, -0.1}, {x + high * lean, high, 0.1},
                   {x + low * lean, low, 0.1});
    }
    MeshWorld pruned;
    add_to(pruned, level);
    const Unpruned listed(pruned);
    const CastResult end = cast_ball(listed, {0, 0.42, 0}, {0, -0.5, 0}, radius);
    ASSERT_LT(end.normal.x, -0.99);
    EXPECT_EQ(numbers_of(cast_ball(pruned, {0, 0.42, 0}, {0, -0.5, 0}, radius)), numbers_of(end));
}

TEST(FineMesh, AValleyIsWalkedAtFullSpeedHoweverSmallItsCells) {
    for (const double cell : {0.06, 0.015, 0.008}) {
        for (const double bend : {0.2, 0.4}) { // of the slope, for each metre
            const auto height = [&](double x) { return bend * x * x / 2; };
            Shapes valley;
            for (double x = -2; x < 2; x += cell) {
                const double y = height(x), next = height(x + cell);
                valley.quad({x, y, -1}, {x, y, 1}, {x + cell, next, 1}, {x + cell, next, -1});
            }
            for (const double rate : {30, 60, 240}) {
                Settings settings = snappy();
                settings.tick_rate = rate;
                Scene scene(valley, settings, {-1.2, height(1.2) + 0.05, 0});
                const double start = scene.feet().x;
                EXPECT_EQ(scene.ticks_in_air(0.5, forward), 0);
                EXPECT_NEAR(scene.feet().x - start, settings.move.speed * 0.5, 0.002)
                    << cell << " m, " << rate << " Hz";
            }
        }
    }
}

TEST(FineMesh, MovesAPlayerAndItsCameraAsAListOfItsTrianglesDoes) {
    int grounded = 0;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + 16; ++seed) {
        Twins twins(seed);
        Dice& dice = twins.dice;
        Settings settings;
        settings.tick_rate = seed % 3 == 0 ? 30 : seed % 3 == 1 ? 60 : 240;
        settings.body.radius = dice.real(0.2, 0.5);
        Player first(twins.pruned, settings), second(twins.listed, settings);
        Input input;
        for (int tick = 0; tick < 150; ++tick) {
            if (tick % 75 == 0) { // half of these start in something
                const Point start = twins.at(above(dice.within(0.3), 0.2));
                first.place(start, 0);
                second.place(start, 0);
            }
            if (tick % 25 == 0) {
                input.move_x = dice.real(-1, 1);
                input.move_y = dice.real(-1, 1);
                input.held = dice.chance(0.15) ? button::jump : dice.chance(0.2) ? button::crouch : Buttons{};
            }
            first.update(input, 1 / settings.tick_rate);
            second.update(input, 1 / settings.tick_rate);
            ASSERT_EQ(bytes_of(first.state), bytes_of(second.state)) << "seed " << seed << ", tick " << tick;
            grounded += first.state.character.grounded ? 1 : 0;
        }
    }
    EXPECT_GT(grounded, 1000);
}

} // namespace
} // namespace amble::test
