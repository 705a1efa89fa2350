// The arcade's own panels are dark cut glass, with a line of the accent colour under the title.
#include "ui/materials/panel.glsl"

vec3 surface(vec2 at, float depth) {
    vec2 lattice = vec2(at.x - at.y * 0.57735, at.y * 1.1547) / 67.0;
    vec2 within = fract(lattice);
    float facet = hash(floor(lattice) + step(1.0, within.x + within.y) * 17.0) - 0.5;
    float in_header = header > 0.0 ? cover(at.y - header) : 0.0;
    vec3 glass = mix(top_colour, low_colour, at.y / size.y) * (1.0 + facet * mix(0.13, 0.36, in_header));
    glass += top_colour * in_header * (0.62 - 0.4 * at.x / size.x);
    if (header > 0.0) {
        glass *= 1.0 - 0.3 * (1.0 - in_header) * ramp(12.0, 0.0, at.y - header);
        glass = mix(glass, accent, cover(abs(at.y - header) - 0.75) * ramp(1.25, 0.0, at.x / size.x));
    }
    return mix(glass, edge_colour * (0.8 + 0.3 * facing_light(at)), 0.85 * cover(depth - 1.5));
}
