// The pool of light round a building at night.
#include "planet/placing.glsl"
in vec2 corner;
out vec2 local;
flat out float strength;

void main() {
    vec3 point = spin * place * (1.0 + 0.3 * size);
    strength = lights * ramp(0.2, -0.12, dot(point, sun)) * ramp(-0.1, 0.15, point.z) * min(grown(), 1.0);
    local = corner;
    gl_Position = squashed(point + vec3(corner * size * 1.5 * step(0.01, strength), 0.0));
}
