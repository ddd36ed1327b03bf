#include "scene.h"

#include "assets.h"
#include "fox.h"
#include "stars.h"
#include "units.h"

#include <string.h>

// Tiny3D divides the picture's scale by this sum, and rounds it. With this one, width and height round alike, and
// upward. With most others the picture is stretched, or triangles go missing at its edge.
#define NEAR_PLUS_FAR_PLANE 81 // metres

#define SEA_FADE_START 36 // metres from the origin, as art/n64/terrain.py has them
#define SEA_FADE_END 48
#define SEA_OPACITY 0.62f
#define SWELL_TIME 4.0f    // seconds
#define SWELL_HEIGHT 0.04f // metres
#define SHADOW_LIFT 0.06   // metres, to clear the ground in the depth buffer
#define TEXTURE_SIZE 64

typedef struct Tile {
    const T3DObject* object;
    rspq_block_t* triangles;
} Tile;

static Tile tiles[128];
static int tile_count;
static rspq_block_t *sky, *sea, *shadow;
static sprite_t *dabs, *ripples;
static struct { T3DMat4FP sky, sea, shadow; } * placings;
static T3DViewport viewport;
static float drift; // texels

/// Lays a texture over an object from above. If it `fades`, its alpha falls to nothing at the sea's rim.
static void map_from_above(const T3DObject* object, float texels_a_metre, bool fades) {
    const float fixed_point = 32; // of a texture coordinate
    for (const T3DObjectPart* part = object->parts; part < object->parts + object->numParts; ++part) {
        for (int i = 0; i < part->vertLoadCount; ++i) {
            const int16_t* position = t3d_vertbuffer_get_pos(part->vert, i);
            const float x = (float)position[0] / UNITS_A_METRE, z = (float)position[2] / UNITS_A_METRE;
            int16_t* texel = t3d_vertbuffer_get_uv(part->vert, i);
            texel[0] = (int16_t)fmaxf(INT16_MIN, fminf(x * texels_a_metre * fixed_point, INT16_MAX));
            texel[1] = (int16_t)fmaxf(INT16_MIN, fminf(z * texels_a_metre * fixed_point, INT16_MAX));
            if (!fades) continue;
            const float inside = (SEA_FADE_END - sqrtf(x * x + z * z)) / (SEA_FADE_END - SEA_FADE_START);
            t3d_vertbuffer_get_rgba(part->vert, i)[3] = (uint8_t)(255 * SEA_OPACITY * fmaxf(0, fminf(inside, 1)));
        }
        data_cache_hit_writeback(part->vert, (part->vertLoadCount + 1) / 2 * sizeof(T3DVertPacked));
    }
}

/// The marks at the ends of names mean what they do to `amble bake`: see docs/levels.md.
static void add_to_level(const T3DObject* object) {
    const char* name = object->name != NULL ? object->name : "";
    if (strstr(name, "-colonly") || strstr(name, "-playerclip") || strstr(name, "-water")) return;
    if (strstr(name, "-pickup")) {
        stars_add(object);
    } else if (strcmp(name, "Sea-nocol") == 0) {
        map_from_above(object, 7, true);
        sea = record(object);
    } else {
        assertf(tile_count < (int)(sizeof tiles / sizeof tiles[0]), "The level has more than %d objects.", tile_count);
        map_from_above(object, 12, false);
        tiles[tile_count++] = (Tile){object, record(object)};
    }
}

void scene_load(void) {
    const T3DModel* level = t3d_model_load(required("rom:/level.t3dm"));
    for (T3DModelIter it = t3d_model_iter_create(level, T3D_CHUNK_TYPE_OBJECT); t3d_model_iter_next(&it);)
        add_to_level(it.object);
    const T3DModel* backdrop = t3d_model_load(required("rom:/backdrop.t3dm"));
    sky = record(required_object(backdrop, "Sky"));
    shadow = record(required_object(backdrop, "Shadow"));
    dabs = sprite_load(required("rom:/dabs.sprite"));
    ripples = sprite_load(required("rom:/ripples.sprite"));
    placings = malloc_uncached(sizeof *placings);
    viewport = t3d_viewport_create();
}

static void look_through(const AmbleView* view) {
    const T3DVec3 eye = in_units(view->eye), target = in_units(view->target), up = {{0, 1, 0}};
    t3d_viewport_set_projection(&viewport, T3D_DEG_TO_RAD(view->field_of_view), view->near_plane * UNITS_A_METRE,
                                (NEAR_PLUS_FAR_PLANE - view->near_plane) * UNITS_A_METRE);
    t3d_viewport_look_at(&viewport, &eye, &target, &up);
    t3d_viewport_attach(&viewport);
}

/// Tiny3D's triangles go past libdragon, which so does not know to wait for them before a change of mode.
static void use_mode(int flags, rdpq_combiner_t combiner, rdpq_blender_t blender) {
    const bool has_depth = flags & T3D_FLAG_DEPTH, is_solid = has_depth && blender == 0;
    rdpq_sync_pipe();
    rdpq_mode_begin();
    rdpq_mode_combiner(combiner);
    rdpq_mode_blender(blender);
    rdpq_mode_zbuf(has_depth, is_solid);
    rdpq_mode_antialias(is_solid ? AA_STANDARD : AA_NONE);
    rdpq_mode_end();
    t3d_state_set_drawflags(flags | T3D_FLAG_SHADED | T3D_FLAG_CULL_BACK);
}

static void use_texture(sprite_t* texture, float shift) {
    rdpq_sync_load();
    rdpq_sync_tile();
    rdpq_sprite_upload(TILE0, texture,
                       &(rdpq_texparms_t){.s = {.translate = shift, .repeats = REPEAT_INFINITE},
                                          .t = {.translate = shift, .repeats = REPEAT_INFINITE}});
}

static void draw_placed(rspq_block_t* triangles, T3DMat4FP* placing, T3DVec3 at, T3DQuat turn, float size) {
    t3d_mat4fp_from_srt(placing, (float[]){size, size, size}, turn.v, at.v);
    t3d_matrix_push(placing);
    rspq_block_run(triangles);
    t3d_matrix_pop(1);
}

static const T3DQuat unturned = {{0, 0, 0, 1}};

/// The level's light is in its paint.
static void light_evenly(void) {
    t3d_light_set_ambient((const uint8_t[]){255, 255, 255, 255});
    t3d_light_set_count(0);
}

/// As art/n64/level.py does.
static void light_by_sun(void) {
    t3d_light_set_ambient((const uint8_t[]){170, 172, 195, 255});
    t3d_light_set_directional(0, (const uint8_t[]){115, 105, 75, 255}, &(T3DVec3){{0.48f, 0.77f, 0.43f}});
    t3d_light_set_count(1);
}

static void draw_land(void) {
    use_mode(T3D_FLAG_DEPTH | T3D_FLAG_TEXTURED, RDPQ_COMBINER1((TEX0, 0, SHADE, 0), (0, 0, 0, 1)), 0);
    use_texture(dabs, 0);
    for (const Tile* tile = tiles; tile < tiles + tile_count; ++tile) {
        if (t3d_frustum_vs_aabb_s16(&viewport.viewFrustum, tile->object->aabbMin, tile->object->aabbMax))
            rspq_block_run(tile->triangles);
    }
}

static void draw_shadow(const Player* player) {
    AmblePosition floor;
    AmbleVec3 normal;
    if (!player_find_floor(player, &floor, &normal)) return;
    const float height = (float)(player->figure->position.y - floor.y);
    T3DQuat slope = {{normal.z, 0, -normal.x, 1 + normal.y}}; // the least turn from straight up
    t3d_quat_normalize(&slope);
    floor.y += SHADOW_LIFT;
    use_mode(T3D_FLAG_DEPTH, RDPQ_COMBINER_FLAT, RDPQ_BLENDER_MULTIPLY);
    rdpq_set_prim_color(RGBA32(16, 32, 64, 90));
    draw_placed(shadow, &placings->shadow, in_units(floor), slope, 1 / (1 + 0.25f * fabsf(height)));
}

static void draw_sea(float seconds) {
    drift = fm_fmodf(drift + seconds * TEXTURE_SIZE / (4 * SWELL_TIME), TEXTURE_SIZE); // a tile in four swells
    const float swell = SWELL_HEIGHT * fm_sinf(4 * 2 * T3D_PI * drift / TEXTURE_SIZE);
    use_mode(T3D_FLAG_DEPTH | T3D_FLAG_TEXTURED, RDPQ_COMBINER1((1, SHADE, TEX0, SHADE), (0, 0, 0, SHADE)),
             RDPQ_BLENDER_MULTIPLY);
    use_texture(ripples, drift);
    draw_placed(sea, &placings->sea, in_units((AmblePosition){0, swell, 0}), unturned, 1);
}

void scene_draw(const Player* player, float seconds) {
    t3d_frame_start();
    look_through(player->view);
    t3d_screen_clear_depth();

    light_evenly();
    use_mode(0, RDPQ_COMBINER_SHADE, 0);
    draw_placed(sky, &placings->sky, in_units(player->view->eye), unturned, 1); // it covers the last frame
    draw_land();
    use_mode(T3D_FLAG_DEPTH, RDPQ_COMBINER_SHADE, 0);
    stars_draw(&viewport.viewFrustum);
    light_by_sun();
    fox_draw(player);

    light_evenly();
    draw_shadow(player);
    if (sea != NULL) draw_sea(seconds);
    rdpq_sync_pipe();
}
