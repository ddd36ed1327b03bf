// The game's own things as a frame, for any renderer: the window's, or the web page's.
#pragma once

#include "game/scene.hpp"
#include "play/flourishes.hpp"

#include <functional>

namespace amble::tool {

class FrameBuilder {
public:
    /// Hands a model to the renderer.
    using Upload = std::function<ModelId(const Model&)>;
    explicit FrameBuilder(Upload upload);

    /// These upload the new model. The last one is the caller's to release.
    void set_level(const Level& level);
    void set_character(const Model& model) { character_id_ = upload_(model); }
    ModelId level_id() const { return level_id_; }
    ModelId character_id() const { return character_id_; }

    /// What one player sees. `flourishes` are each player's, and `aspect` is the picture's width over its height.
    Frame build(const Game& game, const Model& character, std::span<const Flourishes> flourishes, int seat,
                float aspect) const;

private:
    struct Token {
        Model model;
        ModelId id;
    };

    void add_level(Frame& frame, const Scene& scene) const;
    void add_token(Frame& frame, const Token& token, const glm::dmat4& placement, bool moves, float opacity = 1) const;
    void add_tokens(Frame& frame, const Scene& scene, const Game& game, const glm::dvec3& feet) const;
    void add_enemies(Frame& frame, const Scene& scene, const Game& game) const;
    void add_player(Frame& frame, const Model& model, const Flourishes& flourishes, int seat, float opacity) const;

    Upload upload_;
    Token pickup_, portal_;
    std::optional<Rig> enemy_; // from the first level that has one
    ModelId enemy_id_ = ModelId::none, level_id_ = ModelId::none, character_id_ = ModelId::none;
    bool grid_ = false, built_in_level_ = false;
};

} // namespace amble::tool
