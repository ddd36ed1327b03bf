#include "play/frame_builder.hpp"

#include "game/body.hpp"
#include "play/puppet.hpp"
#include "rig/stand_ins.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>
#include <set>

namespace amble::tool {
namespace {

/// A level whose author has painted its vertices in many shades is finished art, which a grid would spoil. A few flat
/// colours are a blockout.
bool is_painted(const Model& model) {
    constexpr std::size_t many_shades = 500;
    std::set<std::array<float, 3>> shades;
    for (const Mesh& mesh : model.meshes)
        for (const Primitive& primitive : mesh.primitives)
            for (const glm::vec4& color : primitive.colors)
                if (shades.insert({color.r, color.g, color.b}).second && shades.size() == many_shades) return true;
    return false;
}

/// Straight under the feet, so that it shows where a jump will land.
BlobShadow landing_shadow(const Game& game, const CharacterState& character, const glm::dvec3& feet) {
    constexpr double deepest = 100, full_height = 0.5; // metres
    constexpr double standing_darkness = 0.28, airborne_darkness = 0.62, spread = 1.45;
    const double radius = game.settings().body.radius, probe = radius / 2;
    const glm::dvec3 up = up_of(character), from = feet + up * radius;
    const CastResult floor = cast_ball(game.world(), to_position(from), to_position(from - up * deepest),
                                       static_cast<float>(probe), {walking_layers(game.settings())});
    if (!floor.hit || character.flying) return {};
    const double height = glm::dot(feet - to_glm(floor.point), up), lift = std::clamp(height / full_height, 0.0, 1.0);
    return {feet - up * height, static_cast<float>(radius * spread),
            static_cast<float>(std::lerp(standing_darkness, airborne_darkness, lift)), up};
}

/// It takes the colour of its mesh's material, unless that is a grey, as an unpainted one is.
WaterBox water_box(const Model& model, const SceneWater& water) {
    constexpr float least_chroma = 0.05F;
    const Zone& zone = *water.zone;
    WaterBox box{water.pose.to_world(zone.box.centre()),
                 water.pose.rotation,
                 zone.box.size() / 2.0,
                 {zone.surface.belt.x, zone.surface.belt.z}};
    const int mesh = model.nodes[zone.node].mesh;
    if (mesh == no_index || model.meshes[mesh].primitives.empty()) return box;
    const glm::vec3 color = model.materials[model.meshes[mesh].primitives.front().material].color;
    if (std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b}) > least_chroma) box.color = color;
    return box;
}

/// A portal clears where it stands between the eye and the character, as it does after every passage.
float disc_opacity(const ScenePortal& portal, const glm::dvec3& eye, const glm::dvec3& feet) {
    constexpr double clearest = 0.2, fade_metres = 0.3;
    const glm::dvec3 centre = portal.pose.position, chest = feet + portal.pose.rotation * upward * portal.radius;
    const double aside = glm::distance(centre, nearest_on_line(eye, chest, centre)) / portal.radius;
    const double before = glm::dot(chest - centre, unit_or_zero(chest - eye)) / fade_metres;
    return static_cast<float>(std::lerp(1, clearest, std::clamp(2 - aside, 0.0, 1.0) * std::clamp(before, 0.0, 1.0)));
}

/// Seen from within the character, a prop stays where the game has it.
void put_in_hands(Scene& scene, const Flourishes& flourishes, double opacity) {
    for (SceneMesh& mesh : scene.meshes)
        if (mesh.prop != no_index && mesh.prop == flourishes.last_carried())
            mesh.transform[3] += glm::dvec4(flourishes.animator().load_shift() * opacity, 0);
}

/// The camera passes through a star or another player, which fades as the gap between them closes.
float opacity_near_eye(double gap) {
    constexpr double gone = 0.1, whole = 0.8; // Metres.
    return static_cast<float>(std::clamp((gap - gone) / (whole - gone), 0.0, 1.0));
}

float partner_opacity(const Game& game, int partner, const glm::dvec3& eye) {
    return opacity_near_eye(distance_to_capsule(game.seat(partner).player.state.character, game.settings().body, eye));
}

} // namespace

FrameBuilder::FrameBuilder(Upload upload)
    : upload_(std::move(upload)), pickup_{load_built_in("pickup")}, portal_{load_built_in("portal")} {
    for (Token* token : {&pickup_, &portal_}) token->id = upload_(token->model);
}

void FrameBuilder::set_level(const Level& level) {
    level_id_ = upload_(level.model);
    grid_ = !is_painted(level.model);
    built_in_level_ = is_built_in_level(level.model.source);
    if (!enemy_ && !level.enemies.empty())
        enemy_id_ = upload_(enemy_.emplace(load_built_in("enemy"), ModelSettings{.scale = 1}).model());
}

void FrameBuilder::add_level(Frame& frame, const Scene& scene) const {
    constexpr glm::vec3 reach_glow{0.16F, 0.13F, 0.06F};
    for (const SceneMesh& mesh : scene.meshes)
        frame.things.push_back({.model = level_id_,
                                .mesh = mesh.mesh,
                                .transform = mesh.transform,
                                .joints = mesh.joints,
                                .glow = mesh.in_reach ? reach_glow : glm::vec3(0),
                                .grid = grid_ && !mesh.moves,
                                .moves = mesh.moves,
                                .well_wound = built_in_level_});
}

void FrameBuilder::add_token(Frame& frame, const Token& token, const glm::dmat4& placement, bool moves,
                             float opacity) const {
    add_puppet(frame.things, token.model, {world_matrices(token.model, rest_pose(token.model)), placement},
               {.model = token.id, .opacity = opacity, .moves = moves, .well_wound = true});
}

void FrameBuilder::add_tokens(Frame& frame, const Scene& scene, const Game& game, const glm::dvec3& feet) const {
    constexpr double spin_rate = 110, bob_rate = 140, stagger = 67; // degrees a second, and from each to the next
    constexpr double bob_metres = 0.08, star_size = 1.3;
    constexpr float halo_metres = 0.85F, halo_strength = 0.55F;
    for (const ScenePickup& pickup : scene.pickups) {
        const double lead = stagger * pickup.index, bob = bob_metres * sine(bob_rate * scene.seconds + lead);
        const glm::dvec3 up = game.level().up_at(pickup.position, game.level_seconds());
        const RigidPose pose{pickup.position + up * (pickup.has_look ? 0 : bob),
                             tilt_toward(up) * yaw_rotation(spin_rate * scene.seconds + lead)};
        const float opacity = opacity_near_eye(glm::distance(pose.position, frame.eye.position) - halo_metres);
        if (!pickup.has_look)
            add_token(frame, pickup_, glm::scale(pose.matrix(), glm::dvec3(star_size)), true, opacity);
        frame.halos.push_back({pose.position, halo_metres, star_light * (halo_strength * opacity)});
    }
    for (const ScenePortal& portal : scene.portals) {
        if (!portal.has_look)
            add_token(frame, portal_, glm::scale(portal.pose.matrix(), glm::dvec3(portal.radius)), false);
        frame.portal_discs.push_back({portal.pose.position, portal.pose.rotation, static_cast<float>(portal.radius),
                                      portal_lights[portal.pair % portal_lights.size()],
                                      disc_opacity(portal, frame.eye.position, feet)});
    }
}

void FrameBuilder::add_enemies(Frame& frame, const Scene& scene, const Game& game) const {
    constexpr glm::vec3 angry_glow{0.3F, 0.01F, 0};
    for (std::size_t index = 0; index < scene.enemies.size(); ++index) {
        const SceneEnemy& enemy = scene.enemies[index];
        if (enemy.has_look) continue;
        add_puppet(
            frame.things, enemy_->model(),
            pose_by_gait(*enemy_, enemy.figure, game.enemies()[index].settings.body.height, scene.seconds + index),
            {.model = enemy_id_,
             .glow = enemy.mood == Mood::chasing ? angry_glow : glm::vec3(0),
             .moves = true,
             .well_wound = true});
    }
}

void FrameBuilder::add_player(Frame& frame, const Model& model, const Flourishes& flourishes, int seat,
                              float opacity) const {
    constexpr glm::vec3 second_tint{0.25F, 0.9F, 1}, second_glow{0, 0.05F, 0.22F}; // No tint alone makes orange blue.
    if (const Posed& posed = flourishes.animator().posed(); posed.matrices.size() == model.nodes.size())
        add_puppet(frame.things, model, posed,
                   {.model = character_id_,
                    .tint = seat > 0 ? second_tint : glm::vec3(1),
                    .glow = seat > 0 ? second_glow : glm::vec3(0),
                    .opacity = opacity,
                    .moves = true,
                    .well_wound = true});
    flourishes.draw(frame);
}

Frame FrameBuilder::build(const Game& game, const Model& character, std::span<const Flourishes> flourishes, int seat,
                          float aspect) const {
    constexpr double swimming_share = 0.6; // of the height: the middle of one who lies in the water
    Scene scene = describe_scene(game);
    const View view = game.seat(seat).view(aspect);
    const Figure figure = game.seat(seat).player.figure();
    const glm::dvec3 feet = to_glm(figure.position);
    for (int each = 0; each < game.seat_count(); ++each)
        put_in_hands(scene, flourishes[each], each == seat ? view.model_opacity : 1);
    Frame frame{{to_glm(view.eye), to_glm(view.rotation), view.field_of_view, view.near_plane}, scene.seconds};

    add_level(frame, scene);
    for (const SceneWater& water : scene.waters) frame.waters.push_back(water_box(game.level().model, water));
    add_tokens(frame, scene, game, feet);
    add_enemies(frame, scene, game);
    for (int each = 0; each < game.seat_count(); ++each)
        add_player(frame, character, flourishes[each], each,
                   each == seat ? view.model_opacity : partner_opacity(game, each, frame.eye.position));
    frame.swimmer = feet + to_glm(figure.rotation) * upward * (swimming_share * game.settings().body.height);
    frame.blob_shadow = landing_shadow(game, game.seat(seat).player.state.character, feet);
    return frame;
}

} // namespace amble::tool
