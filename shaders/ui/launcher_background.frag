// The launcher's background is a dark gradient in triangular facets. It is baked once for each size.
#include "include/noise.glsl"
#include "include/turning.glsl"
in vec2 uv;
uniform vec2 screen;
out vec4 colour;

vec3 dusk(vec2 at) {
    vec3 sky = mix(vec3(0.030, 0.025, 0.105), vec3(0.105, 0.075, 0.275), at.y);
    sky += vec3(0.30, 0.07, 0.30) * exp(-7.0 * dot(at - vec2(0.08, 0.98), at - vec2(0.08, 0.98)));
    sky += vec3(0.02, 0.20, 0.34) * exp(-6.0 * dot(at - vec2(0.98, 0.05), at - vec2(0.98, 0.05)));
    return sky;
}

void main() {
    vec2 point = turned(uv * screen / min(screen.x, screen.y), 0.3) * 5.5;
    vec2 lattice = vec2(point.x - point.y * 0.57735, point.y * 1.1547);
    vec2 cell = floor(lattice), within = fract(lattice);
    float upper = step(1.0, within.x + within.y);
    vec3 to_edges = abs(vec3(within, within.x + within.y) - vec3(upper, upper, 1.0));
    float facet = hash(cell + upper * 17.0);
    float seam = ramp(0.014, 0.0, min(to_edges.x, min(to_edges.y, to_edges.z)));
    float gleam = 0.80 + 0.30 * facet + 0.16 * (facet > 0.5 ? to_edges.x : to_edges.z);
    colour = vec4(dusk(uv) * mix(gleam, 1.22, seam) + dither(gl_FragCoord.xy), 1.0);
}
