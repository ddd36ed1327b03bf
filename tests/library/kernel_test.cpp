// The library's own arithmetic: every instruction set against the scalar one, and all against doubles.
#include "../../src/collision/kernel.hpp"
#include "scene.hpp"

#include <cstring>

namespace amble::test {
namespace {

using detail::Hit;
using detail::Kernel;
using detail::Search;
using detail::ShapeBlock;

std::vector<const Kernel*> simd_kernels() {
    std::vector<const Kernel*> kernels{&detail::best_kernel()};
#ifdef AMBLE_HAS_SSE2
    kernels.push_back(&detail::sse2_kernel);
#endif
    return kernels;
}

/// Ordinary triangles, slivers, points, and ones square to the axes, where ties happen.
Face random_face(Dice& dice) {
    const Point centre = dice.within(1.5);
    Face face{centre + dice.within(1), centre + dice.within(1), centre + dice.within(1)};
    const int kind = dice.below(6);
    if (kind == 0) face[2] = (face[0] + face[1]) * 0.5 + dice.within(0.001);
    if (kind == 1) face[1] = face[2] = face[0];
    for (Point& p : face) p = kind == 2 ? Point{std::round(p.x), std::round(p.y), std::round(p.z)} : Point(p.floats());
    return face;
}

struct Sample {
    ShapeBlock block{};
    std::vector<Face> faces;
    detail::Probe probe;
    Vec3 move;

    explicit Sample(Dice& dice)
        : probe{dice.within(1).floats(), dice.real(0, 1.2), dice.real(0.05, 0.5)}, move(dice.within(1).floats()) {
        for (int lane = 0; lane < ShapeBlock::lanes; ++lane) add(random_face(dice));
    }

    void add(const Face& face) {
        const auto lane = static_cast<int>(faces.size());
        for (std::size_t i = 0; i < 3; ++i) detail::set_lane(block.corners[i], lane, face[i].floats());
        faces.push_back(face);
    }

    /// Makes it a stride, or a search for the ground, from where the probe rests on a bumpy fan of any size.
    void stand_on_fan(Dice& dice) {
        const double size = std::pow(10, dice.real(-1, 2)), roughness = std::pow(10, dice.real(-4, 0));
        Point rim[ShapeBlock::lanes];
        for (int i = 0; i < ShapeBlock::lanes; ++i) {
            const double angle = radians(45 * i + dice.real(-20, 20));
            rim[i] = Point{std::cos(angle), dice.real(-1, 1) * roughness, std::sin(angle)} * size;
        }
        faces.clear();
        for (int i = 0; i < ShapeBlock::lanes; ++i) add({Point{}, rim[i], rim[(i + 1) % ShapeBlock::lanes]});
        probe.base = above(dice.within(0.3), 2).floats();
        move = {0, -3, 0};
        const Hit ground = run(detail::scalar_kernel, true);
        probe.base.y += move.y * ground.time + (dice.chance(0.5) ? 0 : dice.real(-0.001, 0.01));
        move = dice.within(0.2).floats();
        move.y = ground.found ? -(move.x * ground.normal.x + move.z * ground.normal.z) / ground.normal.y : 0;
        if (dice.chance(0.3)) move = {0, -0.5, 0};
    }

    Hit run(const Kernel& kernel, bool sweep) {
        Hit hit;
        hit.rank = sweep ? 1 : 0;
        Search own(probe, sweep ? move : Vec3{}, hit);
        kernel.prepare(&block, ShapeBlock::lanes);
        (sweep ? kernel.sweep : kernel.deepest)(&block, 1, own);
        return hit;
    }

    double gap_at(double time) const {
        const Point base = Point(probe.base) + Point(move) * time;
        Range gap;
        for (const Face& face : faces) gap.add(distance_to(face, base, above(base, probe.length)) - probe.radius);
        return gap.least;
    }
};

std::array<std::uint32_t, 11> bits_of(const Hit& hit) {
    const float values[] = {hit.time,    hit.gap,     hit.normal.x, hit.normal.y, hit.normal.z, hit.point.x,
                            hit.point.y, hit.point.z, hit.face.x,   hit.face.y,   hit.face.z};
    std::array<std::uint32_t, 11> bits{};
    std::memcpy(bits.data(), values, sizeof values);
    return bits;
}

TEST(Kernel, EveryInstructionSetGivesTheScalarBits) {
    Dice dice(1);
    for (int i = 0; i < 20000; ++i) {
        Sample sample(dice);
        if (i % 4 != 0) sample.stand_on_fan(dice);
        for (const bool sweep : {true, false}) {
            const Hit expected = sample.run(detail::scalar_kernel, sweep);
            for (const Kernel* kernel : simd_kernels())
                ASSERT_EQ(bits_of(sample.run(*kernel, sweep)), bits_of(expected)) << kernel->name;
        }
    }
}

TEST(Kernel, AgreesWithDistancesInDoubles) {
    Dice dice(2);
    int hits = 0, overlaps = 0;
    for (int i = 0; i < 2000; ++i) {
        Sample sample(dice);
        const double gap = sample.gap_at(0);
        if (gap < 0 && gap > 0.001 - sample.probe.radius) {
            ASSERT_NEAR(sample.run(detail::best_kernel(), false).gap, gap, 0.0003);
            ++overlaps;
        }
        if (gap < 0) continue;
        const Hit hit = sample.run(detail::best_kernel(), true);
        for (int step = 1; step <= 10; ++step) ASSERT_GT(sample.gap_at(hit.time * step / 10.0), -0.0013);
        ASSERT_TRUE(!hit.found || sample.gap_at(hit.time) < 0.001);
        hits += hit.found ? 1 : 0;
    }
    EXPECT_GT(hits, 200);
    EXPECT_GT(overlaps, 200);
}

TEST(Arithmetic, OurOwnFunctionsMatchTheCLibrarys) {
    Dice dice(3);
    for (int i = 0; i < 5000; ++i) {
        const float angle = dice.real(-1000, 1000), x = dice.real(-1, 1), y = dice.real(-1, 1),
                    rate = std::exp(dice.real(-9, 6));
        ASSERT_NEAR(detail::sin_cos(angle).sin, std::sin(radians(angle)), 2e-7);
        ASSERT_NEAR(detail::sin_cos(angle).cos, std::cos(radians(angle)), 2e-7);
        ASSERT_NEAR(detail::atan2_degrees(y, x), degrees(std::atan2(double{y}, double{x})), 3e-5);
        ASSERT_NEAR(detail::damping_factor(rate, 1) / -std::expm1(-double{rate}), 1, 5e-7);
        ASSERT_NEAR(detail::power(std::abs(x), 2 + y), std::pow(std::abs(double{x}), 2 + double{y}), 1e-6);
    }
    EXPECT_EQ(detail::sin_cos(-270).sin, 1);
    EXPECT_EQ(detail::sin_cos(90).cos, 0);
}

} // namespace
} // namespace amble::test
