// The sky's colours, and the way from linear light to a pixel.

const vec3 horizon_color = vec3(0.60, 0.80, 0.92);
const vec3 zenith_color = vec3(0.045, 0.26, 0.72);

float saturate(float value) { return clamp(value, 0.0, 1.0); }

// Leaves a zero vector zero.
vec3 unit(vec3 v) { return v * inversesqrt(dot(v, v) + 1e-30); }

// sRGB as a square and a small bend: within 4/255 of the true curve above the darkest tones, and far cheaper than pow.
const float srgb_bend = 0.14;

vec3 encode(vec3 color) {
    vec3 root = sqrt(clamp(color, 0.0, 1.0));
    return root + srgb_bend * root * (1.0 - root);
}

vec3 decode(vec3 color) {
    vec3 root = color - srgb_bend * color * (1.0 - color);
    return root * root;
}

// Leaves all but bright colours as they are, and eases those towards white.
vec3 tone(vec3 color) {
    const float knee = 0.6, white = 2.0 - knee;
    color = min(color, white);
    vec3 over = max(color - knee, 0.0);
    return color - over * over * (0.5 / (white - knee));
}

// The clear sky, by the sine of the angle above the horizon.
vec3 sky_gradient(float height) {
    float low = 1.0 - saturate(height);
    low *= low;
    return mix(zenith_color, horizon_color, low * low * 0.75 + low * 0.25);
}
