// A slab of black and red lacquer lies on a mat of bamboo canes.
#include "jewels/table.glsl"

vec3 canes(vec2 p) {
    float cane = floor(p.x / 0.62), across = fract(p.x / 0.62) * 2.0 - 1.0, seed = hash(vec2(cane, 4.0));
    float from_node = (fract(p.y / (2.8 + seed) + seed * 9.0 + across * across * 0.012) - 0.5) * 3.0;
    vec3 skin = mix(vec3(0.42, 0.45, 0.14), vec3(0.68, 0.55, 0.23), hash(vec2(cane, 11.0)));
    skin *= 0.82 + 0.26 * value_noise(vec2(p.x * min(40.0, cell * 0.5), p.y * 0.5));
    skin *= 1.0 - 0.55 * ramp(0.035, 0.0, abs(from_node)) + 0.25 * ramp(0.05, 0.0, abs(from_node + 0.06)) - 0.2 * ramp(0.5, 0.0, abs(from_node - 0.1));
    return skin * (0.25 + 0.68 * sqrt(1.0 - across * across) - 0.14 * across) + 0.09 * ramp(0.25, 0.0, abs(across + 0.35));
}

vec3 material(vec2 p, float on_slab, float in_well) {
    vec3 mat = canes(p);
    if (on_slab == 0.0) return mat;
    float worn = cloudy_noise(p * vec2(0.7, 1.6));
    vec3 red = mix(vec3(0.36, 0.04, 0.03), vec3(0.62, 0.11, 0.05), worn);
    vec3 black = vec3(0.085, 0.055, 0.05) + metal * 0.22 * ramp(0.86, 0.98, value_noise(p * 21.0)) * worn;
    return mix(mat, mix(red, black, in_well), on_slab);
}
