// What the C tests share.
#pragma once

#include <amble/amble.h>

#include <string.h>

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define CHECK_NEAR(value, wanted, margin) CHECK((value) > (wanted) - (margin) && (value) < (wanted) + (margin))
/// The call must fail, with these words in `last_error`.
#define CHECK_REFUSED(call, words)                                                                                     \
    (last_error.message[0] = 0, CHECK(!(call)), CHECK(strstr(last_error.message, words) != NULL))

extern AmbleError last_error;

void check(bool passed, const char* condition, const char* file, int line);

/// A level square, 40 units wide, around the origin.
extern const AmbleMesh floor_mesh;

AmbleWorld* world_with_floor(void);

/// Ticks a character, and returns its state.
const AmbleCharacterState* run_ticks(AmbleCharacter* character, AmbleCommand command, int ticks);

void test_layout(void);
void test_worlds(void);
void test_shapes(void);
void test_baked(void);
void test_characters(void);
void test_batches(void);
void test_animation(void);
void test_camera(void);
void test_directors(void);
void test_moves(void);
void test_modifiers(void);
void test_player(void);
void test_controls(void);
void test_first_sizes(void);
void test_profiles(void);
