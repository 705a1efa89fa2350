// The table and its slab are of dark mahogany.
#include "jewels/table.glsl"

// The grain runs along x: broad ribbons, growth lines that wander, and fine pores.
vec3 mahogany(vec2 p) {
    float drift = cloudy_noise(p * vec2(0.11, 0.42));
    float across = p.y + 1.5 * drift;
    float ribbon = value_noise(vec2(p.x * 0.09, across * 2.1));
    float lines = value_noise(vec2(p.x * 0.22, across * 13.0));
    float pores = value_noise(vec2(p.x * 3.2, across * min(58.0, cell * 0.7)));
    float tone = 0.36 * ribbon + 0.28 * lines + 0.17 * pores + 0.22 * drift;
    return mix(vec3(0.15, 0.035, 0.022), vec3(0.53, 0.19, 0.085), tone) * (1.0 - 0.22 * ramp(0.3, 0.08, pores));
}


// The slab is one piece with its grain upright. Each well is cut to a different depth of it.
vec3 material(vec2 p, float on_slab, float in_well) {
    vec3 wood = mahogany(on_slab > 0.5 ? p.yx * 1.25 + 31.0 + floor(p) * 0.37 * step(0.5, in_well) : p);
    return wood * mix(0.74, mix(1.28, 0.56, in_well), on_slab);
}
