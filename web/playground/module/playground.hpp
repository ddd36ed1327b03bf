// The level, the character and the profile in play on the page. What cannot be used throws, and changes nothing.
#pragma once

#include "play/frame_builder.hpp"
#include "play/profiles.hpp"
#include "to_js.hpp"

#include <amble/controls.hpp>

namespace amble::tool {

class WebPlayground {
public:
    /// `upload(id, model)` is called for each model that frames will name. Open a level before anything else.
    explicit WebPlayground(val upload);

    /// A built-in level, or a file: a level, a character, its clips or a profile. Returns the warnings.
    std::vector<std::string> open(const std::string& name);
    /// Starts the level again, at this multiple of its file's size.
    std::vector<std::string> rescale(double scale) { return take_level(game().level().model, scale); }
    std::vector<std::string> use_built_in_character();
    void choose_profile(const std::string& name);
    /// "KEY=VALUE".
    void assign(const std::string& assignment);
    void untune();

    /// Runs a frame. One of 0 seconds is a pause.
    void advance(double seconds, float aspect);
    /// For the next frame: one of game/buttons.hpp.
    void press(Buttons button) { own_presses_ |= button; }
    Frame frame(float aspect) const { return builder_.build(game(), rig_->model(), {&flourishes_, 1}, 0, aspect); }

    const Game& game() const { return session_->game; }
    const Profiles& profiles() const { return profiles_; }
    const Model& character() const { return character_; }
    const FrameBuilder& builder() const { return builder_; }

    Controls controls;

private:
    std::vector<std::string> take_level(Model model, double scale = 1);
    std::vector<std::string> take_character(Model model);
    void apply(const Settings& settings);
    void use_profile(Profile profile);

    unsigned models_uploaded_ = 0;
    FrameBuilder builder_;
    Profiles profiles_;
    std::unique_ptr<Session> session_;
    Model character_; // as it was read, to take more clips
    std::unique_ptr<Rig> rig_;
    Flourishes flourishes_;
    Buttons own_presses_ = 0;
};

} // namespace amble::tool
