// Worlds as each version baked them. The files are never changed. `./run portability n64` plays the big-endian one.
#include "portability/baked_run.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <fstream>
#include <iterator>

namespace amble {
namespace {

TEST(Baked1, APlayerGoesJustAsInTheWorldThatWasBaked) {
    std::ifstream file(std::endian::native == std::endian::big ? STORED "/baked_1/big.world"
                                                               : STORED "/baked_1/little.world",
                       std::ios::binary);
    const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    MeshWorld built, loaded;
    ASSERT_TRUE(course::build_sample(built));
    ASSERT_STREQ(loaded.load_baked(bytes.data(), bytes.size()).message, "");
    EXPECT_EQ(course::walk_sample(loaded, 120), course::walk_sample(built, 120));
}

} // namespace
} // namespace amble
