// Seven stars on an islet, for the Nintendo 64. player.c holds all that concerns Amble; the rest is drawing.
#include "fox.h"
#include "player.h"
#include "scene.h"
#include "stars.h"

#include <libdragon.h>
#include <t3d/t3d.h>

#define HELP_TIME 8 // seconds

enum { FONT = 1 };
enum { LEFT = 18, RIGHT = 302, TOP = 22, BOTTOM = 224, LINE = 11 }; // a television hides the picture's rim

static void start_console(void) {
    debug_init_isviewer();
    dfs_init(DFS_DEFAULT_LOCATION);
    display_init(RESOLUTION_320x240, DEPTH_16_BPP, 3, GAMMA_NONE, FILTERS_RESAMPLE_ANTIALIAS);
    display_set_fps_limit(30);
    joypad_init();
    rdpq_init();
    t3d_init((T3DInitParams){0});

    rdpq_font_t* font = rdpq_font_load_builtin(FONT_BUILTIN_DEBUG_MONO);
    rdpq_font_style(font, 0,
                    &(rdpq_fontstyle_t){.color = RGBA32(255, 255, 255, 255), .outline_color = RGBA32(24, 40, 80, 255)});
    rdpq_font_style(font, 1,
                    &(rdpq_fontstyle_t){.color = RGBA32(255, 214, 70, 255), .outline_color = RGBA32(70, 40, 20, 255)});
    rdpq_text_register_font(FONT, font);
}

static bool has_won(void) {
    return stars_in_all() > 0 && stars_found() == stars_in_all();
}

/// So that nothing shows as -0.0.
static double in_tenths(double metres) {
    return lround(10 * metres) / 10.0;
}

static void draw_text(const Player* player, float played) {
    static const rdpq_textparms_t gold_right = {.style_id = 1, .width = RIGHT - LEFT, .align = ALIGN_RIGHT};
    static const rdpq_textparms_t gold_middle = {.style_id = 1, .width = RIGHT - LEFT, .align = ALIGN_CENTER};
    const AmblePosition at = player->figure->position;
    rdpq_text_printf(NULL, FONT, LEFT, TOP, "x %.1f  y %.1f  z %.1f\n%.1f m/s", in_tenths(at.x), in_tenths(at.y),
                     in_tenths(at.z), player_speed(player->state));
    rdpq_text_printf(&gold_right, FONT, LEFT, TOP, "Stars %d/%d", stars_found(), stars_in_all());
    rdpq_text_printf(NULL, FONT, LEFT, BOTTOM, "R: %s", player_profile_name(player));
    if (has_won())
        rdpq_text_printf(&gold_middle, FONT, LEFT, TOP + 4 * LINE, "All found, in %.1f s!\nStart plays again", played);
    else if (played < HELP_TIME)
        rdpq_text_print(&gold_right, FONT, LEFT, BOTTOM, "A jump  B sprint  C look");
}

int main(void) {
    start_console();
    scene_load();
    fox_load();
    Player player = player_start();

    for (float played = 0;;) {
        surface_t* screen = display_get();
        const float seconds = display_get_delta_time();
        joypad_poll();
        const joypad_buttons_t pressed = joypad_get_buttons_pressed(JOYPAD_PORT_1);
        if (pressed.r) player_next_profile(&player);
        if (pressed.start) {
            player_restart(&player);
            stars_put_back();
            played = 0;
        }

        player_update(&player, joypad_get_inputs(JOYPAD_PORT_1), seconds);
        stars_update(player.figure->position, seconds);
        fox_animate(&player, seconds);
        if (!has_won()) played += seconds;

        rspq_wait(); // the last frame was being drawn meanwhile
        rdpq_attach(screen, display_get_zbuf());
        scene_draw(&player, seconds);
        draw_text(&player, played);
        rdpq_detach_show();
    }
}
