// Where an instance of `PROP` is now, and how far it has grown.
#include "planet/space.glsl"
in vec3 place, axis, tint;
in float size, laps, born;

vec3 place_now() { return turned(place, axis, TAU * fract(laps * lap)); }

// Springs up past its full size, and settles.
float grown() {
    float left = 1.0 - clamp((growth_clock - born) / 0.7, 0.0, 1.0);
    return 1.0 + left * left * (3.6 - 4.6 * left);
}
