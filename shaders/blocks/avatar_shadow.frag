// The avatar as six rods. The further their shadow falls, the softer it is.
in vec3 shadow_place, in_sunlight, from_feet;
flat in float sun_share;
uniform vec4 rods[6];  // Cast down: the start, and the way to the end.
uniform vec2 girths[6];  // One over the length squared, and the radius.
uniform sampler2DShadow shadows;
out vec4 colour;

void main() {
    float outside = 9.0;
    for (int n = 0; n < 6; n++) {
        vec2 from_start = in_sunlight.xy - rods[n].xy;
        float along = clamp(dot(from_start, rods[n].zw) * girths[n].x, 0.0, 1.0);
        outside = min(outside, length(from_start - rods[n].zw * along) - girths[n].y);
    }
    float softness = 0.03 + 0.025 * clamp(in_sunlight.z, 0.0, 4.0);
    float hidden = ramp(softness, -softness, outside) * ramp(-0.1, 0.1, in_sunlight.z) * texture(shadows, shadow_place) * sun_share;
    float contact = 0.32 * ramp(0.62, 0.15, length(from_feet));
    colour = vec4(vec3(0.0, 0.02, 0.07) * hidden, 1.0 - (1.0 - 1.06 * hidden) * (1.0 - contact));
}
