// A bright line between two dark ones, so that it shows on any material. Inside the lines is a wash of colour.
in vec2 across;
flat in vec4 ink, fill;
flat in float border;
uniform float line_width;
out vec4 colour;

void main() {
    vec2 inward = (0.5 - abs(across)) / fwidth(across);
    float pixels = min(inward.x, inward.y) - border * 0.45 * line_width;
    float bright = clamp(line_width + 0.5 - pixels, 0.0, 1.0) * clamp(pixels + 1.5 - border, 0.0, 1.0) * ink.a;
    float dark = clamp(1.9 * line_width + 0.5 - pixels, 0.0, 1.0) * border * 0.75;
    colour = mix(mix(fill, vec4(0.02, 0.04, 0.03, 1.0), dark), vec4(ink.rgb, 1.0), bright);
}
