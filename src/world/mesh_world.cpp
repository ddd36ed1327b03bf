#include "mesh_world.hpp"

#include "../collision/shape_buffer.hpp"
#include "../support/outcome.hpp"

#include <utility>

namespace amble {

using namespace detail;

namespace {

bool no_such(const char* thing, Outcome& outcome) { return refuse(outcome, "world: it has no such %s", thing); }

bool check_pose(const Pose& pose, Outcome& outcome) {
    return is_usable(pose) ||
           refuse(outcome, "body: its pose is not a number, is beyond %g, or has a zero rotation", world_edge);
}

bool check_options(const BodyOptions& options, const ShapeKind& kind, Outcome& outcome) {
    constexpr float least = 1e-6f, most = 1e6f;
    if (!check_pose(options.pose, outcome)) return false;
    for (const float scale : {options.scale.x, options.scale.y, options.scale.z}) {
        if (!(std::fabs(scale) >= least && std::fabs(scale) <= most)) {
            return refuse(outcome, "body: a scale of %g is not within %g to %g either way", double{scale},
                          double{least}, double{most});
        }
    }
    return kind.allows == nullptr || kind.allows(options, outcome);
}

} // namespace

bool MeshWorld::Contents::exists(const MeshWorld& world, Outcome& outcome) {
    if (!is_usable(world.space()))
        return refuse(outcome, "world: its space needs forward square to up, and a positive unit");
    return world.contents_ != nullptr ||
           refuse(outcome, "world: no memory; it needs %lu bytes even when empty", printable(sizeof(Contents)));
}

std::uint32_t MeshWorld::Contents::add_shape(MeshWorld& world, const ShapeRecipe& recipe, Outcome& outcome) {
    StoredShape shape;
    if (!exists(world, outcome) || !recipe.build(recipe, world.contents_->memory, shape, outcome)) return none;
    Contents& own = *world.contents_;
    const std::uint32_t slot = own.shapes.add(own.memory);
    if (slot == none) {
        shape.release(own.memory);
        refuse(outcome, "mesh: no memory for another");
        return none;
    }
    if (shape.kind->stand != nullptr) shape.kind->stand(shape, world.space().up);
    own.shapes[slot] = {shape};
    return slot;
}

std::uint32_t MeshWorld::Contents::find_shape(const MeshWorld& world, MeshId id, Outcome& outcome) {
    const Contents* own = world.contents_;
    const std::uint32_t slot = own != nullptr ? own->shapes.slot_of(static_cast<std::uint64_t>(id) ^ mesh_mark) : none;
    if (slot != none && !own->shapes[slot].given_up) return slot;
    no_such("mesh", outcome);
    return none;
}

std::uint32_t MeshWorld::Contents::find_body(const MeshWorld& world, BodyId id) {
    return world.contents_ != nullptr ? world.contents_->bodies.slot_of(id) : none;
}

Outcome MeshWorld::Contents::set_pose(MeshWorld& world, BodyId id, const Pose& pose, bool teleported) {
    Outcome outcome;
    const std::uint32_t slot = find_body(world, id);
    if (slot == none ? no_such("body", outcome) : check_pose(pose, outcome)) {
        world.contents_->leave(slot);
        PlacedBody& body = world.contents_->bodies[slot];
        body.last_move = teleported ? Vec3{} : pose.position - body.pose.position;
        body.teleported = teleported;
        body.moving = body.moving || !teleported;
        world.contents_->enter(slot, pose);
    }
    return outcome;
}

BodyId MeshWorld::Contents::add_body(std::uint32_t shape, const BodyOptions& options, Outcome& outcome) {
    if (!check_options(options, *shapes[shape].shape.kind, outcome)) return no_body;
    const bool taken = bodies.slot_of(options.id) != none;
    const std::uint32_t slot = bodies.next_slot();
    // Both grids have room for every body, so that moving one can never fail.
    if (taken || !fixed.reserve(memory, slot + 1) || !moving.reserve(memory, slot + 1) ||
        bodies.add(memory, options.id, id_offset) == none) {
        refuse(outcome, taken ? "body: that id is taken" : "body: no memory for another");
        return no_body;
    }
    PlacedBody& body = bodies[slot];
    body.scale = options.scale;
    body.last_move = {};
    body.shape = shape;
    body.layers = options.layers;
    body.material = shapes[shape].shape.has_materials ? 0 : options.material;
    body.moving = options.moving;
    body.volume = options.volume;
    body.teleported = false;
    ++shapes[shape].bodies;
    enter(slot, options.pose);
    return bodies.id_at(slot);
}

void MeshWorld::Contents::enter(std::uint32_t body, const Pose& pose) {
    PlacedBody& own = bodies[body];
    own.pose = pose;
    (own.moving ? moving : fixed)
        .insert(body, Placement(pose, own.scale).bounds_in_world(shapes[own.shape].shape.bounds));
    if (!own.moving) own.stamp = revision = fresh_revision();
}

void MeshWorld::Contents::leave(std::uint32_t body) {
    (bodies[body].moving ? moving : fixed).remove(body);
    if (!bodies[body].moving) revision = fresh_revision();
}

void MeshWorld::Contents::release_if_unused(std::uint32_t shape) {
    if (!shapes[shape].given_up || shapes[shape].bodies > 0) return;
    shapes[shape].shape.release(memory);
    shapes.remove(shape);
}

std::uint64_t MeshWorld::Contents::answer(const Grid& grid, const ShapeQuery& query, ShapeSink* sink) const {
    const Bounds box{query.min, query.max};
    std::uint64_t hash = 0;
    grid.for_each_in(box, [&](std::uint32_t slot) {
        const PlacedBody& body = bodies[slot];
        if ((body.layers & query.filter.mask) == 0) return;
        const Surface surface{bodies.id_at(slot), body.material};
        const StoredShape& shape = shapes[body.shape].shape;
        if (sink == nullptr) {
            hash += scattered(body.stamp);
        } else if (body.volume) {
            (sink->*shape.kind->add_volume)(surface);
        } else {
            shape.kind->add_shapes(shape, {body.pose, body.scale}, box, surface, *sink);
        }
    });
    return hash;
}

#ifdef AMBLE_PRUNES
bool MeshWorld::Contents::answer_whole_ray(const Filter& filter, ShapeBuffer& buffer) const {
    constexpr std::uint32_t most_bodies = 32; // among more, it is quicker to look along the ray than in its box
    constexpr float longest = 1000;           // metres: beyond this, rounding outgrows the margin of a box
    if (!buffer.may_prune() || buffer.search->need != Need::first_on_ray) return false;
    Search& search = *buffer.search;
    if (bodies.slot_count() > most_bodies || length_squared(search.move) > square(longest)) return false;
    for (std::uint32_t slot = 0; slot < bodies.slot_count(); ++slot) {
        if (bodies.id_at(slot) != 0 && shapes[bodies[slot].shape].shape.is_height_field()) return false;
    }
    search.box = Search(search.probe, search.move, search.hit).box;
    search.piece_end = 1;
    const Box turned = buffer.basis.to_game(search.box);
    answer(fixed, {buffer.origin + turned.min, buffer.origin + turned.max, filter}, &buffer);
    return true;
}
#endif

MeshWorld::MeshWorld(const Space& space) : World(space, nullptr), contents_(create_in<Contents>(Memory(), space)) {}

MeshWorld::MeshWorld(void* memory, std::size_t bytes, const Space& space)
    : World(space, nullptr), contents_(create_in<Contents>(Memory(memory, bytes), space)) {}

MeshWorld::MeshWorld(MeshWorld&& other) noexcept : World(other), contents_(std::exchange(other.contents_, nullptr)) {}

MeshWorld& MeshWorld::operator=(MeshWorld&& other) noexcept {
    const MeshWorld old(std::move(*this));
    World::operator=(other);
    contents_ = std::exchange(other.contents_, nullptr);
    return *this;
}

MeshWorld::~MeshWorld() {
    if (contents_ == nullptr) return;
    Memory& memory = contents_->memory;
    for (std::uint32_t slot = 0; slot < contents_->shapes.slot_count(); ++slot) {
        if (contents_->shapes.id_at(slot) != 0) contents_->shapes[slot].shape.release(memory);
    }
    contents_->shapes.release(memory);
    contents_->bodies.release(memory);
    contents_->materials.release(memory);
    contents_->fixed.release(memory);
    contents_->moving.release(memory);
    destroy(contents_);
}

Result<BodyId> MeshWorld::add(const ShapeData& shape, const BodyOptions& options) {
    Result<BodyId> result;
    const std::uint32_t slot = Contents::add_shape(*this, shape.internal, result);
    if (slot == Contents::none) return result;
    result.value = contents_->add_body(slot, options, result);
    contents_->shapes[slot].given_up = true;
    contents_->release_if_unused(slot);
    return result;
}

Result<MeshId> MeshWorld::add_mesh(const MeshData& mesh) { return add_mesh(ShapeData::mesh(mesh)); }

Result<MeshId> MeshWorld::add_mesh(const ShapeData& shape) {
    Result<MeshId> result;
    const std::uint32_t slot = Contents::add_shape(*this, shape.internal, result);
    if (slot != Contents::none) result.value = MeshId{contents_->shapes.id_at(slot) ^ mesh_mark};
    return result;
}

Result<BodyId> MeshWorld::add_body(MeshId mesh, const BodyOptions& options) {
    Result<BodyId> result;
    const std::uint32_t slot = Contents::find_shape(*this, mesh, result);
    if (slot != Contents::none) result.value = contents_->add_body(slot, options, result);
    return result;
}

Outcome MeshWorld::remove_mesh(MeshId mesh) {
    Outcome outcome;
    const std::uint32_t slot = Contents::find_shape(*this, mesh, outcome);
    if (slot == Contents::none) return outcome;
    contents_->shapes[slot].given_up = true;
    contents_->release_if_unused(slot);
    return outcome;
}

Outcome MeshWorld::move_body(BodyId body, const Pose& pose) { return Contents::set_pose(*this, body, pose, false); }

Outcome MeshWorld::teleport_body(BodyId body, const Pose& pose) { return Contents::set_pose(*this, body, pose, true); }

Outcome MeshWorld::remove_body(BodyId body) {
    Outcome outcome;
    const std::uint32_t slot = Contents::find_body(*this, body);
    if (slot == Contents::none) {
        no_such("body", outcome);
        return outcome;
    }
    const std::uint32_t shape = contents_->bodies[slot].shape;
    contents_->leave(slot);
    contents_->bodies.remove(slot);
    --contents_->shapes[shape].bodies;
    contents_->release_if_unused(shape);
    return outcome;
}

void MeshWorld::set_id_range(std::uint8_t range) {
    constexpr int bits_for_slots = 24;
    if (contents_ != nullptr) contents_->id_offset = std::uint32_t{range} << bits_for_slots;
}

std::size_t MeshWorld::memory_used() const { return contents_ != nullptr ? contents_->memory.used() : 0; }

void MeshWorld::fixed_shapes(const ShapeQuery& query, ShapeSink& sink) const {
#ifdef AMBLE_PRUNES
    if (auto& buffer = static_cast<ShapeBuffer&>(sink);
        &buffer.world == this && contents_ != nullptr && contents_->answer_whole_ray(query.filter, buffer))
        return;
#endif
    if (contents_ != nullptr) contents_->answer(contents_->fixed, query, &sink);
}

void MeshWorld::moving_shapes(const ShapeQuery& query, ShapeSink& sink) const {
    if (contents_ != nullptr && !contents_->moving.empty()) contents_->answer(contents_->moving, query, &sink);
}

bool MeshWorld::has_moving_shapes() const { return contents_ != nullptr && !contents_->moving.empty(); }

std::uint64_t MeshWorld::revision() const { return contents_ != nullptr ? contents_->revision : 0; }

std::uint64_t MeshWorld::revision_in(const ShapeQuery& query) const {
    return contents_ != nullptr ? contents_->revision_everywhere + contents_->answer(contents_->fixed, query, nullptr)
                                : 0;
}

bool MeshWorld::find_body(BodyId body, BodyState& state) const {
    const std::uint32_t slot = Contents::find_body(*this, body);
    if (slot == Contents::none) return false;
    const PlacedBody& own = contents_->bodies[slot];
    state = {own.pose, {}, 0, own.last_move, own.teleported};
    return true;
}

bool MeshWorld::touches_volume(BodyId volume, const Capsule& capsule) const {
    const std::uint32_t slot = Contents::find_body(*this, volume);
    if (slot == Contents::none || !contents_->bodies[slot].volume) return false;
    const PlacedBody& own = contents_->bodies[slot];
    const StoredShape& shape = contents_->shapes[own.shape].shape;
    return shape.kind->touches(shape, {own.pose, own.scale}, capsule);
}

} // namespace amble
