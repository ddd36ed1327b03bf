#include "game/scene.hpp"

namespace amble::tool {
namespace {

/// Adds nodes as `world` has them, moved by the transform of `shifted` and with its flags.
void add_scene_meshes(Scene& scene, const Model& model, const std::vector<int>& nodes,
                      const std::vector<glm::dmat4>& world, const SceneMesh& shifted) {
    for (const int index : nodes) {
        const Node& node = model.nodes[index];
        if (node.hidden) continue;
        SceneMesh mesh = shifted;
        mesh.mesh = node.mesh;
        if (node.skin != no_index)
            mesh.joints = joint_matrices(model, node.skin, world);
        else
            mesh.transform *= world[index];
        for (const glm::dmat4& instance : node.instances) scene.meshes.emplace_back(mesh).transform *= instance;
        if (node.instances.empty()) scene.meshes.push_back(std::move(mesh));
    }
}

glm::dmat4 shift_between(const RigidPose& from, const RigidPose& to) {
    return to.matrix() * RigidPose{from.to_local({}), glm::conjugate(from.rotation)}.matrix();
}

} // namespace

double drawn_level_seconds(const Game& game) {
    return std::max(0.0,
                    game.level_seconds() - (1 - double{game.player().tick_fraction()}) / game.settings().tick_rate);
}

AimTarget drawn_target(const Game& game, std::size_t index) {
    const std::vector<TargetMark>& marks = game.level().targets;
    const float radius = game.targets()[index].radius;
    if (index < marks.size()) {
        const double now = drawn_level_seconds(game), rate = game.settings().tick_rate;
        const glm::dvec3 middle = marks[index].position_at(now);
        return {to_position(middle), radius, to_vec3((marks[index].position_at(now + 1 / rate) - middle) * rate)};
    }
    const Walker& walker = game.enemies()[index - marks.size()];
    const glm::dvec3 feet = to_glm(walker.figure(game.player().tick_fraction()).position);
    return {to_position(feet + upward * double{radius}), radius, walker.state.character.achieved_velocity};
}

Scene describe_scene(const Game& game) {
    const Level& level = game.level();
    const double fraction = game.player().tick_fraction(), behind = (1 - fraction) / game.settings().tick_rate;
    const double level_seconds = drawn_level_seconds(game);
    const std::vector<glm::dmat4> now = level_matrices(level.model, level.scale, level_seconds);
    Scene scene{std::max(0.0, game.seconds() - behind)};

    add_scene_meshes(scene, level.model, level.still_scenery, level.start_matrices, {});
    add_scene_meshes(scene, level.model, level.moving_scenery, now, {.moves = true});
    for (int i = 0; i < game.props().count(); ++i) {
        bool in_reach = false;
        for (int seat = 0; seat < game.seat_count(); ++seat)
            in_reach |= game.seat(seat).hands.prompt() == Prompt::pick_up && game.seat(seat).hands.subject() == i;
        const glm::dmat4 shift = shift_between(level.props[i].start, game.props().pose_between_ticks(i, fraction));
        add_scene_meshes(scene, level.model, level.props[i].meshes, level.start_matrices,
                         {.transform = shift, .moves = true, .in_reach = in_reach, .prop = i});
    }
    for (std::size_t i = 0; i < level.pickups.size(); ++i) {
        if (game.is_collected(i)) continue;
        const Pickup& pickup = level.pickups[i];
        scene.pickups.push_back({static_cast<int>(i), pickup.position_at(level_seconds), !pickup.meshes.empty()});
        add_scene_meshes(scene, level.model, pickup.meshes, now, {.moves = true});
    }
    for (const Walker& walker : game.enemies()) {
        const Enemy& enemy = *walker.enemy;
        const Figure figure = walker.figure(fraction);
        scene.enemies.push_back({figure, walker.state.mood, !enemy.meshes.empty()});
        const glm::dmat4 shift = shift_between({enemy.start, yaw_rotation(enemy.yaw)},
                                               {to_glm(figure.position), yaw_rotation(figure.facing)});
        add_scene_meshes(scene, level.model, enemy.meshes, now, {.transform = shift, .moves = true});
    }
    for (std::size_t i = 0; i < level.portals.size(); ++i) {
        const Portal& portal = level.portals[i];
        scene.portals.push_back({{portal.centre, portal.tilt * yaw_rotation(portal.yaw)},
                                 portal.radius,
                                 static_cast<int>(i / 2),
                                 !portal.meshes.empty()});
        add_scene_meshes(scene, level.model, portal.meshes, level.start_matrices, {});
    }
    for (const Zone& zone : level.zones)
        if (zone.mark == Mark::water && !level.model.nodes[zone.node].hidden)
            scene.waters.push_back({&zone, zone.pose_at(level_seconds)});
    return scene;
}

} // namespace amble::tool
