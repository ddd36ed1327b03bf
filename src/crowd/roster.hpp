// A crowd's members as they stood before a round, and the ways to find them: by id, and by place.
#pragma once

#include "../math/rotation.hpp"
#include "../world/grid.hpp"

#include <amble/crowd.hpp>

namespace amble::detail {

using Jostling = CharacterState::Internal::Jostling;

constexpr std::uint32_t no_index = 0xFFFFFFFF;

/// Metres from which a member is noticed. It is a tick's travel at 15 m/s and 60 Hz; a faster pair may overlap for a
/// tick.
constexpr float notice_distance = 0.25f;

/// A capsule that stands on its lowest point, in the game's units.
struct Stance {
    Position feet;
    Vec3 up;
    float radius = 0, height = 0;
};

/// In the game's units.
struct Member {
    BodyId id = no_body;
    Stance stance;
    std::uint32_t layers = 0;
    std::uint32_t rider = no_index; // its place among the riders, if it has a frame
    Jostling jostling;
    bool grounded = false;
    bool placed = false; // it has not ticked since it was put here
    Vec3 achieved_velocity;

    // Only shoving reads these.
    Vec3 velocity, ride_velocity;
    float mass = 0;
};

/// The frame of a member who has one: see character/frame.hpp.
struct Rider {
    BodyId body = no_body;
    Pose pose;
    Vec3 velocity;
    Vec3 coasting;                 // its carry if the body is teleported
    float tick_seconds = 0;        // at most
    std::uint32_t next = no_index; // of those who ride a member whose id has the same hash
};

/// How far a member has been carried, in the game's units.
struct Carry {
    Vec3 by_steps;     // of those in the stack under it
    Vec3 by_vehicle{}; // which is under them all
    BodyId vehicle = no_body;

    Vec3 whole() const { return by_steps + by_vehicle; }
};

/// The members whose places in the grid overlap one member's. They are listed as the crowd is filled, while the grid is
/// still in the CPU's cache.
struct Neighbours {
    static constexpr std::uint32_t most = 7;
    std::uint32_t count = 0; // over the most, some are missing
    std::uint32_t members[most] = {};

    void add(std::uint32_t member) {
        if (count < most) members[count] = member;
        ++count;
    }
};

class Roster {
public:
    Roster(const Memory& own, const World& around, const CrowdOptions& crowds_options);

    Memory memory;
    const World& world; // without the members
    const CrowdOptions& options;

    void release();
    void clear();
    Outcome add(BodyId id, const CharacterState& character, const Settings& settings, std::uint32_t layers);

    const Member* find(BodyId id) const {
        const std::uint32_t entry = count_ > 0 ? by_id_[place_of(id)] : 0;
        return entry != 0 ? &members_[entry - 1] : nullptr;
    }

    /// One whose filter does not name it is known by its place, or it would be pushed out of itself for ever.
    const Member* find_at(const Position& feet) const;

    /// How far a member's frame has carried it since it was added. Its own tick starts by moving it as far.
    Carry carry_of(const Member& member) const { return member.rider == no_index ? Carry{} : carry_of_rider(member); }

    bool stands_on(const Member& upper, const Member& lower) const {
        return upper.rider != no_index && upper.grounded && riders_[upper.rider].body == lower.id;
    }

    /// Whether a member was put where it is, rather than having gone there.
    bool was_teleported(const Member& member) const;

    /// Calls `visit(member, stance)` for all but the asker who are noticed in `bounds`, where their frames have carried
    /// them. `carried` is the asker's own carry.
    template <class Call>
    void for_each_near(const Member* asker, const Vec3& carried, const Bounds& bounds, std::uint32_t mask,
                       Call visit) const {
        // Those who ride with the asker are in the grid as far back as it is, however their ride has changed its speed.
        const Bounds wide = is_zero(carried) ? bounds : swept(bounds, -carried);
        const auto consider = [&](std::uint32_t index) {
            const Member& other = members_[index];
            if (&other == asker || (other.layers & mask) == 0) return;
            Stance stance = other.stance;
            if (other.rider != no_index) stance.feet = stance.feet + carry_of_rider(other).whole();
            if (!overlap(noticed_in(stance), bounds)) return;
            prefetch(&by_id_[first_place_of(other.id)]);
            visit(other, stance);
        };
        const Neighbours* near = asker != nullptr ? neighbours_within(*asker, wide) : nullptr;
        if (near == nullptr) return grid_.for_each_in(wide, consider);
        for (std::uint32_t i = 0; i < near->count; ++i) {
            // Only a rider can be noticed outside its place in the grid.
            const std::uint32_t index = near->members[i];
            if (members_[index].rider == no_index || overlap(grid_.bounds_of(index), wide)) consider(index);
        }
    }

    /// Members mostly tick in the order that they were added, so each starts to fetch what the next will want.
    AMBLE_INLINE void prefetch_after(const Member& member) const {
        const std::uint32_t next = min(index_of(member) + 1, count_ - 1);
        const Neighbours& near = neighbours_[next];
        prefetch(&near + 2);
        prefetch(&members_[next] + 2);
        prefetch(&grid_.bounds_of(next));
        prefetch(&by_id_[first_place_of(members_[next].id)]);
        for (std::uint32_t i = 0; i < min(near.count, Neighbours::most); ++i)
            prefetch<Member, offsetof(Member, velocity)>(&members_[near.members[i]]);
    }

    /// Where a member is noticed, with `more` units above and below.
    AMBLE_INLINE Bounds noticed_in(const Stance& stance, float more = 0) const {
        const float margin = stance.radius + notice_;
        const Vec3 around{margin, margin, margin};
        const Vec3 low = stance.up * (stance.radius - more), high = stance.up * (stance.height - stance.radius + more);
        return {stance.feet + (min(low, high) - around), stance.feet + (max(low, high) + around)};
    }

private:
    static constexpr std::uint32_t rider_lists = 64;

    static Bounds swept(const Bounds& bounds, const Vec3& move) {
        return {bounds.min + min(move, {}), bounds.max + max(move, {})};
    }

    static std::uint32_t hash_of(BodyId id) {
        constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15; // large and odd
        return static_cast<std::uint32_t>(id * scatter >> 32);
    }

    /// The hash's top bits, which keep ids that are in a row from colliding (Fibonacci hashing).
    std::uint32_t first_place_of(BodyId id) const {
        return static_cast<std::uint32_t>(std::uint64_t{hash_of(id)} * by_id_.size() >> 32);
    }

    std::uint32_t index_of(const Member& member) const { return static_cast<std::uint32_t>(&member - &members_[0]); }

    /// Where this id is in `by_id_`, or else where it would go.
    std::uint32_t place_of(BodyId id) const {
        const std::uint32_t last = by_id_.size() - 1;
        std::uint32_t place = first_place_of(id);
        while (by_id_[place] != 0 && members_[by_id_[place] - 1].id != id) place = (place + 1) & last;
        return place;
    }

    /// Null unless the list holds all who are in `bounds`.
    AMBLE_INLINE const Neighbours* neighbours_within(const Member& member, const Bounds& bounds) const {
        const std::uint32_t index = index_of(member);
        const Neighbours& near = neighbours_[index];
        return near.count <= Neighbours::most && contains(grid_.bounds_of(index), bounds) ? &near : nullptr;
    }

    void prefetch_coming_members(const CharacterState& character);
    bool make_room(bool for_rider);
    void forget_ids();
    /// Returns `place`, widened to hold wherever the ride is likely to take the member.
    Bounds add_rider(Member& member, const CharacterState& character, const Settings& settings, const Bounds& place);
    Carry carry_of_rider(const Member& member) const;

    float notice_; // in units
    Grid grid_;
    Array<Member> members_;
    Array<Neighbours> neighbours_; // of each
    Array<Rider> riders_;
    Array<std::uint32_t> by_id_;    // open addressing, a power of two long; a member's index plus 1, or 0 if empty
    std::uintptr_t last_added_ = 0; // the address of its state
    std::uint32_t count_ = 0, rider_count_ = 0;
    std::uint32_t first_on_head_[rider_lists]; // see `Rider::next`
};

} // namespace amble::detail
