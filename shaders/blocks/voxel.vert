// One instance is one exposed face. `view/faces.py` says what the bits of its word mean.
#include "blocks/daylight.glsl"
in vec2 corner;
in vec3 cell;
in float word;
uniform mat4 view;
uniform vec4 darks[6], lights[6];  // By material. Their fourth numbers are the streak and the mortar.

const int GRASS = 1, DIRT = 2, LEAF = 5;

#ifndef CASTING
out vec3 shadow_place;
out vec3 surface;  // Across the face from 0 to 1, then the fog.
flat out vec4 openness, ridges, dark, light;
flat out vec3 ambient, direct, pattern;  // pattern: a seed, the height at which turf begins, and the shine of ridges.
#endif
#ifdef UNDER_AVATAR
out vec3 place;
#endif

void main() {
    int bits = int(word), side = bits & 7, material = (bits >> 3) & 7;
    vec3 normal = vec3(equal(ivec3(side >> 1), ivec3(0, 1, 2))) * float(1 - 2 * (side & 1));
    vec3 up = normal.y == 0.0 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, -normal.y);
    vec3 point = cell + 0.5 + 0.5 * (normal + cross(up, normal) * corner.x + up * corner.y);
#ifdef CASTING
    gl_Position = vec4(on_sun_map(point) * 2.0 - 1.0, 1.0);
#else
    gl_Position = view * vec4(point, 1.0);
    shadow_place = on_sun_map(point + normal * (normal.y == 0.0 ? 0.15 : 0.02));
    surface = vec3(corner * 0.5 + 0.5, fog_at(gl_Position.w));
    openness = 1.0 - 0.17 * vec4((ivec4(bits) >> ivec4(6, 8, 10, 12)) & 3);
    ridges = vec4((ivec4(bits) >> ivec4(14, 15, 16, 17)) & 1);

    bool turfed = material == GRASS && normal.y == 0.0;
    int body = material == GRASS && normal.y < 1.0 ? DIRT : material;
    float seed = fract(dot(cell, vec3(0.7548, 0.3119, 0.5698)) + 0.137 * float(side));
    // Each terrace of grass has its own shade, so that a step down shows even from above.
    vec3 tint = vec3(1.0 + (seed - 0.5) * (body == LEAF ? 0.24 : 0.06)) * (body == GRASS ? 1.0 + (min(cell.y, 7.0) - 3.0) * vec3(0.075, 0.04, 0.0) : vec3(1.0));
    dark = darks[body] * vec4(tint, 1.0);
    light = lights[body] * vec4(tint, 1.0);
    pattern = vec3(seed * 37.0, turfed ? 5.2 : 99.0, body == LEAF ? 0.08 : 0.2);
    ambient = hemisphere(normal);
    direct = sunshine(normal);
#endif
#ifdef UNDER_AVATAR
    place = point;
#endif
}
