#include "blocks/daylight.glsl"
in vec3 sight;
out vec4 colour;

void main() {
    vec3 way = normalize(sight);
    float glow = max(dot(way, toward_sun()), 0.0), disc = ramp(0.9974, 0.9978, glow);
    glow *= glow; glow *= glow; glow *= glow; glow *= glow;
    colour = vec4(mix(sky_at(way.y), vec3(1.0, 0.98, 0.88), max(0.6 * glow * glow, disc)), 1.0);
}
