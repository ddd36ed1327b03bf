// Amble's C API (C99). Make a world and a player; in each frame, update the player and draw its figure from its view.
//
// - Positions, vectors and lengths are in the game's axes and units (`AmbleSpace`), and angles are degrees.
// - A call that takes an `AmbleError` returns false, 0 or NULL when it fails, and then says why. The error may be NULL.
// - A struct that starts with `size` may grow in later releases. Fill one in as `{.size = sizeof it, ...}`: zero is
//   each field's default. One that is returned lives in the handle, until the next call that returns its kind.
// - Each `create` works in the `bytes` at `memory`, which must outlive it; or, if that is NULL, takes from `malloc`.
// - A handle is for one thread at a time, but characters on many threads may share a world that is not being changed.
#ifndef AMBLE_AMBLE_H
#define AMBLE_AMBLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The library's version, such as "1.2.3".
const char* amble_version(void);

// ---- Values

/// Why a call failed, in one line.
typedef struct AmbleError {
    char message[240];
} AmbleError;

/// A direction, an offset or a velocity.
typedef struct AmbleVec3 {
    float x, y, z;
} AmbleVec3;

/// A place in the world. Doubles keep a walk smooth far from the origin.
typedef struct AmblePosition {
    double x, y, z;
} AmblePosition;

/// A rotation, as a unit quaternion. All zeros count as no rotation.
typedef struct AmbleQuat {
    float x, y, z, w;
} AmbleQuat;

/// Names a solid thing in a world. 0 is none.
typedef uint64_t AmbleBodyId;

/// Whose a shape is. Contacts hand it back to the game.
typedef struct AmbleSurface {
    AmbleBodyId body;
    uint32_t material; ///< Means whatever the game likes: a footstep sound, say.
} AmbleSurface;

/// Which bodies are solid to the one who asks.
typedef struct AmbleFilter {
    uint32_t ignored_layers; ///< A body is solid if it has a layer bit that is not set here.
    AmbleBodyId self;        ///< The asker's own body, which is never solid.
} AmbleFilter;

/// The six directions along the game's axes.
enum { AMBLE_X, AMBLE_Y, AMBLE_Z, AMBLE_MINUS_X, AMBLE_MINUS_Y, AMBLE_MINUS_Z };

/// The game's axes, handedness and unit of length. Yaw 0 looks along `forward`; positive yaw is to the left in a
/// right-handed space and to the right in a left-handed one. Positive pitch looks up.
typedef struct AmbleSpace {
    uint8_t up, forward; ///< Two of the directions above, square to each other.
    bool left_handed;
    float units_per_metre;
} AmbleSpace;

// clang-format off
#define AMBLE_Y_UP_SPACE {AMBLE_Y, AMBLE_MINUS_Z, false, 1} ///< glTF, OpenGL, Godot and raylib. The default.
#define AMBLE_Z_UP_SPACE {AMBLE_Z, AMBLE_Y, false, 1}       ///< Blender.
#define AMBLE_UNITY_SPACE {AMBLE_Y, AMBLE_Z, true, 1}       ///< Unity.
#define AMBLE_UNREAL_SPACE {AMBLE_Z, AMBLE_X, true, 100}    ///< Unreal, in centimetres.
// clang-format on

// ---- Worlds

/// What characters and cameras collide with: meshes, the game's own shapes, or a crowd.
typedef struct AmbleWorld AmbleWorld;

/// Makes an empty world of triangle meshes, which take about 44 bytes a triangle. `space` may be NULL.
AmbleWorld* amble_world_create(const AmbleSpace* space, void* memory, size_t bytes, AmbleError* error);
/// Ends a world of any kind, after all that is in it. Takes NULL too.
void amble_world_destroy(AmbleWorld* world);

/// The direction, of length 1, at a yaw and a pitch in the world's space: the way to dash or to shoot.
AmbleVec3 amble_direction_at(const AmbleWorld* world, float yaw, float pitch);
/// The yaw of a direction of any length: the `heading` that takes an enemy that way.
float amble_yaw_along(const AmbleWorld* world, AmbleVec3 direction);

/// Triangles as the game already holds them. The world copies what it needs.
typedef struct AmbleMesh {
    size_t size;
    const float* positions; ///< The first vertex's x, y and z.
    size_t vertex_count;
    size_t stride;             ///< Bytes from one vertex to the next. 0 is three floats.
    const uint16_t* indices16; ///< Three a triangle. Set this, the next, or neither to take the vertices in threes.
    const uint32_t* indices32;
    size_t index_count;
    const uint32_t* materials; ///< One a triangle. Optional.
} AmbleMesh;

/// Where and how a mesh is placed.
typedef struct AmbleBodyOptions {
    size_t size;
    AmblePosition position;
    AmbleQuat rotation;
    AmbleVec3 scale; ///< Along the mesh's own axes. All zeros count as ones.
    uint32_t layers; ///< Bits for `AmbleFilter`. 0 counts as 1.
    bool moving;     ///< Set for a platform, so that its very first move carries its riders.
} AmbleBodyOptions;

/// Names a mesh of a world. 0 is none.
typedef uint64_t AmbleMeshId;

/// Adds a mesh and places it once. `options` may be NULL. Its id is over 2^32, so smaller ones are free for a crowd.
AmbleBodyId amble_world_add(AmbleWorld* world, const AmbleMesh* mesh, const AmbleBodyOptions* options,
                            AmbleError* error);
/// Adds a mesh without placing it.
AmbleMeshId amble_world_add_mesh(AmbleWorld* world, const AmbleMesh* mesh, AmbleError* error);
/// Places a mesh once more. `options` may be NULL.
AmbleBodyId amble_world_add_body(AmbleWorld* world, AmbleMeshId mesh, const AmbleBodyOptions* options,
                                 AmbleError* error);
/// Call before the tick in which riders should follow.
bool amble_world_move_body(AmbleWorld* world, AmbleBodyId body, AmblePosition position, AmbleQuat rotation,
                           AmbleError* error);
/// Takes a body out.
bool amble_world_remove_body(AmbleWorld* world, AmbleBodyId body, AmbleError* error);
/// Gives up a mesh. It goes with the last body that uses it.
bool amble_world_remove_mesh(AmbleWorld* world, AmbleMeshId mesh, AmbleError* error);
/// Bytes that a world of meshes has in use; 0 for another kind. A block of the caller's needs somewhat more.
size_t amble_world_memory_used(const AmbleWorld* world);

/// Where a cast ended.
typedef struct AmbleCast {
    size_t size;
    float fraction;      ///< How much of the way is free, 0 to 1.
    AmblePosition point; ///< On the surface that was hit.
    AmbleVec3 normal;    ///< Out of that surface.
    AmbleSurface surface;
    bool overlapping; ///< Whether it began inside something.
} AmbleCast;

/// Moves a ball along a line, and returns whether it hit anything. `filter` and `cast` may be NULL.
bool amble_cast_ball(const AmbleWorld* world, AmblePosition from, AmblePosition to, float radius,
                     const AmbleFilter* filter, AmbleCast* cast);

// ---- The game's own world

/// A box along the game's axes, and who is asking about it.
typedef struct AmbleQuery {
    size_t size;
    AmblePosition min, max;
    AmbleFilter filter;
} AmbleQuery;

/// Takes a world's answer to a query.
typedef struct AmbleSink AmbleSink;

/// A triangle, which is solid from both sides.
void amble_sink_triangle(AmbleSink* sink, AmblePosition a, AmblePosition b, AmblePosition c, AmbleSurface surface);
/// All that is within `radius` of the line from `a` to `b`: a sphere, if they are equal.
void amble_sink_capsule(AmbleSink* sink, AmblePosition a, AmblePosition b, float radius, AmbleSurface surface);

/// A moving body as it is now.
typedef struct AmbleBodyState {
    size_t size;
    AmblePosition position; ///< Whoever stands on the body is carried by the change in this and the rotation.
    AmbleQuat rotation;
    AmbleVec3 velocity; ///< Units a second.
    float pushed_mass;  ///< Kilograms, for a body that a push can move; else 0.
} AmbleBodyState;

/// A world that the game answers for. It may give more shapes than touch the box, in any order, but must give a shape
/// the same numbers whatever the box. It needs `fixed_shapes` or a `base`.
typedef struct AmbleCallbacks {
    size_t size;
    void* user; ///< Handed to each function.
    /// Adds the shapes that stay where they are. They are remembered until `revision` changes.
    void (*fixed_shapes)(void* user, const AmbleQuery* query, AmbleSink* sink);
    /// Must change whenever a fixed shape is added, moved or removed.
    uint64_t (*revision)(void* user);
    /// Adds the shapes that may move. They are asked for in every tick.
    void (*moving_shapes)(void* user, const AmbleQuery* query, AmbleSink* sink);
    /// Describes a body that `moving_shapes` named. Returns false if it is gone.
    bool (*find_body)(void* user, AmbleBodyId body, AmbleBodyState* state);
    /// Another world, whose shapes are added to the game's own and whose space is used. It must outlive this one.
    const AmbleWorld* base;
} AmbleCallbacks;

/// Makes a world from the game's functions. `space` may be NULL. 256 bytes are enough.
AmbleWorld* amble_custom_world_create(const AmbleCallbacks* callbacks, const AmbleSpace* space, void* memory,
                                      size_t bytes, AmbleError* error);

// ---- Settings

/// A player's or a character's profile, by the keys of a profile file. Lengths are metres whatever the game's units.
/// It may be changed at any time, and a call that fails changes nothing.
typedef struct AmbleSettings AmbleSettings;

/// Replaces all with a built-in profile: "third_person", "first_person", "n64_fixed", "n64_follow" or "tank".
bool amble_settings_use_profile(AmbleSettings* settings, const char* name, AmbleError* error);
/// Replaces all with another's.
void amble_settings_copy(AmbleSettings* settings, const AmbleSettings* from);
/// For numbers, and for flags as 0 or 1.
bool amble_settings_set_number(AmbleSettings* settings, const char* key, double value, AmbleError* error);
bool amble_settings_get_number(const AmbleSettings* settings, const char* key, double* value, AmbleError* error);
/// For choices ("first_person"), bindings ("space, pad_south") and names. A `capacity` of 96 bytes holds any.
bool amble_settings_set_text(AmbleSettings* settings, const char* key, const char* value, AmbleError* error);
bool amble_settings_get_text(const AmbleSettings* settings, const char* key, char* value, size_t capacity,
                             AmbleError* error);
/// Fails if two settings are at odds, such as a body that is wider than it is tall.
bool amble_settings_check(const AmbleSettings* settings, AmbleError* error);

// ---- Intent

/// Bits of `held` and `pressed`. Use and fire are for the game to act on, and bits 8 to 15 are free for its own.
enum { AMBLE_JUMP = 1, AMBLE_SPRINT = 2, AMBLE_CROUCH = 4, AMBLE_FLY = 8, AMBLE_USE = 16, AMBLE_FIRE = 32 };

/// One frame of intent. Controls make it, or the game fills it in. Left and right are the screen's.
typedef struct AmbleInput {
    size_t size;
    float move_x, move_y; ///< Stick right and stick up, -1 to 1, after the dead zone.
    float rise;           ///< Up in flight, -1 to 1.
    float turn_x, turn_y; ///< A stick that turns the view right and up, -1 to 1: a rate.
    float look_x, look_y; ///< Degrees that a mouse has turned the view right and up: a displacement.
    float zoom;           ///< Notches of a wheel; positive is nearer.
    uint16_t held;        ///< A button that was not held in the last frame counts as pressed.
    uint8_t presses[16];  ///< Optional, by bit number: catches taps shorter than a frame.
} AmbleInput;

/// One tick of intent: all that a server, an enemy or a replay needs.
typedef struct AmbleCommand {
    size_t size;
    float move_x, move_y;   ///< Stick right and stick up, -1 to 1. A length over 1 counts as 1.
    float rise;             ///< Up in flight, -1 to 1.
    float heading;          ///< The yaw along which stick up moves.
    float yaw, pitch;       ///< Where the view looks: for strafing, flight and aiming.
    uint16_t held, pressed; ///< Buttons. Each press is in exactly one command.
} AmbleCommand;

/// A key is named for its place on a US keyboard. Its number is its USB usage, which is also its SDL scancode. Mouse
/// and pad buttons follow, in SDL's order.
enum {
    // clang-format off
    AMBLE_KEY_A = 4, AMBLE_KEY_B, AMBLE_KEY_C, AMBLE_KEY_D, AMBLE_KEY_E, AMBLE_KEY_F, AMBLE_KEY_G, AMBLE_KEY_H,
    AMBLE_KEY_I, AMBLE_KEY_J, AMBLE_KEY_K, AMBLE_KEY_L, AMBLE_KEY_M, AMBLE_KEY_N, AMBLE_KEY_O, AMBLE_KEY_P, AMBLE_KEY_Q,
    AMBLE_KEY_R, AMBLE_KEY_S, AMBLE_KEY_T, AMBLE_KEY_U, AMBLE_KEY_V, AMBLE_KEY_W, AMBLE_KEY_X, AMBLE_KEY_Y, AMBLE_KEY_Z,
    AMBLE_KEY_DIGIT_1, AMBLE_KEY_DIGIT_2, AMBLE_KEY_DIGIT_3, AMBLE_KEY_DIGIT_4, AMBLE_KEY_DIGIT_5, AMBLE_KEY_DIGIT_6,
    AMBLE_KEY_DIGIT_7, AMBLE_KEY_DIGIT_8, AMBLE_KEY_DIGIT_9, AMBLE_KEY_DIGIT_0,
    AMBLE_KEY_ENTER, AMBLE_KEY_ESCAPE, AMBLE_KEY_BACKSPACE, AMBLE_KEY_TAB, AMBLE_KEY_SPACE, AMBLE_KEY_MINUS,
    AMBLE_KEY_EQUALS, AMBLE_KEY_LEFT_BRACKET, AMBLE_KEY_RIGHT_BRACKET, AMBLE_KEY_BACKSLASH,
    AMBLE_KEY_SEMICOLON = 51, AMBLE_KEY_APOSTROPHE, AMBLE_KEY_GRAVE, AMBLE_KEY_COMMA, AMBLE_KEY_PERIOD, AMBLE_KEY_SLASH,
    AMBLE_KEY_CAPS_LOCK,
    AMBLE_KEY_F1, AMBLE_KEY_F2, AMBLE_KEY_F3, AMBLE_KEY_F4, AMBLE_KEY_F5, AMBLE_KEY_F6, AMBLE_KEY_F7, AMBLE_KEY_F8,
    AMBLE_KEY_F9, AMBLE_KEY_F10, AMBLE_KEY_F11, AMBLE_KEY_F12,
    AMBLE_KEY_INSERT = 73, AMBLE_KEY_HOME, AMBLE_KEY_PAGE_UP, AMBLE_KEY_FORWARD_DELETE, AMBLE_KEY_END,
    AMBLE_KEY_PAGE_DOWN, AMBLE_KEY_RIGHT, AMBLE_KEY_LEFT, AMBLE_KEY_DOWN, AMBLE_KEY_UP,
    AMBLE_KEY_KEYPAD_DIVIDE = 84, AMBLE_KEY_KEYPAD_MULTIPLY, AMBLE_KEY_KEYPAD_MINUS, AMBLE_KEY_KEYPAD_PLUS,
    AMBLE_KEY_KEYPAD_ENTER,
    AMBLE_KEY_KEYPAD_1, AMBLE_KEY_KEYPAD_2, AMBLE_KEY_KEYPAD_3, AMBLE_KEY_KEYPAD_4, AMBLE_KEY_KEYPAD_5,
    AMBLE_KEY_KEYPAD_6, AMBLE_KEY_KEYPAD_7, AMBLE_KEY_KEYPAD_8, AMBLE_KEY_KEYPAD_9, AMBLE_KEY_KEYPAD_0,
    AMBLE_KEY_KEYPAD_PERIOD,
    AMBLE_KEY_LEFT_CTRL = 224, AMBLE_KEY_LEFT_SHIFT, AMBLE_KEY_LEFT_ALT, AMBLE_KEY_LEFT_SUPER, AMBLE_KEY_RIGHT_CTRL,
    AMBLE_KEY_RIGHT_SHIFT, AMBLE_KEY_RIGHT_ALT, AMBLE_KEY_RIGHT_SUPER,
    AMBLE_MOUSE_LEFT = 256, AMBLE_MOUSE_MIDDLE, AMBLE_MOUSE_RIGHT, AMBLE_MOUSE_BACK, AMBLE_MOUSE_FORWARD,
    AMBLE_PAD_SOUTH = 272, AMBLE_PAD_EAST, AMBLE_PAD_WEST, AMBLE_PAD_NORTH, AMBLE_PAD_BACK, AMBLE_PAD_GUIDE,
    AMBLE_PAD_START, AMBLE_PAD_LEFT_STICK, AMBLE_PAD_RIGHT_STICK, AMBLE_PAD_LEFT_SHOULDER, AMBLE_PAD_RIGHT_SHOULDER,
    AMBLE_PAD_UP, AMBLE_PAD_DOWN, AMBLE_PAD_LEFT, AMBLE_PAD_RIGHT,
    AMBLE_PAD_LEFT_TRIGGER = 304, AMBLE_PAD_RIGHT_TRIGGER
    // clang-format on
};

/// Turns devices into a player's input, by its settings. Tell it what they do, as events or by polling.
typedef struct AmbleControls AmbleControls;

/// Repeats are ignored, and so are numbers that are no key.
void amble_controls_set_key(AmbleControls* controls, int key, bool down);
/// Counts of travel, right and toward the user, as window systems give them.
void amble_controls_move_mouse(AmbleControls* controls, float right, float down);
/// Notches of the wheel, away from the user.
void amble_controls_scroll(AmbleControls* controls, float notches);
/// A stick's raw reading, out of "controls.stick_range". It holds until it is set again.
void amble_controls_set_move_stick(AmbleControls* controls, float right, float up);
void amble_controls_set_look_stick(AmbleControls* controls, float right, float up);
/// Call when a pad is unplugged: centres the sticks and lets go of its buttons.
void amble_controls_release_pad(AmbleControls* controls);
/// Call when the window loses focus: lets go of everything.
void amble_controls_release_all(AmbleControls* controls);
/// What the player has asked for since the last call.
const AmbleInput* amble_controls_take(AmbleControls* controls);

// ---- Characters

/// Something that a character ran into or landed on.
typedef struct AmbleContact {
    AmblePosition point;
    AmbleVec3 normal;  ///< Out of the surface.
    AmbleVec3 impulse; ///< The push to give the body, in kilogram-units a second. Zero unless it has a `pushed_mass`.
    AmbleSurface surface;
} AmbleContact;

/// What happened in a tick or a frame. Nothing has been done about it, so a tick can be run again.
typedef struct AmbleEvents {
    size_t size;
    bool jumped, landed;
    bool stepped;        ///< Went up or down a stair or a kerb.
    bool hit;            ///< Ran into a wall or a ceiling. Not repeated while it keeps pushing.
    bool crushed;        ///< Is squeezed, with no way out.
    float landing_speed; ///< Downward, in units a second.
    float hit_speed;     ///< Into the surface, in units a second.
    float step_rise;     ///< Height gained by steps rather than slopes, in units; negative is down.
    float turn;          ///< Yaw by which a platform turned the character.
    int contact_count;
    const AmbleContact* contacts;
} AmbleEvents;

/// What to play on a character's model.
typedef struct AmbleGait {
    float idle, walk, run, jump, fall; ///< Blend weights for five clips, which sum to 1.
    float phase;                       ///< 0 to 1. Play both the walk and the run at this share of their length.
    float cadence;                     ///< Cycles a second.
} AmbleGait;

/// A character as of its last tick.
typedef struct AmbleCharacterState {
    size_t size;
    AmblePosition position;      ///< The capsule's lowest point.
    AmbleVec3 velocity;          ///< Its own, apart from any ride, in units a second.
    AmbleVec3 ride_velocity;     ///< That of the platform it stands on.
    AmbleVec3 achieved_velocity; ///< The last tick's whole displacement over its length.
    float facing;                ///< The model's yaw.
    AmbleSurface ground;         ///< What it stands on or slides down.
    AmbleVec3 ground_normal;     ///< Out of that surface. Zero in the open air.
    AmbleGait gait;
    bool grounded; ///< Standing. False during coyote time.
    bool sliding;  ///< On a slope too steep to stand on.
    bool crouching, flying;
} AmbleCharacterState;

/// An upright capsule that commands move: an enemy, a player on a server, or the body of an `AmblePlayer`.
typedef struct AmbleCharacter AmbleCharacter;

enum {
    AMBLE_CHARACTER_BYTES = 20480, ///< Memory enough for a character or a player.
    AMBLE_ENCODED_BYTES = 1024     ///< Room enough for any saved state or encoded command.
};

/// Makes a character at the origin, with the default settings. `world` must outlive it.
AmbleCharacter* amble_character_create(const AmbleWorld* world, void* memory, size_t bytes, AmbleError* error);
/// Takes NULL too. It leaves a player's character alone: that goes with the player.
void amble_character_destroy(AmbleCharacter* character);
/// Its own settings, which last as long as it does.
AmbleSettings* amble_character_settings(AmbleCharacter* character);
/// Where it is and what it is doing.
const AmbleCharacterState* amble_character_state(AmbleCharacter* character);
/// What it collides with.
void amble_character_set_filter(AmbleCharacter* character, AmbleFilter filter);
/// In units a second: a knock-back, or between `steer` and `move` a dash. Gravity still acts on it.
void amble_character_set_velocity(AmbleCharacter* character, AmbleVec3 velocity);
/// Turns the model, and nothing else.
void amble_character_set_facing(AmbleCharacter* character, float yaw);
/// Starts afresh, at rest, with the feet at `position`.
void amble_character_place(AmbleCharacter* character, AmblePosition position, float yaw);
/// Goes through a portal: velocity and facing come along, turned by `turn` degrees of yaw.
void amble_character_teleport(AmbleCharacter* character, AmblePosition position, float turn);
/// One tick, as long as "tick_rate" says: `steer`, then `move`.
const AmbleEvents* amble_character_tick(AmbleCharacter* character, const AmbleCommand* command);
/// The two halves of a tick. The first makes a velocity and a facing, and the second moves by them.
void amble_character_steer(AmbleCharacter* character, const AmbleCommand* command);
const AmbleEvents* amble_character_move(AmbleCharacter* character);

/// Makes a world that is `world` with characters added, so that those made in it block each other. Before each round
/// of ticks, clear it and add everyone: the order of their ticks then changes nothing. `world` must outlive it.
AmbleWorld* amble_crowd_create(const AmbleWorld* world, void* memory, size_t bytes, AmbleError* error);
/// Takes everyone out.
void amble_crowd_clear(AmbleWorld* crowd);
/// `id` must be no other body's, and becomes the `self` of the character's filter. `layers` are bits; 0 counts as 1.
bool amble_crowd_add(AmbleWorld* crowd, AmbleCharacter* character, AmbleBodyId id, uint32_t layers, AmbleError* error);

// ---- The player

/// The character as it should be drawn in this frame.
typedef struct AmbleFigure {
    size_t size;
    AmblePosition position; ///< The feet.
    float facing;           ///< Yaw.
    AmbleQuat rotation;     ///< The same: turns the space's forward to the way that the model faces.
    AmbleGait gait;
    float tick_fraction; ///< How far the frame is from the tick before last to the last, 0 to 1.
} AmbleFigure;

/// A camera as a renderer wants it.
typedef struct AmbleView {
    size_t size;
    AmblePosition eye;
    AmblePosition target;         ///< A point in the middle of the picture.
    AmbleVec3 forward, right, up; ///< The picture's own directions, of length 1.
    AmbleQuat rotation;           ///< Turns the space's forward and up into the view's.
    float field_of_view;          ///< From top to bottom.
    float near_plane;             ///< The furthest that is sure to touch nothing solid, in units.
    float far_plane;              ///< What `projection_matrix` was made with, in units.
    float model_opacity;          ///< Fade the character by this, 0 to 1. It is 0 in first person.
    /// Column-major, as OpenGL has them: the view looks along -Z, and depth is clipped to -1 to 1.
    float view_matrix[16], projection_matrix[16];
    float yaw, pitch; ///< Where the player has turned the view.
    float zoom;       ///< Multiplies the eye's distance.
} AmbleView;

/// Controls, a clock, a character and a camera, in one piece.
typedef struct AmblePlayer AmblePlayer;

/// Makes a player at the origin, with the default settings. `world` must outlive it.
AmblePlayer* amble_player_create(const AmbleWorld* world, void* memory, size_t bytes, AmbleError* error);
/// Takes NULL too.
void amble_player_destroy(AmblePlayer* player);
/// Its parts, which last as long as it does. Placing, teleporting or ticking its character takes the camera along.
AmbleSettings* amble_player_settings(AmblePlayer* player);
AmbleControls* amble_player_controls(AmblePlayer* player);
AmbleCharacter* amble_player_character(AmblePlayer* player);
/// What the camera collides with.
void amble_player_set_camera_filter(AmblePlayer* player, AmbleFilter filter);
/// Turns the view at once.
void amble_player_look(AmblePlayer* player, float yaw, float pitch);
/// Eases to this multiple of the eye's distance, within "camera.min_zoom" and "camera.max_zoom".
void amble_player_set_zoom(AmblePlayer* player, float zoom);

/// Runs one frame of `seconds`, and returns the events of all its ticks. A NULL `input` is taken from the controls.
const AmbleEvents* amble_player_update(AmblePlayer* player, const AmbleInput* input, double seconds);
/// Instead of `update`, to share the clock with a physics engine or a network: turns the view, and returns how many
/// ticks are due. For each, give the `next_command` to `amble_character_tick`.
int amble_player_begin_frame(AmblePlayer* player, const AmbleInput* input, double seconds);
const AmbleCommand* amble_player_next_command(AmblePlayer* player);

/// The camera for this frame. `aspect` is the picture's width over its height.
const AmbleView* amble_player_view(AmblePlayer* player, float aspect);
/// The character for this frame.
const AmbleFigure* amble_player_figure(AmblePlayer* player);

// ---- Bytes that are the same on every machine. Each call returns how many it wrote or read.

/// Saves all that decides how a character goes on; for a player's character, its camera and gait too.
size_t amble_character_save(const AmbleCharacter* character, void* bytes, size_t capacity, AmbleError* error);
/// Returns to a saved state. A player's state restores a lone character, and the other way round. It fails, changing
/// nothing, for bytes that are cut short, damaged, of another kind or from a later release.
size_t amble_character_restore(AmbleCharacter* character, const void* bytes, size_t size, AmbleError* error);
/// After a state from a server, runs again a command that the server has not seen. It is a tick that leaves alone the
/// view and the gait, and gives no events: those have had it already.
void amble_character_replay(AmbleCharacter* character, const AmbleCommand* command);
/// Saves and restores a command in the same way.
size_t amble_command_encode(const AmbleCommand* command, void* bytes, size_t capacity, AmbleError* error);
size_t amble_command_decode(AmbleCommand* command, const void* bytes, size_t size, AmbleError* error);

#ifdef __cplusplus
}
#endif

#endif
