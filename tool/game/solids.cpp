#include "game/solids.hpp"

#include <algorithm>

namespace amble::tool {
namespace {

// Recordings hold these ids. No engine numbers its bodies this high.
constexpr BodyId first_fixture = BodyId{1} << 60, first_volume = BodyId{1} << 61;

/// Recordings hold these too, which count on from that of the fixed solids.
BodyId first_platform(const FixedSolids& fixed) {
    return std::max(fixed.body + 1, BodyId{1} << 32);
}

void require(const Level& level, const Outcome& outcome) {
    if (!outcome.ok()) throw InputError(level.model.source, "", outcome.message);
}

BodyId add_shape(MeshWorld& world, const Level& level, const auto& shape, const BodyOptions& options) {
    const Result<BodyId> added = world.add(shape, options);
    require(level, added);
    return added.value;
}

/// Each marked one has a material of its own: its place in the list, counted from 1.
void add_solids(MeshWorld& world, const Level& level, const std::vector<Solid>& solids, Layer plain, BodyId first_id) {
    for (std::uint32_t i = 0; i < solids.size(); ++i) {
        const Solid& solid = solids[i];
        const std::uint32_t material = solid.mark == Mark::none ? 0 : i + 1;
        if (material != 0) require(level, world.set_material(material, solid.surface));
        add_shape(world, level, mesh_data(solid.mesh.positions, solid.mesh.indices),
                  {.pose = to_pose(solid.pose_at(0)),
                   .layers = bit_of(layer_of(solid, plain)),
                   .moving = plain == Layer::platform,
                   .id = first_id + i,
                   .material = material});
    }
}

/// The library's boxes and balls are around their middles.
amble::Pose volume_pose(const Zone& zone, double seconds) {
    const RigidPose pose = zone.pose_at(seconds);
    return to_pose({pose.to_world(zone.box.centre()), pose.rotation});
}

} // namespace

MeshData mesh_data(const std::vector<glm::vec3>& positions, const std::vector<std::uint32_t>& indices) {
    return {.positions = &positions.front().x,
            .vertex_count = positions.size(),
            .indices32 = indices.data(),
            .index_count = indices.size()};
}

Layer layer_of(const Solid& solid, Layer plain) {
    return solid.mark == Mark::playerclip ? Layer::clip : solid.mark == Mark::water ? Layer::water : plain;
}

BodyId shot_volume(std::size_t shot) {
    constexpr BodyId first_shot = BodyId{1} << 62;
    return first_shot + shot;
}

FixedSolids::FixedSolids(const Level& of, const std::vector<std::uint32_t>& indices) : level(of) {
    if (!indices.empty())
        body = add_shape(world, level, mesh_data(level.fixed.positions, indices), {.pose = to_pose({level.origin})});
    add_solids(world, level, level.fixtures, Layer::fixed, first_fixture);
}

int FixedSolids::platform_of(BodyId solid) const {
    const BodyId number = solid - first_platform(*this); // which wraps round for a lower id
    return number < level.platforms.size() ? static_cast<int>(number) : no_index;
}

Volumes::Volumes(const Level& level) {
    for (std::uint32_t i = 0; i < level.zones.size(); ++i) {
        const Zone& zone = level.zones[i];
        if (zone.mark == Mark::checkpoint || zone.mark == Mark::hint) continue; // A character is in only a few at once.
        require(level, world_.set_material(i + 1, zone.surface));
        add(level, zone, first_volume + i, Layer::volume, i + 1);
    }
    for (std::size_t i = 0; i < level.shots.size(); ++i) add(level, level.shots[i], shot_volume(i), Layer::shot, 0);
}

void Volumes::add(const Level& level, const Zone& zone, BodyId id, Layer layer, std::uint32_t material) {
    const glm::vec3 size = zone.box.size();
    add_shape(world_, level, zone.mark == Mark::planet ? ShapeData::sphere(size.x / 2) : ShapeData::box(to_vec3(size)),
              {.pose = volume_pose(zone, 0),
               .layers = bit_of(layer),
               .moving = zone.moves,
               .id = id,
               .material = material,
               .volume = true});
    if (zone.moves) moving_.emplace_back(id, &zone);
    empty_ = false;
}

void Volumes::pose_at(double seconds) {
    for (const auto& [body, zone] : moving_) world_.move_body(body, volume_pose(*zone, seconds));
}

Solids::Solids(const FixedSolids& fixed) : fixed_(fixed), volumes_(fixed.level) {
    add_solids(platforms_, fixed.level, fixed.level.platforms, Layer::platform, first_platform(fixed));
    if (!fixed.level.platforms.empty()) add(platforms_);
    add(fixed.world);
    if (!volumes_.empty()) add(volumes_.world());
}

void Solids::pose_at(double seconds) {
    const std::vector<Solid>& platforms = fixed_.level.platforms;
    for (std::size_t i = 0; i < platforms.size(); ++i)
        platforms_.move_body(first_platform(fixed_) + i, to_pose(platforms[i].pose_at(seconds)));
    volumes_.pose_at(seconds);
}

} // namespace amble::tool
