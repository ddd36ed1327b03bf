#include "game/baking.hpp"

#include "assets/text.hpp"
#include "game/solids.hpp"

#include <algorithm>

namespace amble::tool {
namespace {

/// Games rely on these, so they are not the playground's own.
constexpr std::uint32_t plain_layer = 1, no_camera_layer = 2;

/// The triangles of `all` that `some`, which keeps their order, leaves out.
std::vector<std::uint32_t> other_triangles(const std::vector<std::uint32_t>& all,
                                           const std::vector<std::uint32_t>& some) {
    std::vector<std::uint32_t> others;
    auto next = some.begin();
    for (auto corner = all.begin(); corner != all.end(); corner += 3) {
        if (next != some.end() && std::equal(corner, corner + 3, next))
            next += 3;
        else
            others.insert(others.end(), corner, corner + 3);
    }
    return others;
}

class Baker {
public:
    Baker(const Level& level, float units_per_metre)
        : level_(level), units_(units_per_metre), world_(Space{.units_per_metre = units_per_metre}) {}

    BakedLevel bake(ByteOrder order) {
        const std::vector<std::uint32_t>& seen = level_.camera_indices ? *level_.camera_indices : level_.fixed.indices;
        const amble::Pose origin = in_units({level_.origin});
        add_mesh("the plain solids", level_.fixed.positions, seen, {.pose = origin, .layers = plain_layer});
        add_mesh("those that the camera passes through", level_.fixed.positions,
                 other_triangles(level_.fixed.indices, seen), {.pose = origin, .layers = no_camera_layer});
        for (const Solid& solid : level_.fixtures) add_solid(solid, false);
        for (const Solid& solid : level_.platforms) add_solid(solid, true);
        for (const Zone& zone : level_.zones) add_zone(zone);
        if (parts_.empty()) throw InputError(level_.model.source, "", "it has nothing solid to bake");

        std::vector<std::uint32_t> words(value_of(world_.bake(nullptr, 0, order)) / sizeof(std::uint32_t));
        const std::size_t size = value_of(world_.bake(words.data(), words.size() * sizeof(std::uint32_t), order));
        return {std::string(reinterpret_cast<const char*>(words.data()), size), parts_};
    }

private:
    void check(const Outcome& outcome) const {
        if (!outcome.ok()) throw InputError(level_.model.source, "", outcome.message);
    }

    template <class Value>
    Value value_of(const Result<Value>& result) const {
        check(result);
        return result.value;
    }

    amble::Pose in_units(const RigidPose& pose) const {
        return to_pose({pose.position * double{units_}, pose.rotation});
    }

    std::uint32_t new_material(SurfaceProperties surface) {
        surface.belt = {surface.belt.x * units_, surface.belt.y * units_, surface.belt.z * units_};
        surface.bounce *= units_;
        check(world_.set_material(++materials_, surface));
        return materials_;
    }

    void add(const std::string& label, const ShapeData& shape, const BodyOptions& options) {
        parts_.push_back({label, value_of(world_.add(shape, options)), options.material, options.layers});
    }

    void add_mesh(const std::string& label, std::vector<glm::vec3> positions, const std::vector<std::uint32_t>& indices,
                  const BodyOptions& options) {
        for (glm::vec3& position : positions) position *= units_;
        if (!indices.empty()) add(label, ShapeData::mesh(mesh_data(positions, indices)), options);
    }

    void add_solid(const Solid& solid, bool moving) {
        if (solid.mark == Mark::water) return; // it is a zone too
        add_mesh(in_quotes(solid.name), solid.mesh.positions, solid.mesh.indices,
                 {.pose = in_units(solid.pose_at(0)),
                  .layers = solid.mark == Mark::playerclip ? no_camera_layer : plain_layer,
                  .moving = moving,
                  .material = solid.mark == Mark::none ? 0 : new_material(solid.surface)});
    }

    void add_zone(const Zone& zone) {
        if (zone.mark == Mark::checkpoint || zone.mark == Mark::hint) return; // these are the playground's rules
        const glm::vec3 size = glm::vec3(zone.box.size()) * units_;
        const RigidPose pose = zone.pose_at(0);
        add(in_quotes(zone.name),
            zone.mark == Mark::planet ? ShapeData::sphere(size.x / 2) : ShapeData::box(to_vec3(size)),
            {.pose = in_units({pose.to_world(zone.box.centre()), pose.rotation}),
             .layers = plain_layer,
             .moving = zone.moves,
             .material = new_material(zone.surface),
             .volume = true});
    }

    const Level& level_;
    float units_;
    MeshWorld world_;
    std::uint32_t materials_ = 0;
    std::vector<BakedPart> parts_;
};

} // namespace

BakedLevel bake_level(const Level& level, float units_per_metre, ByteOrder order) {
    return Baker(level, units_per_metre).bake(order);
}

} // namespace amble::tool
