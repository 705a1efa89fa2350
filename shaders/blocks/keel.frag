// Each cell of the rock has a shade of its own, and a coarser grain than the island's blocks.
#include "blocks/daylight.glsl"
in vec3 surface;
flat in vec3 shade;
out vec4 colour;

float noise_at(vec2 place) {
    float grain = fract(dot(floor(place + 0.002), vec2(0.137, 0.291)));
    return fract(grain * (grain + 31.3) * 17.0);
}

void main() {
    vec3 lit = shade * (0.8 + 0.18 * noise_at(surface.xy) + 0.2 * noise_at(surface.xy * 4.0));
    colour = vec4(mix(lit, HAZE, surface.z), 1.0);
}
