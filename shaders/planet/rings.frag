#include "planet/frame.glsl"

in vec3 point;
uniform vec3 bands[4];
uniform float grown;
out vec4 colour;

void main() {
    float across = (length(point) - 1.25) / 0.28, soft = fwidth(across) + 1e-4;
    float cover = ramp(0.0, soft, across) * ramp(grown, grown - soft, across)
                * ramp(0.02, 0.02 + soft, abs(across - 0.62));
    float lanes = 0.5 + 0.5 * sin(across * 21.0) * max(1.0 - 6.0 * soft, 0.0);
    float toward_sun = dot(point, sun);
    float eclipsed = step(toward_sun, 0.0) * ramp(1.04, 0.96, length(point - sun * toward_sun));
    vec3 dust = mix(mix(bands[0], bands[1], ramp(0.05, 0.35, across)), mix(bands[2], bands[3], ramp(0.65, 0.95, across)), ramp(0.35, 0.65, across))
              * (0.86 + 0.14 * lanes) * (1.0 - 0.62 * eclipsed);
    colour = vec4(dust, 1.0) * cover * (0.78 + 0.16 * lanes);
}
