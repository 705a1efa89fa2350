// This is a comet's tail: a quad from its head, away along `way`.
#include "planet/space.glsl"
in vec2 corner;
uniform vec3 head, way;
uniform float width;
out vec2 local;

void main() {
    local = vec2(corner.x * 0.56 + 0.44, corner.y);
    gl_Position = projected(head + way * local.x + normalize(vec3(-way.y, way.x, 0.0)) * width * corner.y);
}
