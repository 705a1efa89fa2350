// A slab of ebony lies on lapis lazuli, which is inlaid with a chart of the stars.
#include "jewels/table.glsl"

float line(float away) { return clamp(0.9 - away * cell * 0.8, 0.0, 1.0); }

float chart(vec2 p) {
    float radius = length(p), turn = atan(p.y, p.x) / 6.28318;
    float rings = line(abs(fract(radius / 1.3) - 0.5) * 1.3);
    float spokes = line(abs(fract(turn * 24.0) - 0.5) * radius * 0.262);
    float ticks = line(abs(fract(turn * 192.0) - 0.5) * radius * 0.0327) * step(abs(radius - 5.98), 0.13);
    vec2 square = floor(p * 1.1), from_star = abs(fract(p * 1.1) - 0.2 - 0.6 * vec2(hash(square), hash(square + 5.0)));
    float size = hash(square + 31.0), star = ramp(0.42, 0.33, (sqrt(from_star.x) + sqrt(from_star.y)) / (0.2 + size * size));
    return max(max(0.45 * rings, 0.25 * spokes), max(0.5 * ticks, star));
}

vec3 material(vec2 p, float on_slab, float in_well) {
    float cloud = cloudy_noise(p * 0.8), fleck = ramp(0.84, 0.97, value_noise(p * 17.0)) * cloud;
    vec3 lapis = mix(vec3(0.02, 0.05, 0.22), vec3(0.08, 0.20, 0.58), cloud) + vec3(0.2, 0.24, 0.3) * ramp(0.66, 0.9, cloud);
    vec3 ebony = mix(vec3(0.17, 0.13, 0.27), vec3(0.30, 0.23, 0.42), cloud) * mix(1.0, 0.42, in_well);
    return mix(mix(lapis, metal * 0.85, max(chart(p), 0.6 * fleck)), ebony + 0.14 * fleck, on_slab);
}
