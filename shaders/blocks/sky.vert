// The sky is worked out at the corners of a grid over the screen, and blended between them.
#include "blocks/daylight.glsl"
in vec2 corner;
in vec4 bounds;
noperspective out vec4 shade;

bool over_floor(vec2 place) { return behind_floor((unview * vec4(place, 1.0, 1.0)).xyz); }

void main() {
    gl_Position = vec4(corner, 1.0, 1.0);
    vec3 way = normalize((unview * gl_Position).xyz);
    float glow = pow(max(dot(way, toward_sun()), 1e-3), 28.0);
    shade = vec4(mix(sky_at(way.y), vec3(1.0, 0.98, 0.88), 0.65 * glow), 1.0);
    if (over_floor(bounds.xy) && over_floor(bounds.zy) && over_floor(bounds.xw) && over_floor(bounds.zw)) gl_Position = vec4(2.0);
}
