// The sky is worked out at the corners of a grid over the screen, and blended between them.
#include "blocks/daylight.glsl"
in vec2 corner;  // This is -1 or 1 each way, within the cell.
in vec4 bounds;
out vec4 shade;

vec3 way_through(vec2 place) { return (unview * vec4(place, 1.0, 1.0)).xyz; }

vec3 sky_toward(vec3 sight) {
    vec3 way = normalize(sight);
    float glow = pow(max(dot(way, toward_sun()), 1e-3), 28.0);
    return mix(sky_at(way.y), vec3(1.0, 0.98, 0.88), 0.65 * glow);
}

vec3 rounded(vec3 colour) { return floor(colour * 4096.0 + 0.5) / 4096.0; }

void main() {
    vec3 ways[4] = vec3[4](way_through(bounds.xy), way_through(bounds.zy), way_through(bounds.xw), way_through(bounds.zw));
    vec3 low_left = sky_toward(ways[0]), low_right = sky_toward(ways[1]), left = sky_toward(ways[2]), right = sky_toward(ways[3]);
    // The colours of a cell lie exactly in one plane, since llvmpipe then fills it five times as fast.
    vec3 middle = rounded(0.2495 * (low_left + low_right + left + right));
    vec3 across = rounded(0.25 * (low_right + right - low_left - left)), up = rounded(0.25 * (left + right - low_left - low_right));
    shade = vec4(middle + across * corner.x + up * corner.y, 1.0);
    gl_Position = vec4(corner.x < 0.0 ? bounds.x : bounds.z, corner.y < 0.0 ? bounds.y : bounds.w, 0.0, 1.0);
    if (behind_island(ways[0]) && behind_island(ways[1]) && behind_island(ways[2]) && behind_island(ways[3])) gl_Position.xy = vec2(0.0);
}
