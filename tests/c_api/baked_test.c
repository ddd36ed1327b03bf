#include "check.h"

void test_baked(void) {
    static uint32_t file[512];
    AmbleWorld *built = world_with_floor(), *loaded = amble_world_create(NULL, NULL, 0, &last_error);
    const size_t size = amble_world_bake(built, NULL, 0, AMBLE_NATIVE_ENDIAN, &last_error);
    CHECK(size > 0 && size <= sizeof file);
    CHECK_REFUSED(amble_world_bake(built, file, size - 1, AMBLE_NATIVE_ENDIAN, &last_error), "it needs");
    CHECK_REFUSED(amble_world_bake(built, file, size, 3, &last_error), "no byte order 3");
    CHECK_REFUSED(amble_world_bake(NULL, file, size, AMBLE_NATIVE_ENDIAN, &last_error), "amble_world_create");
    CHECK(amble_world_bake(built, file, sizeof file, AMBLE_BIG_ENDIAN, &last_error) == size);
    CHECK(memcmp(file, "AmbleWld\1\2\3\4", 12) == 0);
    CHECK(amble_world_bake(built, file, sizeof file, AMBLE_LITTLE_ENDIAN, &last_error) == size);
    CHECK(memcmp(file, "AmbleWld\4\3\2\1", 12) == 0);
    CHECK(amble_world_bake(built, file, sizeof file, AMBLE_NATIVE_ENDIAN, &last_error) == size);
    amble_world_destroy(built);

    CHECK_REFUSED(amble_world_load_baked(loaded, file, sizeof file, &last_error), "should have");
    CHECK(amble_world_load_baked(loaded, file, size, &last_error));
    AmbleCharacter* character = amble_character_create(loaded, NULL, 0, &last_error);
    const AmbleCharacterState* state = run_ticks(character, (AmbleCommand){.move_y = 1}, 60);
    CHECK(state->grounded && state->ground.material == 7);
    amble_character_destroy(character);
    amble_world_destroy(loaded);
}
