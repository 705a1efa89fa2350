// A bright line with a dark one inside it, so that it shows on any material.
in vec2 across;
flat in vec4 ink;
flat in float fill;
uniform float line_width;
out vec4 colour;

void main() {
    vec2 inward = (0.5 - abs(across)) / fwidth(across);
    float pixels = min(inward.x, inward.y);
    float bright = clamp(line_width + 0.5 - pixels, 0.0, 1.0) * ink.a;
    float dark = clamp(1.8 * line_width + 0.5 - pixels, 0.0, 1.0) * ink.a * 0.45;
    colour = mix(mix(vec4(ink.rgb, 1.0) * fill, vec4(0.0, 0.0, 0.0, 1.0), dark), vec4(ink.rgb, 1.0), bright);
}
