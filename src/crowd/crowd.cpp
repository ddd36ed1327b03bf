// A crowd as a world: its answers are those of the world that it is in, and its members.
#include "../support/outcome.hpp"
#include "jostle.hpp"
#include "spacing.hpp"

namespace amble {

using namespace detail;

struct Crowd::Members : Roster {
    using Roster::Roster;
};

namespace {

const Member* member_who_asks(const Roster& roster, const ShapeQuery& query) {
    if (query.character == nullptr) return nullptr;
    const Member* named = roster.find(query.filter.self);
    return named != nullptr ? named
                            : roster.find_at(query.character->position + -query.character->internal.frame.carried);
}

void add_capsules(const Roster& roster, const ShapeQuery& query, ShapeSink& sink) {
    roster.for_each_near(nullptr, {}, {query.min, query.max}, query.filter.mask,
                         [&](const Member& member, const Stance& at) {
                             sink.add_capsule(at.feet + at.up * at.radius, at.feet + at.up * (at.height - at.radius),
                                              at.radius, {member.id, 0});
                         });
}

void add_walls(const Roster& roster, const Member& asker, const ShapeQuery& query, ShapeBuffer& buffer) {
    const CharacterState& state = *query.character;
    const float units = roster.world.space().units_per_metre;
    const Bounds asked{query.min, query.max};
    Stance own = stance_now(asker, state, roster.world.space());
    Company& company = *buffer.company;
    if (company.visit != nullptr) {
        if (company.visit->hides_members) return;
        own.feet = own.feet + company.visit->displaced;
    }
    if (company.visit == nullptr && company.take_over == nullptr) roster.prefetch_after(asker);
    bool has_company = !is_zero(state.internal.jostling.way) || state.internal.jostling.need != 0;
    bool is_pressed = company.take_over != nullptr && company.is_pressed;
    const auto add_wall = [&](const Member& other, const Stance& stance) {
        const Spacing spacing = spacing_of(own, asker.id, stance, other.id, units);
        has_company = true;
        is_pressed = is_pressed || spacing.gap < -graze_depth * units || other.jostling.seconds > 0;
        // One on its head goes wherever it goes, so is never in its way.
        if (roster.stands_on(other, asker) && dot(spacing.way, own.up) > on_top) return;
        add_wall_between(own, spacing, other.id, units, asked, buffer);
    };
    roster.for_each_near(&asker, state.internal.frame.carried, asked, query.filter.mask, add_wall);
    if (has_company && company.visit == nullptr)
        company = {jostle, nullptr, &roster, &asker, query.filter.mask, is_pressed};
}

} // namespace

Crowd::Crowd(const World& world)
    : World(world.space()), world_(world), members_(create_in<Members>(Memory(), world, options)) {}

Crowd::Crowd(const World& world, void* memory, std::size_t bytes)
    : World(world.space()), world_(world), members_(create_in<Members>(Memory(memory, bytes), world, options)) {}

Crowd::~Crowd() {
    if (members_ == nullptr) return;
    members_->release();
    destroy(members_);
}

void Crowd::clear() {
    if (members_ != nullptr) members_->clear();
}

Outcome Crowd::add(BodyId id, const CharacterState& character, const Settings& settings, std::uint32_t layers) {
    return members_ != nullptr ? members_->add(id, character, settings, layers)
                               : failure("crowd: no memory for another");
}

std::size_t Crowd::memory_used() const { return members_ != nullptr ? members_->memory.used() : 0; }

void Crowd::moving_shapes(const ShapeQuery& query, ShapeSink& sink) const {
    world_.moving_shapes(query, sink);
    if (members_ == nullptr) return;
    auto& buffer = static_cast<ShapeBuffer&>(sink);
    const Member* asker = buffer.company != nullptr ? member_who_asks(*members_, query) : nullptr;
    if (asker == nullptr) return add_capsules(*members_, query, sink);
    // A sweep that leaves a body out is a frame's carry, or a search for room. Other members stop neither.
    if (buffer.left_out[1] == no_body) add_walls(*members_, *asker, query, buffer);
}

bool Crowd::find_body(BodyId body, BodyState& state) const {
    const Member* member = members_ != nullptr ? members_->find(body) : nullptr;
    if (member == nullptr) return world_.find_body(body, state);
    const Carry carry = members_->carry_of(*member);
    state = {{member->stance.feet + carry.whole(), {}}, member->achieved_velocity, 0, carry.by_vehicle};
    // To a tick, a velocity of zero is one that is not known.
    if (is_zero(state.velocity)) state.velocity.x = FLT_EPSILON * FLT_EPSILON;
    state.teleported = members_->was_teleported(*member);
    state.is_character = true;
    state.ridden = carry.vehicle;
    return true;
}

void Crowd::fixed_shapes(const ShapeQuery& query, ShapeSink& sink) const { world_.fixed_shapes(query, sink); }

std::uint64_t Crowd::revision() const { return world_.revision(); }

std::uint64_t Crowd::revision_in(const ShapeQuery& query) const { return world_.revision_in(query); }

bool Crowd::find_surface(const Surface& surface, SurfaceProperties& properties) const {
    return world_.find_surface(surface, properties);
}

bool Crowd::touches_volume(BodyId volume, const Capsule& capsule) const {
    return world_.touches_volume(volume, capsule);
}

} // namespace amble
