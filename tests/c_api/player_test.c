#include "check.h"

enum { scancode_w = 26 };
static const double frame = 1.0 / 60;

static void keys_mouse_and_pad_drive_the_player(AmblePlayer* player) {
    AmbleControls* controls = amble_player_controls(player);
    amble_controls_set_key(controls, scancode_w, true);
    amble_controls_set_key(controls, 0x10000 + AMBLE_PAD_SOUTH, true); // no key, whatever its low bits
    amble_controls_move_mouse(controls, 90 / 0.12f, 0);
    for (int i = 0; i < 60; ++i) CHECK(!amble_player_update(player, NULL, frame)->jumped);
    const AmbleFigure* figure = amble_player_figure(player);
    const AmbleView* view = amble_player_view(player, 2);
    CHECK(figure->position.x > 4 && view->forward.x > 0.9f && view->right.z > 0.99f && view->up.y > 0.9f);
    CHECK(view->eye.x < figure->position.x && view->target.x > view->eye.x && view->field_of_view == 60);
    CHECK(view->projection_matrix[5] == 2 * view->projection_matrix[0] && view->view_matrix[8] == view->right.z);
    CHECK_NEAR(figure->facing, -90, 1);

    amble_controls_release_all(controls);
    amble_controls_set_move_stick(controls, -1, 0);
    amble_controls_set_look_stick(controls, 0, 1);
    amble_controls_scroll(controls, 2);
    amble_controls_set_key(controls, AMBLE_PAD_SOUTH, true);
    amble_controls_set_key(controls, AMBLE_PAD_SOUTH, false);
    const AmbleInput* input = amble_controls_take(controls);
    CHECK(input->move_x == -1 && input->move_y == 0 && input->turn_y == 1 && input->zoom == 2 && input->held == 0);
    CHECK(amble_player_update(player, input, 2 * frame)->jumped);
    amble_controls_release_pad(controls);
    CHECK(amble_controls_take(controls)->move_x == 0);
}

static void the_game_runs_the_ticks_itself(AmblePlayer* player) {
    amble_player_look(player, 90, 0);
    CHECK(amble_player_begin_frame(player, &(AmbleInput){.move_y = 1, .held = AMBLE_USE}, 2.5 * frame) == 2);
    const AmbleCommand* command = amble_player_next_command(player);
    CHECK(command->heading == 90 && command->pressed == AMBLE_USE);
    amble_character_tick(amble_player_character(player), command);
    CHECK(amble_player_next_command(player)->pressed == 0);
    CHECK(amble_character_state(amble_player_character(player))->velocity.x < 0);
    CHECK_NEAR(amble_player_figure(player)->tick_fraction, 0.5, 0.01);
}

static AmbleWorld* stage;

static void the_camera_passes_through_layers_that_it_ignores(AmblePlayer* player) {
    const AmbleBodyOptions wall = {sizeof wall, {0, 0, 2}, {0.70710678f, 0, 0, 0.70710678f}, .layers = 2};
    const AmbleBodyId body = amble_world_add(stage, &floor_mesh, &wall, &last_error);
    amble_character_place(amble_player_character(player), (AmblePosition){0}, 0);
    CHECK(amble_player_view(player, 1)->eye.z < 2);
    amble_player_set_camera_filter(player, (AmbleFilter){.ignored_layers = 2});
    amble_character_place(amble_player_character(player), (AmblePosition){0}, 0);
    CHECK(amble_player_view(player, 1)->eye.z > 4);
    amble_world_remove_body(stage, body, &last_error);
}

static void a_save_brings_back_the_view_and_a_servers_state_keeps_it(AmblePlayer* player) {
    AmbleCharacter *hero = amble_player_character(player),
                   *on_server = amble_character_create(stage, NULL, 0, &last_error);
    unsigned char bytes[AMBLE_ENCODED_BYTES];
    amble_character_place(hero, (AmblePosition){3, 0, 4}, 90);
    size_t size = amble_character_save(hero, bytes, sizeof bytes, &last_error);
    amble_character_teleport(hero, (AmblePosition){-9, 0, 0}, 90);
    CHECK(amble_player_view(player, 1)->forward.z > 0.9f);
    CHECK(amble_character_restore(hero, bytes, size, &last_error) && amble_player_view(player, 1)->forward.x < -0.9f);
    CHECK(amble_character_restore(on_server, bytes, size, &last_error) &&
          amble_character_state(on_server)->position.x == 3);

    amble_character_place(on_server, (AmblePosition){10, 0, 10}, 0);
    size = amble_character_save(on_server, bytes, sizeof bytes, &last_error);
    CHECK(amble_character_restore(hero, bytes, size, &last_error) && amble_player_figure(player)->position.z == 10);
    CHECK_NEAR(amble_player_view(player, 1)->eye.z, 10, 0.01);
    amble_character_destroy(on_server);
}

static void a_replay_moves_the_character_and_leaves_the_view_as_it_was_set(AmblePlayer* player) {
    AmbleCharacter* hero = amble_player_character(player);
    amble_character_destroy(hero); // does nothing
    amble_player_look(player, 40, -15);
    amble_player_set_zoom(player, 2);
    for (int tick = 0; tick < 30; ++tick) amble_character_replay(hero, &(AmbleCommand){.move_y = 1});
    CHECK(amble_character_state(hero)->position.z < -2);
    const AmbleView* view = amble_player_view(player, 1);
    CHECK(view->yaw == 40 && view->pitch == -15 && view->zoom == 2);
}

static void stick_right_goes_right_on_the_screen(AmbleSpace space, AmbleVec3 right) {
    AmbleWorld* world = amble_world_create(&space, NULL, 0, &last_error);
    AmblePlayer* player = amble_player_create(world, NULL, 0, &last_error);
    CHECK(amble_settings_set_number(amble_player_settings(player), "move.gravity", 0, &last_error));
    amble_player_update(player, &(AmbleInput){.move_x = 1}, 10 * frame);
    const AmblePosition at = amble_player_figure(player)->position;
    const AmbleVec3 seen = amble_player_view(player, 1)->right;
    CHECK(seen.x == right.x && seen.y == right.y && seen.z == right.z);
    CHECK(at.x * right.x + at.y * right.y + at.z * right.z > 0.1 * space.units_per_metre);
    amble_player_destroy(player);
    amble_world_destroy(world);
}

static void with_a_player(void (*test)(AmblePlayer*)) {
    AmblePlayer* player = amble_player_create(stage, NULL, 0, &last_error);
    test(player);
    amble_player_destroy(player);
}

void test_player(void) {
    stage = world_with_floor();
    with_a_player(keys_mouse_and_pad_drive_the_player);
    with_a_player(the_game_runs_the_ticks_itself);
    with_a_player(the_camera_passes_through_layers_that_it_ignores);
    with_a_player(a_save_brings_back_the_view_and_a_servers_state_keeps_it);
    with_a_player(a_replay_moves_the_character_and_leaves_the_view_as_it_was_set);
    amble_world_destroy(stage);
    stick_right_goes_right_on_the_screen((AmbleSpace)AMBLE_Y_UP_SPACE, (AmbleVec3){1, 0, 0});
    stick_right_goes_right_on_the_screen((AmbleSpace)AMBLE_Z_UP_SPACE, (AmbleVec3){1, 0, 0});
    stick_right_goes_right_on_the_screen((AmbleSpace)AMBLE_UNITY_SPACE, (AmbleVec3){1, 0, 0});
    stick_right_goes_right_on_the_screen((AmbleSpace)AMBLE_UNREAL_SPACE, (AmbleVec3){0, 1, 0});
}
