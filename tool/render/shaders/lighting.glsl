// Sunlight, shade and haze, for land and sea alike.

#ifdef FRAGMENT

const vec3 sun_light = vec3(0.92, 0.79, 0.56);
const vec3 sky_light = vec3(0.31, 0.39, 0.53);
const vec3 ground_light = vec3(0.12, 0.11, 0.13);

// The light in the shade. It differs with every way that a wall can face, and some of it comes from the eye and dies
// away, so that a closed room still shows its shape and its depth.
vec3 ambient_light(vec3 normal, float facing_eye, float away, float sun) {
    const vec3 brighter_side = vec3(0.26, 0.0, 0.13);
    const vec3 eye_light = vec3(0.30, 0.23, 0.13);
    const float eye_light_reach = 11.0;
    float skyward = 0.42 + normal.y * (0.5 + 0.08 * normal.y); // From 0 to 1, with walls well below floors.
    vec3 hemisphere = mix(ground_light, sky_light, skyward) * (1.0 + dot(normal, brighter_side));
    float falloff = 1.0 + away * away * (1.0 / (eye_light_reach * eye_light_reach));
    return hemisphere + eye_light * ((0.15 + 0.85 * facing_eye) * (1.0 - sun) / falloff);
}

// What is left of the light under the blob shadow, on a face whose normal has this part along the blob's up.
float blob_light(float upness) {
    float inside = saturate(1.15 - 1.15 * dot(blob.xyz, blob.xyz));
    return 1.0 - blob.w * inside * inside * (3.0 - 2.0 * inside) * saturate(upness * 3.0);
}

// What the haze leaves of something `away` metres off.
float clearness(float away) {
    const float thinness = 1.0 / 1000.0;
    float depth = away * thinness;
    return 1.0 / (1.0 + depth * (0.5 + 4.0 * depth));
}

vec3 add_haze(vec3 color, float away) { return mix(horizon_color, color, clearness(away)); }

#endif
