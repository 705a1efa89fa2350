// This is a ring of light that spreads from the planet. Its mesh has two radii, 1 and 3, which go to its edges.
#include "planet/space.glsl"
in vec3 position;
in float radius, width;
in vec3 light;
noperspective out vec2 place;
flat out vec3 tint;
flat out vec2 ring;

void main() {
    float edge = length(position) - 2.0;
    // The outer edge stands a little further out, so that the circle fits between the mesh's straight sides.
    place = normalize(position.xy) * (radius + edge * width) * (1.003 + 0.003 * edge);
    tint = light;
    ring = vec2(radius * radius, 0.5 / (radius * width));
    gl_Position = projected(vec3(place, 0.0));
}
