#include "check.h"

#include <stdio.h>

AmbleError last_error;
static int failures;

void check(bool passed, const char* condition, const char* file, int line) {
    if (passed) return;
    printf("%s:%d: failed: %s (last error: %s)\n", file, line, condition, last_error.message);
    ++failures;
}

static const float corners[] = {-20, 0, -20, -20, 0, 20, 20, 0, 20, 20, 0, -20};
static const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
static const uint32_t materials[] = {7, 7};

const AmbleMesh floor_mesh = {.size = sizeof(AmbleMesh),
                              .positions = corners,
                              .vertex_count = 4,
                              .indices16 = indices,
                              .index_count = 6,
                              .materials = materials};

AmbleWorld* world_with_floor(void) {
    AmbleWorld* world = amble_world_create(NULL, NULL, 0, &last_error);
    CHECK(amble_world_add(world, &floor_mesh, NULL, &last_error));
    return world;
}

const AmbleCharacterState* run_ticks(AmbleCharacter* character, AmbleCommand command, int ticks) {
    command.size = sizeof command;
    while (ticks-- > 0) amble_character_tick(character, &command);
    return amble_character_state(character);
}

int main(void) {
    CHECK(strcmp(amble_version(), PROJECT_VERSION) == 0);
    test_layout();
    test_worlds();
    test_shapes();
    test_baked();
    test_characters();
    test_batches();
    test_animation();
    test_camera();
    test_directors();
    test_moves();
    test_modifiers();
    test_player();
    test_controls();
    test_first_sizes();
#ifdef PROFILE
    test_profiles();
#endif
    return failures != 0;
}
