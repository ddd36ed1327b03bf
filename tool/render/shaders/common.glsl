// Starts both stages of every shader. Positions are relative to the eye, and colours linear until they are encoded.
// Whatever is animated must repeat after 1000 seconds, and whatever is laid over the world after 200 metres.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 pixel; // Encoded, and multiplied by its alpha.
#endif

layout(std140) uniform Scene {
    mat4 ray_from_screen;
    vec4 eye_in_maps[3];
    vec3 eye_in_pattern;
    float blob_darkness;
    vec3 blob_centre;
    float blob_radius;
    vec3 blob_up;
    float seconds;
    vec2 nearness_from_depth; // A factor and a term that give one over the distance ahead.
};

uniform mat4 clip_from_world;
uniform sampler2D noise_map;

const vec3 to_sun = -vec3(light_from_world[0].z, light_from_world[1].z, light_from_world[2].z);
