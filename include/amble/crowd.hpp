// Characters that block each other, stand on each other and are pushed along together.
#pragma once

#include <amble/character.hpp>
#include <amble/world.hpp>

#include <cstddef>

namespace amble {

/// How the members of a crowd treat each other. With neither, each is a wall to the rest.
struct CrowdOptions {
    bool shove = false; ///< Those who meet share their momentum, by `body.mass`, so one can press through a throng.
    bool flow = false;  ///< Walkers step round each other, and make room for one ahead who is held up.
};

/// Another world with characters added to it. Before each round of ticks, `clear` it and `add` everyone; then tick each
/// in this world with `Filter::self` set to their id. All meet each other as they stood before the round, so the order
/// of the ticks, or running them on many threads, changes nothing.
class Crowd final : public World {
public:
    /// `world` must outlive the crowd. Takes its memory from `malloc`, only when it grows.
    explicit Crowd(const World& world);
    explicit Crowd(const World&& world) = delete;
    /// Takes its memory from the caller's block, which must outlive it, and never allocates.
    Crowd(const World& world, void* memory, std::size_t bytes);
    ~Crowd() override;
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;

    CrowdOptions options; ///< May be changed between rounds.

    /// Takes everyone out.
    void clear();

    /// Adds a character as it stands now. `id` must be no other body's, here or in the other world. `layers` are bits
    /// for `Filter::mask`. It fails for an id that is 0 or already here, a position that is not finite, or lack of
    /// memory.
    Outcome add(BodyId id, const CharacterState& character, const Settings& settings, std::uint32_t layers = 1);

    /// Bytes in use. A caller's block needs more, for the gaps that growing leaves.
    std::size_t memory_used() const;

    void fixed_shapes(const ShapeQuery& query, ShapeSink& sink) const override;
    void moving_shapes(const ShapeQuery& query, ShapeSink& sink) const override;
    std::uint64_t revision() const override;
    std::uint64_t revision_in(const ShapeQuery& query) const override;
    bool find_body(BodyId body, BodyState& state) const override;
    bool find_surface(const Surface& surface, SurfaceProperties& properties) const override;
    bool touches_volume(BodyId volume, const Capsule& capsule) const override;

private:
    struct Members;
    const World& world_;
    Members* members_ = nullptr; // null if there was no memory even for this
};

} // namespace amble
