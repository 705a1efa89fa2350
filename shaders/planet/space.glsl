// The lens and the light that everything round a planet shares. The eye looks down z at a planet of radius 1.
#include "include/turning.glsl"
#include "planet/frame.glsl"

const vec3 SUNLIGHT = vec3(0.74, 0.66, 0.50);

vec4 projected(vec3 point) {
    float nearness = 1.0 - point.z / eye_distance;
    return vec4(point.xy * lens.zw + lens.xy * nearness, -point.z * 0.2, nearness);
}

vec4 squashed(vec3 point) { return projected(vec3(point.xy * squash, point.z)); }

// How much of the sun clears the horizon here.
float daytime(vec3 up) { return ramp(-0.2, 0.14, dot(up, sun)); }

// Never black: the night side is a clear blue, and lighter on faces that look at the eye.
vec3 skylight(vec3 normal, vec3 up) {
    return mix(vec3(0.27, 0.33, 0.56), vec3(0.46, 0.51, 0.62), daytime(up)) * (0.92 + 0.16 * normal.z + 0.1 * normal.y);
}

// The atmosphere, which thickens toward the limb.
vec3 haze(vec3 up) {
    float grazing = 1.0 - clamp(up.z, 0.0, 1.0);
    return air * grazing * grazing * grazing * (0.22 + 0.2 * daytime(up));
}
