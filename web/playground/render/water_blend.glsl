// WebGL blends by one share, and water passes a share of each colour. The least is left to the blend, and the rest is
// read from the solid scene.

#ifdef FRAGMENT

uniform sampler2D scene_color;

void main() {
    shade_water();
    float least = min(passed.r, min(passed.g, passed.b));
    pixel = vec4(pixel.rgb + (passed.rgb - least) * texelFetch(scene_color, ivec2(gl_FragCoord.xy), 0).rgb, 1.0 - least);
}

#endif
