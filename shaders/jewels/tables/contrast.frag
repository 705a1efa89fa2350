// Black wells lie between pale lines, with no pattern to distract the eye.
#include "jewels/table.glsl"

vec3 material(vec2 p, float on_slab, float in_well) {
    return mix(vec3(0.07), vec3(mix(0.62, 0.0, ramp(0.0, 0.5, in_well))), on_slab);
}
