#pragma once

#include <cstdint>

namespace amble::tool::auditor {

/// SplitMix64 (Steele, Lea and Flood), which gives the same numbers with every standard library.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}
    /// Dice of their own for one of many things.
    Dice fork(std::uint64_t which) const { return Dice(Dice(Dice(state_).next() ^ which).next()); }

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }
    float between(double low, double high) {
        return static_cast<float>(low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53);
    }
    bool chance(double share) { return between(0, 1) < share; }

private:
    std::uint64_t state_;
};

} // namespace amble::tool::auditor
