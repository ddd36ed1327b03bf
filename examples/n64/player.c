#include "player.h"

#include "assets.h"

#include <math.h>

#define STICK_RANGE 80 // of a pad that is not worn
#define WADING_DEPTH 1 // metres

static const char* const profiles[] = {"adventure", "n64_follow", "n64_fixed"};
enum { ADVENTURE, PROFILE_COUNT = sizeof profiles / sizeof profiles[0] };

/// `amble bake` puts invisible walls on layer 2.
static const AmbleFilter visible_solids = {.ignored_layers = 2};

static char world_memory[8 * 1024], player_memory[AMBLE_CHARACTER_BYTES], moves_memory[AMBLE_MOVES_BYTES];
static AmbleError error;

static void check(bool succeeded) {
    assertf(succeeded, "%s", error.message);
}

static void set(AmbleSettings* settings, const char* key, double value) {
    check(amble_settings_set_number(settings, key, value, &error));
}

static void use_profile(Player* player, int profile) {
    AmbleSettings* settings = amble_player_settings(player->own);
    player->profile = profile;
    check(amble_settings_use_profile(settings, profiles[profile], &error));
    set(settings, "tick_rate", 30);
    set(settings, "controls.stick_range", STICK_RANGE);
    set(settings, "camera.radius", 0.35);  // a further near plane, for the console's coarse depths
    set(settings, "camera.max_pitch", -4); // which keeps the eye out of the sea
    if (profile == ADVENTURE) {
        set(settings, "camera.distance", 5.5);
        set(settings, "camera.height", 3);
        set(settings, "camera.orbit_speed", 120);
        set(settings, "camera.orbit_rate", 12); // buttons start and stop at once, so the view eases
    } else {                                    // these two come with the bounds of a small yard
        set(settings, "bounds.min_x", -INFINITY);
        set(settings, "bounds.max_x", INFINITY);
        set(settings, "bounds.min_z", -INFINITY);
        set(settings, "bounds.max_z", INFINITY);
    }
}

static AmbleWorld* load_world(void) {
    int size = 0;
    const void* file = asset_load(required("rom:/level.world"), &size); // the world reads it for as long as it lasts
    AmbleWorld* world = amble_world_create(NULL, world_memory, sizeof world_memory, &error);
    check(world != NULL && amble_world_load_baked(world, file, size, &error));
    return world;
}

/// Only the moves that are added are linked. The profile says which are on.
static AmbleMoves* ledges_and_water(void) {
    AmbleMoves* moves = amble_moves_create(moves_memory, sizeof moves_memory, &error);
    check(moves != NULL && amble_moves_add_mantle(moves, &error) && amble_moves_add_swim(moves, &error) &&
          amble_moves_add_hang(moves, &error));
    return moves;
}

Player player_start(void) {
    const double highest = 100;
    Player player = {.world = load_world()};
    player.own = amble_player_create(player.world, player_memory, sizeof player_memory, &error);
    check(player.own != NULL);
    amble_player_set_camera_filter(player.own, visible_solids);
    amble_character_set_moves(amble_player_character(player.own), ledges_and_water());
    use_profile(&player, ADVENTURE);

    AmbleCast ground = {.size = sizeof ground};
    const bool found = amble_cast_ray(player.world, (AmblePosition){0, highest, 0}, (AmblePosition){0, -highest, 0},
                                      &visible_solids, &ground, NULL);
    assertf(found, "The level has no ground over or under its origin.");
    player.start = ground.point;
    player_restart(&player);
    return player;
}

void player_restart(Player* player) {
    AmbleCharacter* character = amble_player_character(player->own);
    amble_character_place(character, player->start, 0);
    player->state = amble_character_state(character);
}

void player_update(Player* player, joypad_inputs_t pad, float seconds) {
    if (player->profile != ADVENTURE && player->state->position.y < -WADING_DEPTH) player_restart(player);

    AmbleControls* controls = amble_player_controls(player->own);
    amble_controls_set_move_stick(controls, pad.stick_x, pad.stick_y);
    amble_controls_set_look_stick(controls, STICK_RANGE * (pad.btn.c_right - pad.btn.c_left),
                                  STICK_RANGE * (pad.btn.c_up - pad.btn.c_down));
    amble_controls_set_key(controls, AMBLE_PAD_SOUTH, pad.btn.a);        // jump
    amble_controls_set_key(controls, AMBLE_PAD_LEFT_TRIGGER, pad.btn.b); // sprint
    // Crouching lets go of a ledge. This game has no other use for it.
    amble_controls_set_key(controls, AMBLE_PAD_EAST, pad.btn.z && player->state->move->id == amble_move_id("hang"));
    amble_player_update(player->own, NULL, seconds);

    player->state = amble_character_state(amble_player_character(player->own));
    player->figure = amble_player_figure(player->own);
    player->view = amble_player_view(player->own, 4.0f / 3);
}

void player_next_profile(Player* player) {
    use_profile(player, (player->profile + 1) % PROFILE_COUNT);
}

const char* player_profile_name(const Player* player) {
    return profiles[player->profile];
}

bool player_find_floor(const Player* player, AmblePosition* point, AmbleVec3* normal) {
    const double reach = 8; // metres
    const AmblePosition feet = player->figure->position;
    AmbleCast floor = {.size = sizeof floor, .point = feet, .normal = player->state->ground_normal};
    const bool found = player->state->grounded ||
                       amble_cast_ray(player->world, (AmblePosition){feet.x, feet.y + 0.5, feet.z},
                                      (AmblePosition){feet.x, feet.y - reach, feet.z}, &visible_solids, &floor, NULL);
    *point = floor.point;
    *normal = floor.normal;
    return found;
}

float player_speed(const AmbleCharacterState* state) {
    const AmbleVec3 velocity = state->achieved_velocity;
    return sqrtf(velocity.x * velocity.x + velocity.z * velocity.z);
}
