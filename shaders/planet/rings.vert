#include "planet/space.glsl"
in vec3 position;
uniform mat3 tilt;
out vec3 point;

void main() {
    point = tilt * vec3(position.x, 0.0, -position.y);
    gl_Position = projected(point);
}
