#include "play/picture.hpp"

#include "game/body.hpp"
#include "play/stick_lesson.hpp"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>
#include <set>
#include <utility>

namespace amble::tool {
namespace {

constexpr glm::vec3 star_light{1, 0.62F, 0.12F}, hurt_light{1, 0.2F, 0.12F};
/// One for each pair of portals, in turn.
constexpr std::array<glm::vec3, 4> portal_lights{
    {{0.15F, 0.7F, 1}, {1, 0.4F, 0.1F}, {0.3F, 1, 0.35F}, {0.9F, 0.25F, 1}}};
constexpr double burst_seconds = 0.7;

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
BlobShadow landing_shadow(const Game& game, const glm::dvec3& feet) {
    constexpr double deepest = 100, full_height = 0.5; // metres
    constexpr double standing_darkness = 0.28, airborne_darkness = 0.62, spread = 1.45;
    const double radius = game.settings().body.radius, probe = radius / 2;
    const glm::dvec3 from = feet + upward * radius;
    const CastResult floor = cast_ball(game.world(), to_position(from), to_position(from - upward * deepest),
                                       static_cast<float>(probe), {walking_layers});
    if (!floor.hit || game.player().state.character.flying) return {};
    const double lift = std::clamp((feet.y - floor.point.y) / full_height, 0.0, 1.0);
    return {{feet.x, floor.point.y, feet.z},
            static_cast<float>(radius * spread),
            static_cast<float>(std::lerp(standing_darkness, airborne_darkness, lift))};
}

/// A portal clears where it stands between the eye and the character, as it does after every passage.
float disc_opacity(const ScenePortal& portal, const glm::dvec3& eye, const glm::dvec3& feet) {
    constexpr double clearest = 0.2, fade_metres = 0.3;
    const glm::dvec3 centre = portal.pose.position, chest = feet + upward * portal.radius;
    const double aside = glm::distance(centre, nearest_on_line(eye, chest, centre)) / portal.radius;
    const double before = glm::dot(chest - centre, unit_or_zero(chest - eye)) / fade_metres;
    return static_cast<float>(std::lerp(1, clearest, std::clamp(2 - aside, 0.0, 1.0) * std::clamp(before, 0.0, 1.0)));
}

void add_overlays(Frame& frame, const Session& session, const Shown& shown, const glm::dvec3& feet) {
    const Game& game = session.game;
    const CharacterState& character = game.player().state.character;
    if (shown.capsule) add_capsule(frame.lines, feet, character, game.settings().body);
    if (shown.contacts) add_contacts(frame.lines, feet, character, session.events);
    if (shown.stick) add_stick_arrows(frame.lines, stick_sum(session.command, game.settings()), feet);
    if (!shown.arc) return;
    TickContext context = game.camera_context();
    context.filter = {walking_layers};
    add_arc(frame.lines, jump_arc(character, session.command, context), game.settings().body.radius);
}

} // namespace

void Flourishes::advance(const Session& session, const Happenings& happenings, double seconds) {
    constexpr double squash_a_speed = 0.028, deepest_squash = 0.35; // for each m/s of a landing, and at most
    constexpr double recovery_rate = 11, follow_rate = 28;          // 1/s
    const BodySettings& body = session.game.settings().body;
    const CharacterState& character = session.game.player().state.character;
    landing_ = std::max(landing_ * std::exp(-recovery_rate * seconds),
                        std::min(session.landing_speed * squash_a_speed, deepest_squash));
    stretch_ = std::lerp(1 - landing_, stretch_, std::exp(-follow_rate * seconds));
    const bool carrying = session.game.hands().prompt() == Prompt::drop_or_throw;
    advance_posture(posture_, character, carrying, session.game.settings().gait, seconds);

    for (Burst& burst : bursts_) burst.age += seconds;
    std::erase_if(bursts_, [](const Burst& burst) { return burst.age >= burst_seconds; });
    const glm::dvec3 middle = middle_of(character, body);
    for (const Happening& happening : happenings) {
        switch (happening.kind) {
        case Happening::Kind::collected: bursts_.push_back({happening.position, star_light, 1.5}); break;
        case Happening::Kind::won: bursts_.push_back({middle, star_light, 4}); break;
        case Happening::Kind::knocked: bursts_.push_back({middle, hurt_light, 1}); break;
        case Happening::Kind::portal:
        case Happening::Kind::respawned: bursts_.push_back({middle, portal_lights[0], 1.5}); break;
        default: break;
        }
    }
}

void Flourishes::draw(Frame& frame) const {
    constexpr int sparks = 22;
    constexpr double golden_angle = 137.508, spark_radius = 0.2;
    constexpr float brightness = 1.6F;
    for (const Burst& burst : bursts_) {
        const double left = 1 - burst.age / burst_seconds, out = burst.reach * (1 - left * left * left);
        for (int spark = 0; spark < sparks; ++spark) {
            const double pitch = glm::degrees(std::asin((spark + 0.5) / sparks * 2 - 1)); // evenly over the ball
            frame.halos.push_back({burst.position + direction_of(spark * golden_angle, pitch) * out,
                                   static_cast<float>(spark_radius * left), burst.color * brightness});
        }
    }
}

Picture::Picture(Renderer& renderer)
    : renderer_(renderer), pickup_{load_built_in("pickup")}, portal_{load_built_in("portal")},
      enemy_(load_built_in("enemy"), {.scale = 1}), enemy_id_(renderer.upload(enemy_.model())) {
    for (Token* token : {&pickup_, &portal_}) token->id = renderer.upload(token->model);
}

void Picture::upload_changes(const Workspace& workspace) {
    if (std::exchange(levels_seen_, workspace.levels_opened()) != workspace.levels_opened()) {
        const Model& model = workspace.session()->level.model;
        renderer_.release(level_id_);
        level_id_ = renderer_.upload(model);
        grid_ = !is_painted(model);
    }
    if (std::exchange(characters_seen_, workspace.characters_opened()) != workspace.characters_opened()) {
        renderer_.release(character_id_);
        character_id_ = renderer_.upload(workspace.puppet().model());
    }
}

void Picture::add_level(Frame& frame, const Scene& scene) const {
    constexpr glm::vec3 reach_glow{0.16F, 0.13F, 0.06F};
    for (const SceneMesh& mesh : scene.meshes)
        frame.things.push_back({.model = level_id_,
                                .mesh = mesh.mesh,
                                .transform = mesh.transform,
                                .joints = mesh.joints,
                                .glow = mesh.in_reach ? reach_glow : glm::vec3(0),
                                .grid = grid_ && !mesh.moves,
                                .moves = mesh.moves});
}

void Picture::add_token(Frame& frame, const Token& token, const glm::dmat4& placement, bool moves) const {
    const std::vector<glm::dmat4> matrices = world_matrices(token.model, rest_pose(token.model));
    for (std::size_t node = 0; node < matrices.size(); ++node)
        add_node(frame.things, token.model, static_cast<int>(node), matrices, placement,
                 {.model = token.id, .moves = moves});
}

void Picture::add_tokens(Frame& frame, const Scene& scene) const {
    constexpr double spin_rate = 110, bob_rate = 140, stagger = 67; // degrees a second, and from each to the next
    constexpr double bob_metres = 0.08, star_size = 1.3;
    constexpr float halo_metres = 0.85F, halo_strength = 0.55F;
    for (const ScenePickup& pickup : scene.pickups) {
        const double lead = stagger * pickup.index, bob = bob_metres * sine(bob_rate * scene.seconds + lead);
        const RigidPose pose{pickup.position + upward * (pickup.has_look ? 0 : bob),
                             yaw_rotation(spin_rate * scene.seconds + lead)};
        if (!pickup.has_look) add_token(frame, pickup_, glm::scale(pose.matrix(), glm::dvec3(star_size)), true);
        frame.halos.push_back({pose.position, halo_metres, star_light * halo_strength});
    }
    for (const ScenePortal& portal : scene.portals) {
        if (!portal.has_look)
            add_token(frame, portal_, glm::scale(portal.pose.matrix(), glm::dvec3(portal.radius)), false);
        frame.portal_discs.push_back({portal.pose.position, portal.pose.rotation, static_cast<float>(portal.radius),
                                      portal_lights[portal.pair % portal_lights.size()],
                                      disc_opacity(portal, frame.eye.position, to_glm(scene.player.position))});
    }
}

void Picture::add_enemies(Frame& frame, const Scene& scene, const Game& game) const {
    constexpr glm::vec3 angry_glow{0.3F, 0.01F, 0};
    for (std::size_t index = 0; index < scene.enemies.size(); ++index) {
        const SceneEnemy& enemy = scene.enemies[index];
        if (enemy.has_look) continue;
        enemy_.draw(
            frame.things,
            {to_glm(enemy.figure.position), enemy.figure.facing, game.enemies()[index].settings.body.height,
             enemy.figure.gait, scene.seconds + index},
            {.model = enemy_id_, .glow = enemy.mood == Mood::chasing ? angry_glow : glm::vec3(0), .moves = true});
    }
}

Frame Picture::compose(const Workspace& workspace, const Flourishes& flourishes, const Shown& shown, float aspect) {
    upload_changes(workspace);
    const Session& session = *workspace.session();
    const Game& game = session.game;
    const Scene scene = describe_scene(game);
    const View view = game.player().view(aspect);
    const Quat& turn = view.rotation;
    Frame frame{{to_glm(view.eye), {turn.w, turn.x, turn.y, turn.z}, view.field_of_view, view.near_plane},
                scene.seconds};

    add_level(frame, scene);
    add_tokens(frame, scene);
    add_enemies(frame, scene, game);
    const glm::dvec3 feet = to_glm(scene.player.position);
    const BodySettings& body = game.settings().body;
    workspace.puppet().draw(frame.things,
                            {feet, scene.player.facing, body.height, scene.player.gait, scene.seconds,
                             flourishes.stretch(), flourishes.posture(), height_of({.crouching = true}, body)},
                            {.model = character_id_, .opacity = view.model_opacity, .moves = true});
    frame.blob_shadow = landing_shadow(game, feet);
    flourishes.draw(frame);
    add_overlays(frame, session, shown, feet);
    add_patches(frame.lines, workspace.patches(), feet);
    add_markers(frame, workspace.markers());
    return frame;
}

} // namespace amble::tool
