#include "bench/walkers.hpp"

#include <amble/batch.hpp>
#include <amble/crowd.hpp>
#include <amble/player.hpp>
#include <amble/queries.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <new>
#include <numbers>
#include <numeric>
#include <stdexcept>

namespace amble::bench {
namespace {

template <class Value>
Value checked(const Result<Value>& result) {
    if (!result.ok()) throw std::runtime_error(result.message);
    return result.value;
}

MeshId add_vehicle_shape(MeshWorld& world, VehicleShape shape) {
    if (shape == VehicleShape::box) return checked(world.add_mesh(ShapeData::box(vehicle_box)));
    const std::vector<glm::vec3> corners = vehicle_corners(shape);
    return checked(world.add_mesh(shape == VehicleShape::hull ? ShapeData::hull(&corners[0].x, corners.size())
                                                              : ShapeData::mesh({&corners[0].x, corners.size()})));
}

/// A scene with its traffic.
struct AmbleLevel {
    explicit AmbleLevel(const Scene& scene) : world(mesh_world_of(scene)), traffic(scene.traffic) {
        std::map<VehicleShape, MeshId> shapes;
        for (const Vehicle& vehicle : traffic) {
            if (!shapes.contains(vehicle.shape)) shapes[vehicle.shape] = add_vehicle_shape(world, vehicle.shape);
            bodies.push_back(
                checked(world.add_body(shapes[vehicle.shape], {.pose = vehicle.pose_at(0), .moving = true})));
        }
    }

    void move_traffic(double seconds) {
        for (std::size_t i = 0; i < bodies.size(); ++i) world.move_body(bodies[i], traffic[i].pose_at(seconds));
    }

    MeshWorld world;
    std::vector<Vehicle> traffic;
    std::vector<BodyId> bodies;
};

class AmbleWalkers : public Walkers {
public:
    AmbleWalkers(std::shared_ptr<const World> world, const Scene& scene, std::function<void(double)> move_world)
        : world_(std::move(world)), move_world_(std::move(move_world)), caches_(scene.starts.size()) {
        for (const Position& start : scene.starts) states_.push_back({start});
    }
    AmbleWalkers(const std::shared_ptr<AmbleLevel>& level, const Scene& scene)
        : AmbleWalkers({level, &level->world}, scene, [level](double seconds) { level->move_traffic(seconds); }) {}
    explicit AmbleWalkers(const Scene& scene) : AmbleWalkers(std::make_shared<AmbleLevel>(scene), scene) {}

    void move_world(double seconds) override { move_world_(seconds); }
    void move(std::size_t who, const Intent& intent) override { move_in(*world_, who, intent); }
    Position feet(std::size_t who) const override { return states_[who].position; }
    void place(std::size_t who, const Position& feet) override { states_[who] = {feet}; }

protected:
    static BodyId id_of(std::size_t who) { return BodyId{1} << 62 | who; } // clear of any world's own

    void move_in(const World& world, std::size_t who, const Intent& intent) {
        tick_character(states_[who], command_for(intent),
                       {world, settings_, tick_seconds, &caches_[who], {.self = id_of(who)}, moves_});
    }

    std::shared_ptr<const World> world_;
    std::function<void(double)> move_world_;
    std::vector<CharacterState> states_;
    std::vector<ShapeCache> caches_;
    Settings settings_ = amble_rules;
    const Moves* moves_ = nullptr;
};

class ProfiledWalkers final : public AmbleWalkers {
public:
    ProfiledWalkers(const Scene& scene, const Settings& settings, const Moves* moves) : AmbleWalkers(scene) {
        settings_ = settings;
        moves_ = moves;
    }
};

class CrowdWalkers final : public AmbleWalkers {
public:
    using AmbleWalkers::AmbleWalkers;

    void tick(std::span<const Intent> intents) override {
        crowd_.clear();
        for (std::size_t who = 0; who < states_.size(); ++who) {
            if (!crowd_.add(id_of(who), states_[who], amble_rules).ok()) throw std::bad_alloc();
        }
        for (std::size_t who = 0; who < intents.size(); ++who) move_in(crowd_, who, intents[who]);
    }

private:
    Crowd crowd_{*world_};
};

class BatchWalkers final : public Walkers {
public:
    explicit BatchWalkers(const Scene& scene)
        : world_(mesh_world_of(scene)), commands_(scene.starts.size()), caches_(scene.starts.size()),
          ids_(scene.starts.size()) {
        for (const Position& start : scene.starts) states_.push_back({start});
        std::iota(ids_.begin(), ids_.end(), 1);
    }

    void tick(std::span<const Intent> intents) override {
        std::ranges::transform(intents, commands_.begin(), command_for);
        crowd_.clear();
        for (std::size_t who = 0; who < states_.size(); ++who) {
            if (!crowd_.add(ids_[who], states_[who], amble_rules).ok()) throw std::bad_alloc();
        }
        tick_batch(batch(), 0, intents.size(), {crowd_, amble_rules, tick_seconds});
    }
    void move(std::size_t who, const Intent& intent) override {
        commands_[who] = command_for(intent);
        tick_batch(batch(), who, who + 1, {crowd_, amble_rules, tick_seconds});
    }
    Position feet(std::size_t who) const override { return states_[who].position; }
    void place(std::size_t who, const Position& feet) override { states_[who] = {feet}; }
    std::size_t bytes() const override {
        return crowd_.memory_used() + std::span(states_).size_bytes() + std::span(commands_).size_bytes() +
               std::span(caches_).size_bytes() + std::span(ids_).size_bytes();
    }

private:
    Batch batch() { return {states_.data(), commands_.data(), caches_.data(), ids_.data()}; }

    MeshWorld world_;
    Crowd crowd_{world_};
    std::vector<CharacterState> states_;
    std::vector<Command> commands_;
    std::vector<BatchCache> caches_;
    std::vector<BodyId> ids_;
};

class Players final : public Walkers {
public:
    explicit Players(const Scene& scene) : level_(scene), views_(scene.starts.size()) {
        players_.reserve(scene.starts.size());
        for (const Position& start : scene.starts) {
            Player& player = players_.emplace_back(level_.world, amble_rules);
            player.place(start);
            player.update({}, tick_seconds / 2); // so that every view is between two ticks
        }
    }

    void move_world(double seconds) override { level_.move_traffic(seconds); }
    void move(std::size_t who, const Intent& intent) override {
        Player& player = players_[who];
        const float off = std::remainder(intent.heading - player.state.camera.yaw, 360.0F);
        const float fastest = rules.camera.orbit_speed * tick_seconds, turn = std::clamp(off, -fastest, fastest);
        const float stick = (off - turn) * std::numbers::pi_v<float> / 180;
        Input input{.move_x = -std::sin(stick), .move_y = std::cos(stick), .look_x = -turn, .held = button::jump};
        input.presses[std::countr_zero(button::jump)] = intent.jump ? 1 : 0;
        player.update(input, tick_seconds);
        views_[who] = player.view(16.0F / 9);
    }
    Position feet(std::size_t who) const override { return players_[who].state.character.position; }
    void place(std::size_t who, const Position& feet) override { players_[who].place(feet); }

private:
    AmbleLevel level_;
    std::vector<Player> players_;
    std::vector<View> views_;
};

} // namespace

std::unique_ptr<Walkers> amble_batch_walkers(const Scene& scene) {
    return std::make_unique<BatchWalkers>(scene);
}

std::unique_ptr<Walkers> amble_walkers_in(std::shared_ptr<const World> world, const Scene& scene,
                                          std::function<void(double seconds)> move_world) {
    return std::make_unique<AmbleWalkers>(std::move(world), scene, std::move(move_world));
}

std::unique_ptr<Walkers> amble_walkers(const Scene& scene) {
    return std::make_unique<AmbleWalkers>(scene);
}

std::unique_ptr<Walkers> amble_streaming_walkers(const Scene& scene) {
    const auto world = std::make_shared<MeshWorld>(mesh_world_of(scene));
    return amble_walkers_in(world, scene, [world, body = no_body](double /*seconds*/) mutable {
        if (body != no_body) world->remove_body(body);
        body = checked(world->add(ShapeData::box({1, 1, 1}), {.pose = {{-1000, 0, -1000}, {}}}));
    });
}

std::unique_ptr<Walkers> amble_walkers_with(const Scene& scene, const Settings& settings, const Moves* moves) {
    return std::make_unique<ProfiledWalkers>(scene, settings, moves);
}

std::unique_ptr<Walkers> amble_crowd_walkers(const Scene& scene) {
    return std::make_unique<CrowdWalkers>(scene);
}

std::unique_ptr<Walkers> amble_players(const Scene& scene) {
    return std::make_unique<Players>(scene);
}

CastRay amble_ray_caster(const Scene& scene) {
    return [world = std::make_shared<MeshWorld>(mesh_world_of(scene))](const Ray& ray) {
        const Position to{ray.from.x + ray.way.x, ray.from.y + ray.way.y, ray.from.z + ray.way.z};
        return cast_ray(*world, ray.from, to).value.fraction;
    };
}

BuildCost amble_build_cost(const Scene& scene) {
    const double start = thread_seconds();
    const MeshWorld world = mesh_world_of(scene);
    return {thread_seconds() - start, world.memory_used()};
}

} // namespace amble::bench
