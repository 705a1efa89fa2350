// The atmosphere's glow: a ring of triangles behind the planet, so that no other pixel pays for it.
#include "planet/space.glsl"
in vec3 position;
noperspective out vec4 shade;

void main() {
    float height = length(position), sunward = 0.72 + 0.34 * dot(position / height, sun);
    float glow = exp(-9.0 * max(height - 1.0, 0.0)) * ramp(1.32, 1.14, height);
    shade = vec4((air * sunward + 0.25 * glow * glow + 0.3 * focus) * glow, 0.0);
    gl_Position = projected(position);
}
