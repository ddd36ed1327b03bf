// The vertex stage of a box of water. AROUND covers the whole picture, for an eye that is in it or nearly so.
// Otherwise it draws the three faces that are nearest to the eye. Positions "in the box" are along the box's own axes,
// and measured from the eye.

VARYING vec3 world_ray, box_ray;
flat VARYING vec3 eye_in_near_map, eye_in_middle_map, eye_in_far_map;
flat VARYING vec3 box_low, box_high, deep_color, swimmer;
flat VARYING vec3 sea; // The eye's x and z within the pattern, and the time.
flat VARYING vec3 lens; // `nearness_from_depth`, and the distance of the near plane.

#ifdef VERTEX

uniform mat4 world_from_mesh;
// Its low and high corners; its colour; the eye's place in the pattern, and the near plane; the swimmer.
uniform vec3 water_box[5];

void main() {
    box_low = water_box[0];
    box_high = water_box[1];
    deep_color = water_box[2];
    sea = vec3(water_box[3].xy, seconds);
    lens = vec3(nearness_from_depth, water_box[3].z);
    swimmer = water_box[4];
    eye_in_near_map = eye_in_maps[0].xyz;
    eye_in_middle_map = eye_in_maps[1].xyz;
    eye_in_far_map = eye_in_maps[2].xyz;
#ifdef AROUND
    vec2 screen = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    world_ray = mat3(ray_from_screen) * vec3(screen, 1.0);
    box_ray = world_ray * mat3(world_from_mesh);
    gl_Position = vec4(screen, 1.0, 1.0);
#else
    int axis = gl_VertexID / 6, corner = gl_VertexID % 6;
    vec3 share = vec3(box_high[axis] < 0.0, corner == 1 || corner == 2 || corner == 4, corner == 2 || corner > 3);
    share = axis == 0 ? share : axis == 1 ? share.zxy : share.yzx;
    box_ray = mix(box_low, box_high, greaterThan(share, vec3(0.5)));
    world_ray = mat3(world_from_mesh) * box_ray;
    bool is_seen = box_high[axis] < 0.0 || box_low[axis] > 0.0;
    gl_Position = is_seen ? clip_from_world * vec4(world_ray, 1.0) : vec4(0.0, 0.0, 0.0, 1.0);
#endif
}

#else

out vec4 passed;
vec3 position; // Where the sunlight is looked up.
const vec4 blob = vec4(0.0);

#endif
