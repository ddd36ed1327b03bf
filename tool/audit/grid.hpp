// Squares and cubes, for sorting points by where they are, and sets that can be joined.
#pragma once

#include "game/geometry.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace amble::tool::auditor {

/// The number of the square that holds a point, along x and z.
inline glm::ivec2 square_of(const glm::dvec3& point, double width) {
    constexpr double furthest = 2e9; // fits an int
    return glm::clamp(glm::floor(glm::dvec2(point.x, point.z) / width), -furthest, furthest);
}

inline std::uint64_t key_of(const glm::ivec2& square) {
    return std::uint64_t{static_cast<std::uint32_t>(square.x)} << 32 | static_cast<std::uint32_t>(square.y);
}

/// Along x, z and y.
using Cube = std::array<int, 3>;

inline Cube cube_of(const glm::dvec3& point, double width) {
    const glm::ivec2 square = square_of(point, width);
    return {square.x, square.y, square_of({point.y, 0, 0}, width).x};
}

/// Calls `visit` with the value of each cube that is at most `across` to the side of `middle`, and `rise` over or
/// under.
template <class Value>
void for_each_near(const std::map<Cube, Value>& cubes, const Cube& middle, int across, int rise, const auto& visit) {
    const auto [x, z, y] = middle;
    for (int dx = -across; dx <= across; ++dx) {
        const auto end = cubes.upper_bound({x + dx, z + across, y + rise});
        for (auto cube = cubes.lower_bound({x + dx, z - across, y - rise}); cube != end; ++cube)
            if (std::abs(cube->first[2] - y) <= rise) visit(cube->second);
    }
}

/// Union-find, by size. Finding changes nothing, so threads may share it.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) : parents_(count, -1) {}

    void add() { parents_.push_back(-1); }
    int root(int member) const {
        while (parents_[member] >= 0) member = parents_[member];
        return member;
    }
    int size_of(int member) const { return -parents_[root(member)]; }
    void join(int a, int b) {
        int larger = root(a), smaller = root(b);
        if (larger == smaller) return;
        if (parents_[larger] > parents_[smaller]) std::swap(larger, smaller);
        parents_[larger] += parents_[smaller];
        parents_[smaller] = larger;
    }
    /// The members of each set, in rising order.
    std::vector<std::vector<int>> sets() const {
        std::map<int, std::size_t> numbers;
        std::vector<std::vector<int>> all;
        for (int member = 0; member < std::ssize(parents_); ++member) {
            const auto [entry, is_new] = numbers.try_emplace(root(member), all.size());
            if (is_new) all.emplace_back();
            all[entry->second].push_back(member);
        }
        return all;
    }

private:
    std::vector<int> parents_; // for a root, its set's size, negated
};

} // namespace amble::tool::auditor
