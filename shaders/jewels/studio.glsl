// The room that gems and gold reflect: warm ambient light, one sun from the upper left, and pale walls.
#include "include/turning.glsl"
in vec3 local;
flat in vec3 facet, gaze;
flat in float studio_turn;

const vec3 SUN = vec3(-0.48, 0.60, 0.64);

float studio(vec3 direction) {
    direction.xy = turned(direction.xy, studio_turn);
    float sun = dot(direction, SUN);
    float walls = ramp(0.72, 0.95, dot(direction, vec3(0.70, -0.38, 0.60)))
                + 0.7 * ramp(0.84, 0.97, dot(direction, vec3(0.52, 0.55, 0.65)))
                + 0.5 * ramp(0.86, 0.97, dot(direction, vec3(-0.45, -0.50, 0.74)));
    return 0.06 + 0.26 * max(direction.z, 0.0) + 0.8 * walls
         + 1.0 * ramp(0.55, 0.95, sun) + 1.6 * ramp(0.93, 0.985, sun);
}
