// Stands for the tool's common.glsl. Each camera is at the eye and unturned, with its rotation in its projection, so
// that three.js's own matrices are the ones that the tool's shaders ask for.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DShadow;

CONSTANTS

#define clip_from_world projectionMatrix
#define world_from_mesh modelViewMatrix
#define normal_from_mesh normalMatrix
#define grid_from_mesh modelMatrix

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 pixel;
#endif

uniform mat4 clip_from_world, ray_from_screen;
uniform vec4 eye_in_maps[3];
uniform vec3 eye_in_pattern, blob_centre, blob_up;
uniform float blob_darkness, blob_radius, seconds;
uniform vec2 nearness_from_depth;
uniform sampler2D noise_map;

const vec3 to_sun = -vec3(light_from_world[0].z, light_from_world[1].z, light_from_world[2].z);
