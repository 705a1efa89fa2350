// A slab of green marble lies on white and rose tiles.
#include "jewels/table.glsl"

float veins(vec2 p) {
    float drift = cloudy_noise(p * 0.55);
    float thick = abs(sin(p.x * 0.7 + p.y * 1.1 + drift * 8.0)), thin = abs(sin(p.x * 1.9 - p.y * 0.8 + drift * 15.0));
    return 0.6 * ramp(0.16, 0.0, thick) * drift + 0.25 * ramp(0.9, 0.0, thick) + 0.3 * ramp(0.09, 0.0, thin) * (1.0 - drift);
}

vec3 material(vec2 p, float on_slab, float in_well) {
    vec2 across = vec2(p.x + p.y, p.x - p.y) / 3.4, tile = floor(across), from_joint = 0.5 - abs(fract(across) - 0.5);
    float vein = veins(on_slab > 0.5 ? p * 1.2 + 17.0 : p + tile * 5.3);
    vec3 pale = mod(tile.x + tile.y, 2.0) < 0.5 ? vec3(0.80, 0.79, 0.80) : vec3(0.70, 0.56, 0.55);
    vec3 top = mix(pale, pale * vec3(0.42, 0.43, 0.50), vein) * (1.0 - 0.5 * ramp(0.009, 0.002, min(from_joint.x, from_joint.y)));
    vec3 green = mix(vec3(0.05, 0.25, 0.24), vec3(0.55, 0.76, 0.72), vein * mix(0.75, 0.3, in_well));
    return mix(top, green * mix(1.15, 0.5, in_well), on_slab);
}
