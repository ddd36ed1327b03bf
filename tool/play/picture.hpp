// The window's frame: the game, and the overlays that are on show.
#pragma once

#include "play/frame_builder.hpp"
#include "play/workspace.hpp"

namespace amble::tool {

class Picture {
public:
    /// `renderer` must outlive this.
    explicit Picture(Renderer& renderer);

    /// What one player sees. `workspace` must have a session, `flourishes` are each player's, and `aspect` is the
    /// picture's width over its height.
    Frame compose(const Workspace& workspace, std::span<const Flourishes> flourishes, const Shown& shown, int seat,
                  float aspect);

private:
    void upload_changes(const Workspace& workspace);

    Renderer& renderer_;
    FrameBuilder builder_;
    int levels_seen_ = 0, characters_seen_ = 0;
};

} // namespace amble::tool
