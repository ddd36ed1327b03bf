// What it takes, beyond pushing the stick, to get from one place to another.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace amble::tool::auditor {

/// In the order in which they usually come.
enum class Technique : std::uint8_t {
    shimmy,
    slide,
    jump,
    sprint, ///< Of a jump.
    portal,
    bounce,
    hop,
    air_jump,
    tuck,
    strafe,
    dash,
    wall_run,
    wall_jump,
    ladder,
    mantle,
    ride,
    drop
};

struct TechniqueInfo {
    std::string_view words; ///< To follow "can".
    double effort;          ///< How much it asks of a player. A jump is 1.
};

constexpr auto technique_infos = std::to_array<TechniqueInfo>({{"shimmy along a ledge", 0.6},
                                                               {"slide", 1.5},
                                                               {"jump", 1},
                                                               {"at a sprint", 0.3},
                                                               {"go through a portal", 0.2},
                                                               {"bounce", 0.4},
                                                               {"hop on without stopping", 2},
                                                               {"jump again in the air", 0.7},
                                                               {"crouch in the air", 1},
                                                               {"strafe in the air", 3},
                                                               {"dash", 1},
                                                               {"run along a wall", 1.5},
                                                               {"jump off a wall", 2},
                                                               {"climb a ladder", 0.2},
                                                               {"pull up", 0.4},
                                                               {"step", 0.4},
                                                               {"drop", 0.2}});

/// A set of them. An empty one is plain walking or swimming.
class Techniques {
public:
    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool has(Technique one) const { return (bits_ & bit(one)) != 0; }
    constexpr void add(Technique one) { bits_ |= bit(one); }
    constexpr void add(Techniques others) { bits_ |= others.bits_; }
    constexpr void remove(Technique one) { bits_ &= ~bit(one); }
    /// Whether a player who only walks about would do no more.
    constexpr bool is_walk() const {
        return (bits_ & ~(bit(Technique::drop) | bit(Technique::ride) | bit(Technique::portal))) == 0;
    }
    constexpr double effort() const {
        double sum = 0;
        for (std::size_t i = 0; i < technique_infos.size(); ++i)
            if (has(static_cast<Technique>(i))) sum += technique_infos[i].effort;
        return sum;
    }

private:
    static constexpr std::uint32_t bit(Technique one) { return 1U << static_cast<unsigned>(one); }

    std::uint32_t bits_ = 0;
};

} // namespace amble::tool::auditor
