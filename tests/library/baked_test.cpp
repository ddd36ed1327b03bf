// Worlds that are baked ahead of time, and used in place.
#include "portability/baked_run.hpp"
#include "scene.hpp"

#include <bit>
#include <random>
#include <string_view>

namespace amble::test {
namespace {

using BakedWords = std::vector<std::uint32_t>;
constexpr std::size_t version_word = 3, size_word = 4, checksum_word = 5;
constexpr ByteOrder foreign_order = std::endian::native == std::endian::big ? ByteOrder::little : ByteOrder::big;

MeshWorld sample_world(const Space& space = {}) {
    MeshWorld world(space);
    EXPECT_TRUE(course::build_sample(world));
    return world;
}

BakedWords baked(const MeshWorld& world, ByteOrder order = ByteOrder::native, std::uint32_t rubbish = 0) {
    BakedWords words(world.bake(nullptr, 0, order).value / 4, rubbish);
    const Result<std::size_t> size = world.bake(words.data(), 4 * words.size(), order);
    EXPECT_TRUE(size.ok()) << size.message;
    EXPECT_EQ(size.value, 4 * words.size());
    return words;
}

Outcome load_words(MeshWorld& world, const BakedWords& words) {
    return world.load_baked(words.data(), 4 * words.size());
}

testing::AssertionResult fails_with(const Outcome& outcome, const char* words) {
    if (std::string_view(outcome.message).find(words) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it said '" << outcome.message << "'";
}

/// Gives a changed file its right size and checksum, as a faulty writer would.
void reseal(BakedWords& words) {
    words[size_word] = static_cast<std::uint32_t>(words.size());
    std::uint32_t hash = 0;
    for (std::size_t i = checksum_word + 1; i < words.size(); ++i)
        hash = std::rotl(hash ^ std::rotl(words[i] * 0xCC9E2D51, 15) * 0x1B873593, 13) * 5 + 0xE6546B64;
    words[checksum_word] = hash;
}

TEST(Baked, APlayerGoesJustAsInTheBuiltWorldInEverySpace) {
    for (const Space& space : {y_up_space, z_up_space, Space{Axis::minus_x, Axis::z, true, 2}}) {
        MeshWorld built = sample_world(space), loaded(space);
        const BakedWords words = baked(built);
        ASSERT_STREQ(load_words(loaded, words).message, "");
        EXPECT_EQ(course::walk_sample(loaded, 120), course::walk_sample(built, 120));
    }
}

TEST(Baked, MeshesOfEverySizeAnswerCastsWithTheSameBits) {
    std::mt19937 dice(1);
    const auto within = [&](float reach) { return std::uniform_real_distribution<float>(-reach, reach)(dice); };
    int hits = 0;
    for (const int triangles : {0, 1, 7, 8, 9, 32, 33, 127, 128, 129, 513, 20000}) {
        std::vector<Vec3> corners;
        for (int i = 0; i < triangles; ++i) {
            const Vec3 at{within(3), within(3), within(3)};
            for (int k = 0; k < 3; ++k) corners.push_back({at.x + within(1), at.y + within(1), at.z + within(1)});
        }
        MeshWorld built, loaded;
        ASSERT_TRUE(built.add({reinterpret_cast<const float*>(corners.data()), corners.size()}).ok());
        const BakedWords words = baked(built);
        ASSERT_STREQ(load_words(loaded, words).message, "") << triangles;
        EXPECT_LT(loaded.memory_used(), 2000U) << "the triangles are not copied";
        for (int i = 0; i < 40; ++i) {
            const Position from{within(3), 6, within(3)};
            const auto cast = [&](const World& world) {
                return cast_capsule(world, {from, from, 0.3f}, {0, -12, 0}).value;
            };
            EXPECT_EQ(cast(loaded).fraction, cast(built).fraction);
            EXPECT_EQ(cast(loaded).normal.x, cast(built).normal.x);
            hits += cast(built).fraction < 1;
        }
    }
    EXPECT_GT(hits, 100);
}

TEST(Baked, TheBytesDependOnNothingButTheWorld) {
    const BakedWords words = baked(sample_world());
    EXPECT_EQ(baked(sample_world(), ByteOrder::native, ~0U), words);

    MeshWorld first, second;
    ASSERT_TRUE(load_words(first, words).ok());
    const BakedWords again = baked(first);
    ASSERT_TRUE(load_words(second, again).ok());
    EXPECT_EQ(baked(second), again);
}

TEST(Baked, ALoadedWorldChangesAsAnyOther) {
    const BakedWords words = baked(sample_world());
    MeshWorld world;
    ASSERT_TRUE(load_words(world, words).ok());
    const Result<BodyId> roof = world.add(ShapeData::box({2, 1, 2}), {.pose = {{0, 5, -6}}});
    ASSERT_TRUE(roof.ok()) << roof.message;
    const auto body_under = [&](double y) { return cast_ray(world, {0, y, -6}, {0, -5, -6}).value.surface.body; };
    EXPECT_EQ(body_under(9), roof.value);
    EXPECT_EQ(body_under(3), course::sample_lift);
    EXPECT_TRUE(world.remove_body(course::sample_lift).ok());
    EXPECT_GE(body_under(3), BodyId{1} << 32);
    EXPECT_EQ(words, baked(sample_world())) << "the file is only read";
}

TEST(Baked, EachMistakeIsNamed) {
    MeshWorld built = sample_world(), world, other_space(unreal_space);
    BakedWords words = baked(built), room(words.size() + 1);
    const std::size_t size = 4 * words.size();
    char* const unaligned = reinterpret_cast<char*>(room.data()) + 1;
    EXPECT_TRUE(fails_with(built.bake(room.data(), size - 1), "it needs"));
    EXPECT_TRUE(fails_with(built.bake(unaligned, size), "aligned"));
    EXPECT_EQ(room, BakedWords(room.size())) << "nothing was written";

    std::memcpy(unaligned, words.data(), size);
    EXPECT_TRUE(fails_with(world.load_baked(unaligned, size), "aligned"));
    EXPECT_TRUE(fails_with(world.load_baked(nullptr, size), "are not one"));
    EXPECT_TRUE(fails_with(world.load_baked(words.data(), size - 4), "should have"));
    EXPECT_TRUE(fails_with(load_words(world, baked(built, foreign_order)), "other byte order"));
    EXPECT_TRUE(fails_with(load_words(other_space, words), "other axes or units"));
    EXPECT_TRUE(fails_with(load_words(built, words), "needs an empty world"));
    words[version_word] = 2;
    EXPECT_TRUE(fails_with(load_words(world, words), "version 2"));
}

TEST(Baked, WithTooLittleMemoryTheWorldStaysEmpty) {
    const BakedWords words = baked(sample_world());
    std::vector<char> block(8192);
    bool loaded = false;
    for (std::size_t bytes = 1024; bytes <= block.size() && !loaded; bytes += 16) {
        MeshWorld world(block.data(), bytes);
        const Outcome outcome = load_words(world, words);
        loaded = outcome.ok();
        if (loaded) continue;
        EXPECT_TRUE(fails_with(outcome, "no memory"));
        EXPECT_FALSE(world.has_moving_shapes());
        EXPECT_EQ(cast_ray(world, {0, 5, 0}, {0, -5, 0}).value.surface.body, no_body);
    }
    EXPECT_TRUE(loaded);
}

TEST(Baked, AnyDamageIsRefused) {
    const BakedWords whole = baked(sample_world());
    const std::size_t size = 4 * whole.size();
    std::mt19937 dice(1);
    MeshWorld world;
    for (std::size_t bytes = 0; bytes < size; ++bytes) {
        ASSERT_FALSE(world.load_baked(whole.data(), bytes).ok()) << "cut to " << bytes;
        BakedWords words = whole;
        words[bytes / 4] ^= 1U << (bytes % 4 * 8 + dice() % 8);
        ASSERT_FALSE(load_words(world, words).ok()) << "a bit of byte " << bytes;
    }
    for (int trial = 0; trial < 2000; ++trial) {
        BakedWords words = whole;
        for (auto swaps = 1 + dice() % 4; swaps > 0; --swaps) {
            const std::size_t one = dice() % words.size();
            std::swap(words[one], words[dice() % words.size()]);
        }
        ASSERT_TRUE(words == whole || !load_words(world, words).ok()) << "trial " << trial;
    }
    EXPECT_TRUE(load_words(world, whole).ok());
}

// The sanitizers' run of this is what shows that no search strays.
TEST(Baked, AWrongFileWithARightChecksumIsRefusedOrSafeToSearch) {
    constexpr std::uint32_t not_a_number = 0x7FC00000, infinite = 0x7F800000, huge = 0x7F7FFFFF, one = 0x3F800000;
    constexpr std::uint32_t awkward[] = {
        0, 1, 2, 3, 9, 0x10000, ~0U, not_a_number, infinite, huge, one, one | 1U << 31};
    const BakedWords whole = baked(sample_world());
    std::mt19937 dice(2);
    int refused = 0, searched = 0;
    for (std::size_t trial = 0; trial < 3 * whole.size(); ++trial) {
        BakedWords words = whole;
        const std::size_t at = std::max(trial % whole.size(), checksum_word + 1);
        words[at] = dice() % 4 == 0 ? static_cast<std::uint32_t>(dice()) : awkward[dice() % std::size(awkward)];
        if (dice() % 16 == 0) words = BakedWords(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(at));
        reseal(words);
        MeshWorld world;
        if (!load_words(world, words).ok()) {
            ASSERT_STREQ(load_words(world, whole).message, "") << "a refusal leaves it empty: trial " << trial;
            ++refused;
            continue;
        }
        const Capsule everything{{0, -1, 0}, {0, 1, 0}, 30};
        Overlap overlaps[4];
        Surface volumes[4];
        ASSERT_TRUE(find_overlaps(world, everything, overlaps, 4).ok());
        ASSERT_TRUE(find_volumes(world, everything, volumes, 4).ok());
        ASSERT_TRUE(cast_ray(world, {-12, 1, -12}, {12, -1, 12}).ok());
        ++searched;
    }
    EXPECT_GT(refused, 1000);
    EXPECT_GT(searched, 1000);
}

} // namespace
} // namespace amble::test
