// A cut face is plain and finely hatched, as in an architect's section, so that nobody takes it for a block's own face.
in vec4 inward;
in float hatch;
flat in vec3 shade, turf;
out vec4 colour;

void main() {
    vec2 nearest = min(inward.xy, inward.zw);
    float joint = clamp(min(nearest.x, nearest.y) * 36.0, 0.0, 1.0);
    float stripe = clamp(abs(fract(hatch * 4.0) - 0.5) * 7.0, 0.0, 1.0);
    colour = vec4((inward.w < 0.24 ? turf : shade) * (0.78 + 0.15 * joint + 0.07 * stripe), 1.0);
}
