// This lights one face of the ground. The mesh's three positions pick the instance's corners.
#include "planet/space.glsl"
in vec3 position;
in vec3 a, b, c;
out vec3 weights;

void main() {
    weights = position;
    gl_Position = squashed(spin * (mat3(a, b, c) * position));
}
