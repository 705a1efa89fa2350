// This is a ring of light that spreads from the planet. Its mesh has three radii: 1, 2 and 3.
#include "planet/space.glsl"
in vec3 position;
in float radius, width;
in vec3 light;
noperspective out vec4 shade;

void main() {
    float across = length(position) - 2.0;
    shade = vec4(light * (1.0 - abs(across)), 0.0);
    gl_Position = projected(normalize(position) * (radius + across * width));
}
