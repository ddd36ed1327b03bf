// The contenders. Those of an engine are defined only in a build that found it.
#pragma once

#include "bench/race.hpp"

#include <functional>

namespace amble::bench {

/// `tick_character` in any world, with a `ShapeCache` each. `move_world` is as in `Walkers`.
std::unique_ptr<Walkers> amble_walkers_in(std::shared_ptr<const World> world, const Scene& scene,
                                          std::function<void(double seconds)> move_world);

std::unique_ptr<Walkers> amble_walkers(const Scene& scene);
/// The same, while a fixed body far from them all is removed and added again before every tick.
std::unique_ptr<Walkers> amble_streaming_walkers(const Scene& scene);
/// The same with other settings than the rules, and a list of moves or none.
std::unique_ptr<Walkers> amble_walkers_with(const Scene& scene, const Settings& settings, const Moves* moves);
/// `amble_walkers` in a `Crowd`, which is filled anew in every tick. Its characters meet each other.
std::unique_ptr<Walkers> amble_crowd_walkers(const Scene& scene);
/// The same crowd by `tick_batch`, with a `BatchCache` each.
std::unique_ptr<Walkers> amble_batch_walkers(const Scene& scene);
/// Whole players: an `update` and a `view` in every tick, while the camera swings round behind each new heading.
std::unique_ptr<Walkers> amble_players(const Scene& scene);

std::unique_ptr<Walkers> amble_on_jolt_walkers(const Scene& scene);
/// `CharacterVirtual::ExtendedUpdate`.
std::unique_ptr<Walkers> jolt_walkers(const Scene& scene);

/// `btKinematicCharacterController`.
std::unique_ptr<Walkers> bullet_walkers(const Scene& scene);

struct Ray {
    Position from;
    Vec3 way;
};
/// Returns the share of a ray that is free, in a scene without its traffic.
using CastRay = std::function<float(const Ray&)>;
CastRay amble_ray_caster(const Scene& scene);
CastRay jolt_ray_caster(const Scene& scene);

struct BuildCost {
    double seconds;
    std::size_t bytes;
};
BuildCost amble_build_cost(const Scene& scene);
/// That of a `MeshShape` with Jolt's default settings.
BuildCost jolt_build_cost(const Scene& scene);

} // namespace amble::bench
