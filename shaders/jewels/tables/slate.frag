// A slab of banded sandstone lies on slate flagstones.
#include "jewels/table.glsl"

// This returns the distance to the nearest joint, and a number for the flagstone.
vec2 flagstone(vec2 p) {
    float nearest = 9.0, second = 9.0, stone = 0.0;
    for (int n = 0; n < 9; n++) {
        vec2 square = floor(p) + vec2(n % 3 - 1, n / 3 - 1);
        float away = distance(p, square + 0.15 + 0.7 * vec2(hash(square), hash(square + 19.0)));
        second = min(second, max(away, nearest));
        if (away < nearest) stone = hash(square + 7.0);
        nearest = min(nearest, away);
    }
    return vec2(second - nearest, stone);
}

vec3 material(vec2 p, float on_slab, float in_well) {
    float cloud = cloudy_noise(p * vec2(0.5, 0.9)), grit = value_noise(p * min(34.0, cell * 0.5));
    vec2 flag = flagstone(p * 0.42 + cloud * 0.1);
    float layers = cloud * 7.0 + flag.y * 5.0;
    vec3 slate = mix(vec3(0.17, 0.21, 0.26), vec3(0.31, 0.32, 0.34), flag.y) * (0.78 + 0.2 * fract(layers) + 0.14 * grit);
    slate *= 0.25 + 0.75 * ramp(0.012, 0.045, flag.x) + 0.2 * ramp(0.03, 0.05, flag.x) * ramp(0.1, 0.05, flag.x);
    float band = value_noise(vec2(p.x * 0.1, p.y * 3.2 + p.x * 0.5 + cloud * 3.0));
    vec3 sand = mix(vec3(0.50, 0.29, 0.17), vec3(0.74, 0.57, 0.37), band) * (0.88 + 0.2 * grit);
    return mix(slate, sand * mix(0.95, 0.36, in_well), on_slab);
}
