// Turns the game into a frame for the renderer.
#pragma once

#include "game/scene.hpp"
#include "play/workspace.hpp"

namespace amble::tool {

/// Flourishes that the game knows nothing of: sparks, and the character's squash and posture.
class Flourishes {
public:
    void advance(const Session& session, const Happenings& happenings, double seconds);
    void draw(Frame& frame) const;
    /// For `Stance::stretch`.
    double stretch() const { return stretch_; }
    const Posture& posture() const { return posture_; }

private:
    struct Burst {
        glm::dvec3 position;
        glm::vec3 color;
        double reach; // metres
        double age = 0;
    };

    std::vector<Burst> bursts_;
    double stretch_ = 1, landing_ = 0;
    Posture posture_;
};

class Picture {
public:
    /// `renderer` must outlive this.
    explicit Picture(Renderer& renderer);

    /// `workspace` must have a session. `aspect` is the picture's width over its height.
    Frame compose(const Workspace& workspace, const Flourishes& flourishes, const Shown& shown, float aspect);

private:
    struct Token {
        Model model;
        ModelId id;
    };

    void upload_changes(const Workspace& workspace);
    void add_level(Frame& frame, const Scene& scene) const;
    void add_token(Frame& frame, const Token& token, const glm::dmat4& placement, bool moves) const;
    void add_tokens(Frame& frame, const Scene& scene) const;
    void add_enemies(Frame& frame, const Scene& scene, const Game& game) const;

    Renderer& renderer_;
    Token pickup_, portal_;
    Puppet enemy_;
    ModelId enemy_id_, level_id_ = ModelId::none, character_id_ = ModelId::none;
    int levels_seen_ = 0, characters_seen_ = 0;
    bool grid_ = false;
};

} // namespace amble::tool
