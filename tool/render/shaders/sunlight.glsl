// Looks the sun up in its shadow maps.

#ifdef FRAGMENT

uniform sampler2DArrayShadow shadow_maps;

const float shadow_texel = 1.0 / float(SHADOW_SIZE);

// Where this pixel is in one of the shadow maps, as x, y, layer and depth. It is looked up clear of its triangle, whose
// normal is `face`, by as many texels as the samples spread, or the triangle would shade itself.
vec4 place_in_map(float layer, vec3 face) {
    const vec3 scales = 1.0 / (cascade_reaches * cascade_width);
    const float clearance = shadow_texel * (0.55 + 0.5 * max(float(SHADOW_TAPS), 2.0));
    float scale = layer < 0.5 ? scales.x : layer < 1.5 ? scales.y : scales.z;
    vec3 eye = layer < 0.5 ? eye_in_near_map : layer < 1.5 ? eye_in_middle_map : eye_in_far_map;
    vec3 place = light_from_world * (position * scale + face * clearance) + eye;
    return vec4(place.xy, layer, place.z);
}

#if SHADOW_TAPS == 1
// Each pixel of a block of four takes one sample of four, and learns the others through the derivatives.
float filtered_sunlight(vec4 place) {
    vec2 corner = fract(gl_FragCoord.xy * 0.5) * 2.0 - 1.0; // Plus or minus a half.
    float sun = texture(shadow_maps, place + vec4(corner * shadow_texel, 0.0, 0.0));
    sun -= dFdx(sun) * corner.x;
    return saturate(sun - dFdy(sun) * corner.y);
}
#else
float filtered_sunlight(vec4 place) {
    float sum = 0.0;
    for (int i = 0; i < SHADOW_TAPS * SHADOW_TAPS; ++i) {
        vec2 offset = vec2(i % SHADOW_TAPS, i / SHADOW_TAPS) - 0.5 * float(SHADOW_TAPS - 1);
        sum += texture(shadow_maps, place + vec4(offset * shadow_texel, 0.0, 0.0));
    }
    return sum / float(SHADOW_TAPS * SHADOW_TAPS);
}
#endif

// How much of the sun reaches this pixel, `away` metres from the eye.
float sunlight(float away, vec3 face) {
    const float blend_share = 0.2; // Of each cascade's reach, over which it gives way to the next.
    vec3 beyond = clamp(away * (1.0 / blend_share / cascade_reaches) + (1.0 - 1.0 / blend_share), 0.0, 1.0);
    float layer = beyond.x + beyond.y;
    float sun = filtered_sunlight(place_in_map(floor(layer), face));
#if BLEND_CASCADES
    if (fract(layer) > 0.0) sun = mix(sun, filtered_sunlight(place_in_map(ceil(layer), face)), fract(layer));
#endif
    return mix(sun, 1.0, beyond.z);
}

#endif
