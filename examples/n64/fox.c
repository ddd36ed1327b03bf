#include "fox.h"

#include "assets.h"
#include "units.h"

#include <t3d/t3danim.h>
#include <t3d/t3dskeleton.h>

#define MOVE_BLEND_TIME 0.15f // seconds
#define LEAST_WEIGHT 0.02f    // a clip with less is not worth its time
#define SHIMMY_CYCLE 0.6f     // metres, as art/figures/climbing.py has it
#define FULL_STROKE 2.0f      // m/s at which a swimmer lies flat

enum { IDLE, WALK, RUN, JUMP, FALL, SWIM, FLOAT, HANG, SHIMMY, MANTLE, CLIP_COUNT, FIRST_MOVE_CLIP = SWIM };
static const char* const clip_names[CLIP_COUNT] = {"Idle", "Walk",  "Run",  "Jump",   "Fall",
                                                   "swim", "float", "hang", "shimmy", "mantle"};

typedef struct Clip {
    T3DAnim animation;
    T3DSkeleton pose;
    float weight;
    float phase; // 0 to 1
} Clip;

static Clip clips[CLIP_COUNT];
static T3DSkeleton skeleton;
static T3DMat4FP* placing;
static rspq_block_t* triangles;

void fox_load(void) {
    const T3DModel* model = t3d_model_load(required("rom:/fox.t3dm"));
    skeleton = t3d_skeleton_create(model);
    placing = malloc_uncached(sizeof *placing);
    for (int i = 0; i < CLIP_COUNT; ++i) {
        clips[i].pose = t3d_skeleton_clone(&skeleton, false);
        clips[i].animation = t3d_anim_create(model, clip_names[i]);
        t3d_anim_attach(&clips[i].animation, &clips[i].pose);
    }
    rspq_block_begin();
    t3d_matrix_push(placing);
    t3d_model_draw_object(required_object(model, "Fox"), skeleton.boneMatricesFP);
    t3d_matrix_pop(1);
    triangles = rspq_block_end();
}

static float fraction_of(float number) {
    return number - floorf(number);
}

/// Eases the moves' clips in and out, and returns their whole weight.
static float weigh_moves(const AmbleCharacterState* state, float seconds) {
    const AmbleMoveState* move = state->move;
    float wanted[CLIP_COUNT] = {0}, sum = 0;
    if (move->id == amble_move_id("swim")) {
        wanted[SWIM] = fminf(player_speed(state) / FULL_STROKE, 1);
        wanted[FLOAT] = 1 - wanted[SWIM];
    } else if (move->id == amble_move_id("hang")) {
        wanted[move->phase == AMBLE_HANG_SHIMMYING ? SHIMMY : HANG] = 1;
        clips[SHIMMY].phase = fraction_of(move->numbers[0] / SHIMMY_CYCLE);
    } else if (move->id == amble_move_id("mantle")) {
        wanted[MANTLE] = 1;
        clips[MANTLE].phase = move->numbers[0];
    }
    const float step = seconds / MOVE_BLEND_TIME;
    for (int i = FIRST_MOVE_CLIP; i < CLIP_COUNT; ++i) {
        clips[i].weight += fmaxf(-step, fminf(wanted[i] - clips[i].weight, step));
        sum += clips[i].weight;
    }
    return fminf(sum, 1);
}

void fox_animate(const Player* player, float seconds) {
    // Tiny3D streams a clip from its start, so one that is not playing waits there.
    static const int clocked[] = {IDLE, JUMP, FALL, SWIM, FLOAT, HANG};
    for (size_t i = 0; i < sizeof clocked / sizeof clocked[0]; ++i) {
        Clip* clip = &clips[clocked[i]];
        const float next = clip->phase + seconds / clip->animation.animRef->duration;
        clip->phase = clip->weight < LEAST_WEIGHT ? 0 : fraction_of(next);
    }

    const AmbleGait gait = player->figure->gait;
    const float on_foot = 1 - weigh_moves(player->state, seconds);
    clips[IDLE].weight = on_foot * gait.idle;
    clips[WALK].weight = on_foot * gait.walk;
    clips[RUN].weight = on_foot * gait.run;
    clips[JUMP].weight = on_foot * gait.jump;
    clips[FALL].weight = on_foot * gait.fall;
    clips[WALK].phase = clips[RUN].phase = gait.phase;

    const float last_phase = 0.999f; // at 1, Tiny3D would loop
    float blended = 0;
    for (Clip* clip = clips; clip < clips + CLIP_COUNT; ++clip) {
        if (clip->weight < LEAST_WEIGHT) continue;
        t3d_anim_set_time(&clip->animation, fminf(clip->phase, last_phase) * clip->animation.animRef->duration);
        t3d_anim_update(&clip->animation, 0);
        blended += clip->weight;
        t3d_skeleton_blend(&skeleton, &skeleton, &clip->pose, clip->weight / blended);
    }
}

void fox_draw(const Player* player) {
    if (player->view->model_opacity < 0.5f) return; // the eye is in its head
    // The model faces +Z, and Amble's forward is -Z: two negative scales are half a turn.
    const float size = (float)UNITS_A_METRE / FOX_UNITS_A_METRE;
    const AmbleQuat turn = player->figure->rotation;
    t3d_mat4fp_from_srt(placing, (float[]){-size, size, -size}, (float[]){turn.x, turn.y, turn.z, turn.w},
                        in_units(player->figure->position).v);
    skeleton.bones[0].hasChanged = true; // and so have all below it
    t3d_skeleton_update(&skeleton);
    rspq_block_run(triangles);
}
