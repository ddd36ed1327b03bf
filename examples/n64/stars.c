#include "stars.h"

#include "assets.h"
#include "units.h"

#define REACH (1.1f * UNITS_A_METRE) // from the middle of the body
#define BODY_MIDDLE 0.9              // metres over the feet
#define FAREWELL_TIME 0.6f           // seconds for which one that is taken rises and shrinks
#define SPIN 2.5f                    // radians a second

typedef struct Star {
    const T3DObject* object;
    rspq_block_t* triangles;
    T3DMat4FP* placing;
    T3DVec3 middle;
    bool taken;
    float farewell; // 0 to 1
} Star;

static Star stars[32];
static int count;
static float angle;

void stars_add(const T3DObject* object) {
    assertf(count < (int)(sizeof stars / sizeof stars[0]), "The level has more than %d pickups.", count);
    Star* star = &stars[count++];
    *star = (Star){.object = object, .triangles = record(object), .placing = malloc_uncached(sizeof(T3DMat4FP))};
    for (int axis = 0; axis < 3; ++axis) star->middle.v[axis] = (object->aabbMin[axis] + object->aabbMax[axis]) / 2.0f;
}

void stars_put_back(void) {
    for (Star* star = stars; star < stars + count; ++star) {
        star->taken = false;
        star->farewell = 0;
    }
}

void stars_update(AmblePosition feet, float seconds) {
    const T3DVec3 body = in_units((AmblePosition){feet.x, feet.y + BODY_MIDDLE, feet.z});
    angle = fm_fmodf(angle + SPIN * seconds, 2 * T3D_PI);
    for (Star* star = stars; star < stars + count; ++star) {
        star->taken = star->taken || t3d_vec3_distance2(&body, &star->middle) < REACH * REACH;
        if (star->taken) star->farewell = fminf(star->farewell + seconds / FAREWELL_TIME, 1);
    }
}

void stars_draw(const T3DFrustum* frustum) {
    for (const Star* star = stars; star < stars + count; ++star) {
        if (star->farewell == 1 || !t3d_frustum_vs_aabb_s16(frustum, star->object->aabbMin, star->object->aabbMax))
            continue;
        const float size = 1 - star->farewell * star->farewell, turn = angle + 4 * T3D_PI * star->farewell;
        const float rise = (0.08f * fm_sinf(angle) + 2 * star->farewell) * UNITS_A_METRE;
        const float sine = size * fm_sinf(turn), cosine = size * fm_cosf(turn);
        // Its vertices are where the level has them, so this turns them about its middle.
        const float x = star->middle.v[0], y = star->middle.v[1], z = star->middle.v[2];
        const T3DMat4 placing = {{{cosine, 0, -sine, 0},
                                  {0, size, 0, 0},
                                  {sine, 0, cosine, 0},
                                  {x - cosine * x - sine * z, y - size * y + rise, z + sine * x - cosine * z, 1}}};
        t3d_mat4_to_fixed(star->placing, &placing);
        t3d_matrix_push(star->placing);
        rspq_block_run(star->triangles);
        t3d_matrix_pop(1);
    }
}

int stars_found(void) {
    int found = 0;
    for (const Star* star = stars; star < stars + count; ++star) found += star->taken;
    return found;
}

int stars_in_all(void) {
    return count;
}
