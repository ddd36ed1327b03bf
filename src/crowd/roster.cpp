#include "roster.hpp"

#include "../mover/mover.hpp"
#include "../support/outcome.hpp"

#include <utility>

namespace amble::detail {

Roster::Roster(const Memory& own, const World& around, const CrowdOptions& crowds_options)
    : memory(own), world(around), options(crowds_options), notice_(notice_distance * around.space().units_per_metre),
      grid_(around.space()) {
    clear();
}

void Roster::release() {
    members_.release(memory);
    neighbours_.release(memory);
    riders_.release(memory);
    by_id_.release(memory);
    grid_.release(memory);
}

void Roster::clear() {
    grid_.clear();
    forget_ids();
    for (std::uint32_t& first : first_on_head_) first = no_index;
    count_ = rider_count_ = 0;
}

void Roster::forget_ids() {
    for (std::uint32_t place = 0; place < by_id_.size(); ++place) by_id_[place] = 0;
}

bool Roster::make_room(bool for_rider) {
    if (for_rider && !riders_.grow_to(memory, rider_count_ + 1)) return false;
    if (count_ < members_.size()) return true;
    if (!neighbours_.grow_to(memory, count_ + 1) || !grid_.reserve(memory, count_ + 1)) return false;
    if (by_id_.size() < 2 * (count_ + 1)) {
        if (!by_id_.grow_to(memory, max(2 * by_id_.size(), std::uint32_t{2}))) return false;
        forget_ids();
        for (std::uint32_t i = 0; i < count_; ++i) by_id_[place_of(members_[i].id)] = i + 1;
    }
    return members_.grow_to(memory, count_ + 1);
}

// A great crowd is out of the CPU's cache. A game mostly adds the same members in each round, in the same order, from
// an array, and they have not gone far. So the last round tells what the coming calls will need.
AMBLE_INLINE void Roster::prefetch_coming_members(const CharacterState& character) {
    constexpr std::uint32_t ahead = 2, cached_members = 1024;
    const auto address = reinterpret_cast<std::uintptr_t>(&character);
    const std::uintptr_t stride = address - std::exchange(last_added_, address);
    if (members_.size() <= cached_members || count_ + 2 * ahead >= members_.size()) return;

    const std::uintptr_t state = address + 2 * ahead * stride;
    for (const std::size_t offset :
         {offsetof(CharacterState, position), offsetof(CharacterState, tilt),
          offsetof(CharacterState, internal.frame.is_set), offsetof(CharacterState, internal.placed),
          offsetof(CharacterState, internal.jostling)})
        prefetch(
            reinterpret_cast<const char*>(state + offset)); // NOLINT(performance-no-int-to-ptr): it is only a guess
    prefetch(&members_[count_ + 2 * ahead]);
    grid_.prefetch_buckets_around(count_ + 2 * ahead);

    const std::uint32_t coming = count_ + ahead;
    grid_.prefetch_items_around(coming);
    prefetch(&by_id_[first_place_of(members_[coming].id)]);
    const Neighbours& near = neighbours_[coming];
    for (std::uint32_t i = 0; i < min(near.count, Neighbours::most); ++i) prefetch(&neighbours_[near.members[i]].count);
}

Outcome Roster::add(BodyId id, const CharacterState& character, const Settings& settings, std::uint32_t layers) {
    if (id == no_body) return failure("crowd: an id of 0 names no body");
    if (!is_in_world(character.position))
        return failure("crowd: a position is not a number, or is beyond %g", world_edge);
    prefetch_coming_members(character);
    const CharacterState::Internal& inner = character.internal;
    const bool rides = inner.frame.is_set && !character.flying && is_usable(inner.frame.pose);
    if ((rides || count_ == members_.size()) && !make_room(rides)) return failure("crowd: no memory for another");
    std::uint32_t& entry = by_id_[place_of(id)];
    if (entry != 0) return failure("crowd: that id is taken");

    const float units = world.space().units_per_metre;
    const BodyShape capsule(settings.body, character.crouching);
    const Vec3 up = Basis(world.space(), character.tilt).game_up();
    const std::uint32_t index = count_;
    Member& member = members_[index];
    member.id = id;
    member.stance = {character.position, up, capsule.radius * units, capsule.height * units};
    member.layers = layers;
    member.rider = no_index;
    member.achieved_velocity = character.achieved_velocity;
    member.velocity = character.velocity;
    member.ride_velocity = character.ride_velocity;
    member.mass = settings.body.mass;
    member.jostling = inner.jostling;
    member.grounded = character.grounded;
    member.placed = inner.placed;

    // An ordinary tick asks about nothing outside this, though it looks for steps above and for ground below.
    constexpr float probed = 0.6f; // of its height
    Bounds place = noticed_in(member.stance, probed * member.stance.height);
    if (rides) place = add_rider(member, character, settings, place);
    neighbours_[index].count = 0;
    grid_.for_each_in(place, [&](std::uint32_t other) {
        neighbours_[index].add(other);
        neighbours_[other].add(index);
    });
    grid_.insert(index, place);
    entry = ++count_;
    return {};
}

const Member* Roster::find_at(const Position& feet) const {
    const Member* found = nullptr;
    grid_.for_each_in({feet, feet}, [&](std::uint32_t index) {
        const Member& member = members_[index];
        if (length(member.stance.feet - feet) < graze_depth * world.space().units_per_metre &&
            (found == nullptr || member.id < found->id))
            found = &member;
    });
    return found;
}

} // namespace amble::detail
