// Puts the solid scene on the canvas with its depth, so that water can read the one and be drawn over the other.

#ifdef FRAGMENT

uniform sampler2D image, scene_color;

void main() {
    pixel = vec4(texelFetch(scene_color, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
    gl_FragDepth = texelFetch(image, ivec2(gl_FragCoord.xy), 0).r;
}

#endif
