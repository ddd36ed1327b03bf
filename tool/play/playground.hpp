// The window: events in, a frame of the game, a picture out.
#pragma once

#include "play/devices.hpp"
#include "play/hints.hpp"
#include "play/menu.hpp"
#include "play/pacing.hpp"
#include "play/picture.hpp"
#include "play/tuning_panel.hpp"
#include "play/viewfinder.hpp"

namespace amble::tool {

class Playground {
public:
    /// Both must outlive this. Throws DisplayError.
    Playground(const PlayOptions& options, Workspace& workspace);

    /// Takes the events and runs the game. Throws InputError if the first level cannot be used.
    void update(double seconds);
    /// Call once after each `update`. Unless `shown`, the panels are laid out and nothing is drawn.
    void draw(double seconds, bool shown = true);

    bool closed() const { return closed_; }
    bool paused() const { return menu_.open; }
    const Devices& devices() const { return devices_; }
    const Renderer& renderer() const { return renderer_; }
    Window& window() { return window_; }

private:
    void play(const Session& session, double seconds);
    Input take_input(const Game& game, int seat, double seconds);
    float aspect() const;
    void handle(const SDL_Event& event);
    bool take_shortcut(Key key);
    void press_escape();
    void set_menu(bool open);
    void toggle_panel();
    void toggle_shapes();
    void show_next_shot();
    std::vector<MenuItem> menu_items();
    std::vector<MenuItem> main_items();
    std::vector<MenuItem> level_items();
    std::vector<MenuItem> profile_items();
    std::vector<MenuItem> camera_items();
    std::vector<MenuItem> pad_items();
    std::vector<MenuItem> scale_items();
    void draw_world(double seconds);
    void draw_interface(const Painter& paint);
    void draw_panes(const Painter& paint);

    Workspace& workspace_;
    Window window_;
    Renderer renderer_;
    Gui gui_;
    Devices devices_;
    Picture picture_;
    std::array<Flourishes, max_players> flourishes_;
    std::array<Viewfinder, max_players> viewfinders_;
    Hints hints_;
    TuningPanel panel_;
    Menu menu_;
    std::optional<Pacing> pacing_;
    Shown shown_;
    bool closed_ = false, slow_motion_ = false, rumbles_ = true;
    Buttons own_presses_ = 0;   // of the playground's own buttons, for the next frame
    bool was_captured_ = false; // before the menu opened
};

} // namespace amble::tool
