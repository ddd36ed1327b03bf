#include "check.h"

#include <stdlib.h>

enum { batch_size = 12 };

static bool have_the_same_bits(AmbleCharacter* one, AmbleCharacter* other) {
    unsigned char its[AMBLE_ENCODED_BYTES], others[AMBLE_ENCODED_BYTES];
    const size_t size = amble_character_save(one, its, sizeof its, &last_error);
    return size > 0 && amble_character_save(other, others, sizeof others, &last_error) == size &&
           memcmp(its, others, size) == 0 &&
           amble_character_state(one)->gait.phase == amble_character_state(other)->gait.phase;
}

/// Two rows run at each other and jump, on a moving floor: once as a batch, and once as lone characters.
static void a_batch_gives_the_bits_of_single_ticks(int rate) {
    AmbleWorld* world = amble_world_create(NULL, NULL, 0, &last_error);
    const AmbleBodyOptions moving = {.size = sizeof moving, .moving = true};
    const AmbleBodyId deck = amble_world_add(world, &floor_mesh, &moving, &last_error);
    AmbleWorld* crowds[2] = {amble_crowd_create(world, NULL, 0, NULL), amble_crowd_create(world, NULL, 0, NULL)};
    char* memory = malloc(AMBLE_BATCH_BYTES(batch_size) + 1);
    AmbleBatch* batch =
        amble_batch_create(crowds[0], batch_size, memory + 1, AMBLE_BATCH_BYTES(batch_size), &last_error);
    CHECK(amble_settings_set_number(amble_batch_settings(batch), "tick_rate", rate, &last_error));
    AmbleCharacter* characters[2][batch_size];
    for (size_t i = 0; i < batch_size; ++i) {
        characters[0][i] = amble_batch_character(batch, i);
        characters[1][i] = amble_character_create(crowds[1], NULL, 0, &last_error);
        amble_settings_copy(amble_character_settings(characters[1][i]), amble_batch_settings(batch));
        const AmblePosition start = {0.4 * (double)i, 0.01, i % 2 ? 2 : -2};
        for (int way = 0; way < 2; ++way) amble_character_place(characters[way][i], start, 0);
    }

    int hits = 0, jumps = 0;
    for (int tick = 0; tick < 2 * rate; ++tick) {
        CHECK(amble_world_move_body(world, deck, (AmblePosition){tick * 3.0 / rate, 0, 0}, (AmbleQuat){0}, NULL));
        for (int way = 0; way < 2; ++way) {
            amble_crowd_clear(crowds[way]);
            for (size_t i = 0; i < batch_size; ++i)
                CHECK(amble_crowd_add(crowds[way], characters[way][i], i + 1, 0, NULL));
        }
        const AmbleEvents* wanted[batch_size];
        for (size_t i = 0; i < batch_size; ++i) {
            const bool jump = tick == rate;
            const AmbleCommand command = {
                .size = sizeof command, .move_y = i % 2 ? 1 : -1, .held = AMBLE_JUMP, .pressed = jump ? AMBLE_JUMP : 0};
            if (tick == 0 || jump) CHECK(amble_batch_set_command(batch, i, &command));
            wanted[i] = amble_character_tick(characters[1][i], &command);
        }
        const size_t split = (size_t)tick % (batch_size + 1);
        amble_batch_tick(batch, split, SIZE_MAX);
        amble_batch_tick(batch, 0, split);
        for (size_t i = 0; i < batch_size; ++i) {
            const AmbleEvents* events = amble_batch_events(batch, i);
            CHECK(have_the_same_bits(characters[0][i], characters[1][i]));
            CHECK(events->hit_speed == wanted[i]->hit_speed && events->contact_count == wanted[i]->contact_count);
            hits += events->hit;
            jumps += events->jumped;
        }
    }
    CHECK(hits >= batch_size && jumps == batch_size);

    for (int way = 0; way < 2; ++way)
        for (size_t i = 0; i < batch_size; ++i) amble_character_destroy(characters[way][i]); // leaves a batch's alone
    amble_batch_destroy(batch);
    free(memory);
    for (int way = 0; way < 2; ++way) amble_world_destroy(crowds[way]);
    amble_world_destroy(world);
}

static void a_batch_refuses_what_it_cannot_hold(void) {
    static char memory[AMBLE_BATCH_BYTES(1)];
    AmbleWorld* world = world_with_floor();
    CHECK_REFUSED(amble_batch_create(NULL, 1, NULL, 0, &last_error), "needs a world");
    CHECK_REFUSED(amble_batch_create(world, 3, memory, sizeof memory, &last_error), "bytes of memory");
    CHECK_REFUSED(amble_batch_create(world, SIZE_MAX / 2, NULL, 0, &last_error), "more than any memory");
    for (size_t size = 0; size < 2; ++size) {
        AmbleBatch* batch = amble_batch_create(world, size, NULL, 0, &last_error);
        amble_batch_tick(batch, size + 1, size + 2);
        CHECK(!amble_batch_character(batch, size) && !amble_batch_events(batch, size));
        CHECK(!amble_batch_set_command(batch, size, NULL));
        amble_batch_destroy(batch);
    }
    amble_batch_destroy(NULL);
    amble_world_destroy(world);
}

void test_batches(void) {
    a_batch_gives_the_bits_of_single_ticks(30);
    a_batch_gives_the_bits_of_single_ticks(240);
    a_batch_refuses_what_it_cannot_hold();
}
