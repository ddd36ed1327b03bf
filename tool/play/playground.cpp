#include "play/playground.hpp"

#include "play/hud.hpp"
#include "play/rumble.hpp"
#include "play/shortcuts.hpp"
#include "play/shot_overlay.hpp"
#include "play/stick_lesson.hpp"

#include <SDL.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace amble::tool {
namespace {

bool binds(const Binding& binding, Key key) {
    return std::ranges::count(binding.keys, key) > 0;
}

/// Whether a profile gives the key something to do.
bool profile_binds(const Settings& settings, Key key) {
    Controls controls;
    controls.set_key(key, true);
    const Input input = controls.take(settings);
    return input.held != 0 || input.move_x != 0 || input.move_y != 0 || input.rise != 0 || input.turn_x != 0 ||
           input.turn_y != 0;
}

} // namespace

Playground::Playground(const PlayOptions& options, Workspace& workspace)
    : workspace_(workspace), window_({.size = options.size, .hidden = options.frames > 0}), gui_(window_),
      picture_(renderer_), shown_(options.shown) {
    if (options.quality) renderer_.set_quality(*options.quality);
    if (!options.quality && options.frames == 0) pacing_.emplace();
}

void Playground::update(double seconds) {
    const int levels_before = workspace_.levels_opened();
    workspace_.keep_up(seconds);
    if (workspace_.levels_opened() != levels_before) {
        flourishes_ = {};
        viewfinders_ = {};
        hints_ = {};
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    const Session* session = workspace_.session();
    if (session != nullptr && !menu_.open) play(*session, seconds);
    for (int seat = 0; session != nullptr && menu_.open && seat < session->game.seat_count(); ++seat)
        flourishes_[seat].animate(*session, workspace_.puppet(), 0, seat);
}

float Playground::aspect() const {
    const glm::vec2 size = glm::max(window_.pixel_size(), 1);
    return size.x / size.y;
}

Input Playground::take_input(const Game& game, int seat, double seconds) {
    // A profile's own buttons have the bits of the playground's.
    constexpr int first_own_bit = std::countr_zero(button::game_1);
    Input input = devices_.take(seat, game.settings(), seconds);
    input.held &= button::game_1 - 1;
    std::fill(input.presses + first_own_bit, std::end(input.presses), 0);

    if (seat < game.seat_count() && devices_.pad_in_use(seat))
        assist_aim(input, seconds, game, seat, aspect() / static_cast<float>(game.seat_count()));
    return input;
}

void Playground::play(const Session& session, double seconds) {
    constexpr double slow_motion_scale = 0.25;
    const Game& game = session.game;
    FrameInput input{take_input(game, 0, seconds), {}, slow_motion_ ? slow_motion_scale : 1, aspect()};
    if (devices_.is_split()) input.second = take_input(game, 1, seconds);
    // A frame of no length would drop the press.
    for (; seconds > 0 && own_presses_ != 0; own_presses_ &= own_presses_ - 1)
        input.first.presses[std::countr_zero(own_presses_)] = 1;
    const int seats_before = game.seat_count();
    const Happenings happenings = workspace_.advance(input, seconds);

    if (game.seat_count() != seats_before) {
        flourishes_[1] = {};
        workspace_.notices.tell("players",
                                game.seat_count() > 1 ? "A second player has joined" : "The second player has left");
    }
    for (int seat = 0; seat < game.seat_count(); ++seat) {
        flourishes_[seat].advance(session, happenings, seconds * input.time_scale, seat);
        flourishes_[seat].animate(session, workspace_.puppet(), seconds * input.time_scale, seat);
        viewfinders_[seat].advance(game.seat(seat), seconds);
        if (rumbles_ && !session.plays_itself()) devices_.rumble(seat, rumble_of(session, happenings, seat));
    }
    if (shown_.hud && std::ranges::count(happenings, Happening::Kind::checkpoint, &Happening::kind) > 0)
        workspace_.notices.tell("checkpoint", "Checkpoint");
    hints_.advance(game.hud().hint, happenings, seconds);
}

void Playground::handle(const SDL_Event& event) {
    const Key key = pressed_key(event);
    if (event.type == SDL_QUIT) closed_ = true;
    if (event.type == SDL_DROPFILE) {
        workspace_.open(event.drop.file);
        SDL_free(event.drop.file);
        set_menu(false);
    }
    if (const Key chosen = bindable_key(event); panel_.awaits_key() && chosen != Key::none)
        return panel_.take_key(chosen, workspace_);
    const bool ready = workspace_.session() != nullptr, typing = gui_.wants_keys() && !menu_.open;
    if (ready && key != Key::none && (!typing || key == Key::tab) && take_shortcut(key)) return;
    if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_TAB && event.key.repeat != 0) return;
    gui_.handle(event);

    // A click may come in the same frame as the move that brought it to the panel.
    const bool click_on_panel = shown_.panel && event.type == SDL_MOUSEBUTTONDOWN &&
                                event.button.x / gui_.scale() > gui_.size().x - screen_margin - TuningPanel::width;
    const bool over_panel = (gui_.wants_mouse() || click_on_panel) && !devices_.mouse_captured();
    const bool for_panel = (typing && event.type == SDL_KEYDOWN) || (over_panel && event.type == SDL_MOUSEWHEEL);
    const bool playing = ready && !menu_.open;
    devices_.handle(event, playing && !for_panel);
    // After the devices have seen it, so that this click throws nothing.
    if (event.type == SDL_MOUSEBUTTONDOWN && playing && !over_panel) devices_.capture_mouse(true);
    if (menu_.open && key == Key::pad_east) press_escape();
    if (menu_.open) menu_.press(key, menu_items());
}

bool Playground::take_shortcut(Key key) {
    const Game& game = workspace_.session()->game;
    if (binds(shortcut::menu, key)) {
        press_escape();
        return true;
    }
    if (binds(shortcut::play_again, key) && game.hud().won && !menu_.open) {
        own_presses_ |= restart_button;
        return true;
    }
    if (profile_binds(game.settings(), key)) return false;
    if (binds(shortcut::panel, key))
        toggle_panel();
    else if (binds(shortcut::profile, key))
        workspace_.next_profile();
    else if (binds(shortcut::restart, key))
        own_presses_ |= restart_button;
    else if (binds(shortcut::checkpoint, key) && game.checkpoint() != no_index)
        own_presses_ |= checkpoint_button;
    else if (binds(shortcut::hud, key))
        shown_.hud = !shown_.hud;
    else if (binds(shortcut::shapes, key))
        toggle_shapes();
    else if (binds(shortcut::stick, key))
        shown_.stick = !shown_.stick;
    else if (binds(shortcut::shot_overlay, key))
        shown_.shot = !shown_.shot;
    else if (binds(shortcut::next_shot, key))
        show_next_shot();
    else if (binds(shortcut::slow_motion, key))
        slow_motion_ = !slow_motion_;
    else if (binds(shortcut::full_screen, key))
        window_.set_full_screen(!window_.full_screen());
    else
        return false;
    return true;
}

/// While tuning, it first gives the mouse back to the panel.
void Playground::press_escape() {
    if (menu_.page() != Menu::Page::main)
        menu_.turn_to(Menu::Page::main);
    else if (shown_.panel && devices_.mouse_captured())
        devices_.capture_mouse(false);
    else
        set_menu(!menu_.open);
}

void Playground::set_menu(bool open) {
    if (open == menu_.open) return;
    if (open) was_captured_ = devices_.mouse_captured();
    if (!open) workspace_.notices.clear_all(); // They have been seen.
    menu_ = {};
    menu_.open = open;
    devices_.release_all();
    devices_.capture_mouse(!open && was_captured_);
}

void Playground::toggle_panel() {
    set_menu(false);
    shown_.panel = !shown_.panel;
    if (shown_.panel) was_captured_ = devices_.mouse_captured();
    devices_.capture_mouse(!shown_.panel && (was_captured_ || devices_.mouse_captured()));
}

void Playground::toggle_shapes() {
    shown_.capsule = shown_.contacts = shown_.arc = !(shown_.capsule || shown_.contacts || shown_.arc);
}

void Playground::show_next_shot() {
    if (workspace_.session()->plays_itself()) return;
    own_presses_ |= next_shot_button;
    const Showcase next = next_showcase(workspace_.session()->game.seat(0).cameras.showcase());
    workspace_.notices.tell("shot", next == Showcase::none
                                        ? "Shot: the profile's and the level's"
                                        : std::string("Shot: ") + showcase_names[static_cast<int>(next)]);
}

void Playground::draw(double seconds, bool shown) {
    const Loader* loader = workspace_.loader();
    const bool ready = workspace_.session() != nullptr;
    if (shown && ready) draw_world(seconds);
    gui_.begin_frame(seconds, !devices_.mouse_captured());
    Painter paint = gui_.under();
    if (ready && shown_.panel && !menu_.open) paint.size.x -= TuningPanel::width + screen_margin;
    if (ready) draw_interface(paint);
    if (loader != nullptr) draw_progress(paint, file_title(loader->request.name), loader->progress(), !ready);
    gui_.end_frame(shown);
}

void Playground::draw_world(double seconds) {
    const glm::ivec2 size = glm::max(window_.pixel_size(), 1);
    if (pacing_ && !menu_.open) {
        const double scale = renderer_.render_scale(size), next = pacing_->next_scale(scale, seconds);
        if (next != scale) renderer_.set_render_scale(next);
    }
    const int seats = workspace_.session()->game.seat_count();
    for (int seat = 0; seat < seats; ++seat)
        renderer_.draw(picture_.compose(workspace_, flourishes_, shown_, seat, aspect() / static_cast<float>(seats)),
                       size, {seat, seats});
}

/// `paint` leaves out the panel, which the pictures go on under.
void Playground::draw_panes(const Painter& paint) {
    constexpr float divider = 4, least_hud_width = 240;
    const Game& game = workspace_.session()->game;
    const float width = gui_.size().x / static_cast<float>(game.seat_count());
    for (int seat = 0; seat < game.seat_count(); ++seat) {
        const float left = width * static_cast<float>(seat), uncovered = std::min(width, paint.size.x - left);
        const Painter pane = paint.strip(left, width);
        if (seat > 0) pane.box({-divider / 2, 0}, {divider, pane.size.y}, ink::night, 0);
        if (shown_.shot) draw_shot_overlay(pane, game, seat);
        viewfinders_[seat].draw(pane, game, seat, shown_.hud);
        if (shown_.hud && uncovered >= least_hud_width) draw_hud(pane.strip(0, uncovered), workspace_, devices_, seat);
    }
}

void Playground::draw_interface(const Painter& paint) {
    const Session& session = *workspace_.session();
    if (menu_.open) {
        const auto chosen = menu_.draw(gui_, file_title(session.level.model.source), menu_items());
        constexpr float least_notice_room = 300;
        const float beside = (gui_.size().x - Menu::width) / 2;
        workspace_.notices.draw(beside >= least_notice_room ? gui_.over().strip(0, beside) : gui_.over());
        if (chosen) chosen();
        return;
    }
    draw_panes(paint);
    if (shown_.panel) panel_.draw(gui_, workspace_, shown_);
    if (shown_.hud && session.game.hud().won) draw_win(paint, session.game.hud(), devices_.pad_in_use());
    if (shown_.hud && (session.game.seat(0).command.held & aim_button) == 0)
        hints_.draw(paint, session.game, devices_.pad_in_use());
    if (shown_.stick) draw_stick_lesson(paint, stick_sum(session.game.seat(0).command, session.game.settings()));
    workspace_.notices.draw(paint);
}

} // namespace amble::tool
