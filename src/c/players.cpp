// The C API's player, and the controls that it holds.
#include "../math/vector.hpp"
#include "character.hpp"

using namespace amble;
using namespace amble::detail;

struct AmbleControls {
    const Settings& settings;
    Controls devices{};
    AmbleInput shown_input{};
};

namespace amble::detail {

struct PlayersCharacter final : AmbleCharacter {
    explicit PlayersCharacter(Player& whose)
        : AmbleCharacter(whose.state.character, whose.state.gait, whose.settings, whose.filter), player(whose) {
        is_players = true;
    }

    void place(const Position& position, float yaw) override { player.place(position, yaw); }
    void teleport(const Position& position, float turn) override { player.teleport(position, turn); }
    void steer(const Command& command) override { player.steer(command); }
    Events move() override { return player.move(); }
    void replay(const Command& command) override { player.replay(command); }
    std::size_t save(std::uint8_t* bytes, std::size_t capacity) const override {
        return encode(player.state, bytes, capacity);
    }
    void restore(const PlayerState& saved) override { player.restore(saved); }
    void restore(const CharacterState& saved) override { player.restore(saved); }

    Player& player;
};

} // namespace amble::detail

namespace {

constexpr bool is_key(int number, Key key) { return number == static_cast<int>(key); }

static_assert(is_key(AMBLE_KEY_BACKSLASH, Key::backslash) && is_key(AMBLE_KEY_F12, Key::f12) &&
              is_key(AMBLE_KEY_UP, Key::up) && is_key(AMBLE_KEY_KEYPAD_PERIOD, Key::keypad_period) &&
              is_key(AMBLE_KEY_RIGHT_SUPER, Key::right_super));
static_assert(is_key(AMBLE_MOUSE_LEFT, Key::mouse_left) && is_key(AMBLE_MOUSE_FORWARD, Key::mouse_forward) &&
              is_key(AMBLE_PAD_SOUTH, Key::pad_south) && is_key(AMBLE_PAD_RIGHT, Key::pad_right) &&
              is_key(AMBLE_PAD_RIGHT_TRIGGER, Key::pad_right_trigger));
static_assert(AMBLE_JUMP == button::jump && AMBLE_SPRINT == button::sprint && AMBLE_CROUCH == button::crouch &&
              AMBLE_FLY == button::fly && AMBLE_USE == button::use && AMBLE_FIRE == button::fire);
static_assert(sizeof AmbleInput::presses == sizeof Input::presses);

Input read_input(AmbleControls& controls, const AmbleInput* given) {
    if (given == nullptr) return controls.devices.take(controls.settings);
    const AmbleInput i = read_stamped(given);
    Input input{i.move_x, i.move_y, i.rise, i.turn_x, i.turn_y, i.look_x, i.look_y, i.zoom, i.held};
    std::memcpy(input.presses, i.presses, sizeof input.presses);
    return input;
}

} // namespace

struct AmblePlayer {
    AmblePlayer(CallersBlock /*rest*/, const World& world) : own(world) {}

    Player own;
    PlayersCharacter character{own};
    AmbleControls controls{own.settings};
    void* allocation = nullptr; // null in the caller's memory

    AmbleCommand shown_command{};
    AmbleView shown_view{};
    AmbleFigure shown_figure{};
};

static_assert(sizeof(AmblePlayer) + alignof(AmblePlayer) <= AMBLE_CHARACTER_BYTES);

void amble_controls_set_key(AmbleControls* controls, int key, bool down) {
    if (key >= 0 && key <= UINT16_MAX) controls->devices.set_key(static_cast<Key>(key), down);
}

void amble_controls_move_mouse(AmbleControls* controls, float right, float down) {
    controls->devices.move_mouse(right, down);
}

void amble_controls_scroll(AmbleControls* controls, float notches) { controls->devices.scroll(notches); }

void amble_controls_set_move_stick(AmbleControls* controls, float right, float up) {
    controls->devices.set_move_stick(right, up);
}

void amble_controls_set_look_stick(AmbleControls* controls, float right, float up) {
    controls->devices.set_look_stick(right, up);
}

void amble_controls_release_pad(AmbleControls* controls) { controls->devices.release_pad(); }
void amble_controls_release_all(AmbleControls* controls) { controls->devices.release_all(); }

const AmbleInput* amble_controls_take(AmbleControls* controls) {
    const Input i = read_input(*controls, nullptr);
    AmbleInput& shown = controls->shown_input;
    shown = {sizeof shown, i.move_x, i.move_y, i.rise, i.turn_x, i.turn_y, i.look_x, i.look_y, i.zoom, i.held};
    std::memcpy(shown.presses, i.presses, sizeof shown.presses);
    return &shown;
}

AmblePlayer* amble_player_create(const AmbleWorld* world, void* memory, size_t bytes, AmbleError* error) {
    return create_in_world<AmblePlayer>({memory, bytes}, error, "a player", world);
}

void amble_player_destroy(AmblePlayer* player) { destroy_handle(player); }

AmbleSettings* amble_player_settings(AmblePlayer* player) { return to_c(player->own.settings); }
AmbleControls* amble_player_controls(AmblePlayer* player) { return &player->controls; }
AmbleCharacter* amble_player_character(AmblePlayer* player) { return &player->character; }

void amble_player_set_camera_filter(AmblePlayer* player, AmbleFilter filter) {
    player->own.camera_filter = from_c(filter);
}

void amble_player_look(AmblePlayer* player, float yaw, float pitch) {
    player->own.state.camera.yaw = wrap_degrees(yaw);
    player->own.state.camera.pitch = wrap_degrees(pitch);
}

void amble_player_set_zoom(AmblePlayer* player, float zoom) {
    const CameraSettings& camera = player->own.settings.camera;
    player->own.state.camera.zoom = clamp(zoom, camera.min_zoom, camera.max_zoom);
}

const AmbleEvents* amble_player_update(AmblePlayer* player, const AmbleInput* input, double seconds) {
    return player->character.show(player->own.update(read_input(player->controls, input), seconds));
}

int amble_player_begin_frame(AmblePlayer* player, const AmbleInput* input, double seconds) {
    return player->own.begin_frame(read_input(player->controls, input), seconds);
}

const AmbleCommand* amble_player_next_command(AmblePlayer* player) {
    player->shown_command = to_c(player->own.next_command());
    return &player->shown_command;
}

const AmbleView* amble_player_view(AmblePlayer* player, float aspect) {
    const View v = player->own.view(aspect);
    AmbleView& shown = player->shown_view;
    shown = {sizeof shown,     to_c(v.eye),     to_c(v.target), to_c(v.forward), to_c(v.right),  to_c(v.up),
             to_c(v.rotation), v.field_of_view, v.near_plane,   v.far_plane,     v.model_opacity};
    std::memcpy(shown.view_matrix, v.view_matrix, sizeof shown.view_matrix);
    std::memcpy(shown.projection_matrix, v.projection_matrix, sizeof shown.projection_matrix);
    const CameraState& camera = player->own.state.camera;
    shown.yaw = camera.yaw;
    shown.pitch = camera.pitch;
    shown.zoom = camera.zoom;
    return &shown;
}

const AmbleFigure* amble_player_figure(AmblePlayer* player) {
    const Figure f = player->own.figure();
    AmbleFigure& shown = player->shown_figure;
    shown = {sizeof shown, to_c(f.position), f.facing, to_c(f.rotation), to_c(f.gait), player->own.tick_fraction()};
    return &shown;
}
