// What a box of water adds to the scene behind it, and what it lets through of each colour.

#ifdef FRAGMENT

uniform sampler2D image; // The scene's depth.

// Lays a colour over all that there is so far.
void cover(vec3 color, vec3 share) {
    pixel.rgb = mix(pixel.rgb, color, share);
    passed.rgb *= 1.0 - share;
}

// The share of each colour that is lost over some metres. It is near enough 1 - exp(-x).
vec3 lost_over(float metres) {
    vec3 x = metres * vec3(0.15, 0.062, 0.052);
    return 1.0 - 1.0 / (1.0 + x * (1.0 + x * (0.5 + 0.3 * x)));
}

// How much water a ray from an eye under the surface counts. The first few metres are clear, so that the player keeps
// its colours.
float from_within(float metres) { return metres * metres / (metres + 16.0); }

// The net of light that the waves throw on the bed, 0 to 1.
float caustic(vec3 point) {
    vec2 metres = point.xz + sea.xy + point.y * vec2(0.45, -0.3);
    vec2 bent = metres * vec2(0.41, 0.37) + wave(metres.yx * vec2(0.27, 0.31) + sea.z * vec2(0.17, -0.13)) * 0.2;
    vec2 net = abs(wave(bent + bent.yx * vec2(0.5, -0.5) + sea.z * vec2(0.09, 0.12)));
    float line = saturate(1.0 - 4.5 * net.x * net.y - 0.35 * (net.x + net.y));
    return line * line;
}

void main() {
    const float sky_nearness = 1e-6, shore_depth = 0.3;
    const vec3 up = vec3(0.0, 1.0, 0.0), foam_color = vec3(0.97, 1.0, 1.0);
    float shrink = inversesqrt(dot(box_ray, box_ray));
    vec3 ray = box_ray * shrink;
    float slant = gl_FragCoord.w / shrink; // Metres along the ray for each straight ahead.
    float depth = texelFetch(image, ivec2(gl_FragCoord.xy), 0).r;
    float to_scene = slant / max(depth * lens.x + lens.y, sky_nearness);

    vec3 per_metre = 1.0 / (ray + 1e-20);
    vec3 to_low = box_low * per_metre, to_high = box_high * per_metre;
    vec3 enters = min(to_low, to_high), leaves = max(to_low, to_high);
    float to_box = max(enters.x, max(enters.y, enters.z)), to_far_side = min(leaves.x, min(leaves.y, leaves.z));
    float start = max(to_box, slant * lens.z), end = min(to_scene, to_far_side);
    float wet = max(end - start, 0.0), drop = box_high.y - clamp(ray.y * to_scene, box_low.y, box_high.y);
    float on_bed = float(to_scene <= to_far_side * 1.002 + 0.01); // A pool's wall often lies in the box's side.
    float from_above = float(enters.y >= start && ray.y < 0.0);
#ifdef AROUND
    float from_below = float(leaves.y <= end && ray.y > 0.0);
    float to_surface = clamp(to_high.y, 0.0, 1e4), to_lit = mix(end, start, from_above);
#else
    float to_surface = start, to_lit = start;
#endif
    position = world_ray * (shrink * to_lit);
    float sun = sunlight(to_lit, up);
    vec2 wobble;
    vec4 swell = swell_at(ray.xz * to_surface + sea.xy, sea.z, wobble);
    vec3 normal = vec3(swell.b * 0.3, 1.0, swell.a * 0.3);
    float ripple = ripple_of(swell, wobble);

    pixel = vec4(0.0);
    passed = vec4(1.0);
    float lit_bed = on_bed * sun * saturate(drop * 2.0) / (1.0 + 0.004 * end * end);
    pixel.rgb = vec3(0.2, 0.24, 0.17) * (caustic(ray * end) * lit_bed);

    // Through the surface the water looks murkier than from within, and takes its colour from its depth. All of this
    // goes by the whole ray and not by this box's part of it, so that boxes which abut show no seam.
    float looks_in = float(to_box >= start) * saturate(-2.5 * box_high.y); // It eases in as the eye rises.
    float gloom = mix(0.62 - ray.y * 0.75 + box_high.y * 0.02, drop * 0.1, looks_in);
    vec3 shallow_color = deep_color * vec3(1.0, 1.6, 0.7) + vec3(0.02, 0.3, 0.24);
    vec3 murk = mix(shallow_color, deep_color, saturate(gloom)) * (1.0 + from_above * 0.3 * (swell.r + sun - 1.0));
    float metres = wet * (0.45 - 4.2 * ray.y) + 1.5 * from_above;
    metres = mix(from_within(end) - from_within(start) + 0.6 * on_bed, metres, looks_in);
    cover(encode(murk), lost_over(metres));

#ifdef AROUND
    // The sky shows overhead, and toward the horizon the surface mirrors the depths.
    float nearby = from_below / (1.0 + wet * wet * 0.004);
    float window = saturate((dot(ray, normal) + swell.b * 0.5 - 0.45) * 3.0);
    cover(encode(shallow_color * (1.0 + 1.5 * swell.b + 0.6 * swell.r)), vec3(nearby * (0.85 - 0.6 * window)));
    cover(foam_color, vec3(nearby * ripple * 1.3));
#endif

    vec3 mirrored = reflect(ray, unit(normal));
    float grazing = 1.0 - abs(dot(ray, normal));
    grazing *= grazing;
    cover(encode(mix(horizon_color, zenith_color, saturate(0.25 + 3.0 * mirrored.y))),
          vec3(from_above * (0.03 + 0.3 * grazing * grazing * grazing)));
    // Foam lies where the water is very shallow, with a fainter line further out.
    vec3 from_swimmer = ray * end - swimmer;
    float is_shore = on_bed * saturate(dot(from_swimmer, from_swimmer) - 1.1);
    float shore = 1.0 - (drop + 0.04 * wet) / shore_depth + swell.a * 1.2 + 0.12 * wobble.x;
    float foam = is_shore * (0.75 * saturate(shore * 9.0 - 5.0) + 0.45 * saturate(1.0 - abs(shore - 0.1) * 9.0));
    float glint = saturate((dot(mirrored, to_sun) - 0.996) * 400.0) * sun / (1.0 + 0.002 * start * start);
    cover(foam_color * (0.8 + 0.2 * sun), vec3(from_above * saturate(foam + ripple + glint)));
    cover(encode(horizon_color), vec3(1.0 - clearness(start)));

    float is_there = saturate(wet * 200.0 - start * 0.01); // It fades in, so that a floor level with the top is dry.
    pixel *= is_there;
    passed = mix(vec4(1.0), passed, is_there);
}

#endif
