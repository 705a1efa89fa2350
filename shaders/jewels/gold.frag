#include "jewels/studio.glsl"
out vec4 colour;

void main() {
    // A slight dome, so that the flat of the plate carries a sweep of light.
    vec3 normal = normalize(facet + vec3(local.xy * 0.5, 0.0));
    float light = 0.62 * studio(reflect(gaze, normal)) + 0.42 * max(dot(normal, SUN), 0.0);
    // The floor of the plate is dulled, as old gold is, which sets the stone off.
    light *= facet.z > 0.97 && local.z < 0.04 ? 0.5 : 1.0;
    vec3 gold = mix(vec3(0.24, 0.09, 0.01), vec3(0.86, 0.56, 0.12), ramp(0.05, 0.62, light));
    gold = mix(gold, vec3(1.0, 0.87, 0.44), ramp(0.55, 1.1, light));
    colour = vec4(mix(gold, vec3(1.0, 0.99, 0.88), ramp(1.1, 1.9, light)), 1.0);
}
