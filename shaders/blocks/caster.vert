#include "blocks/face.glsl"
in vec2 corner;

void main() {
    gl_Position = vec4(on_sun_map(face_point(face_normal(), corner)) * 2.0 - 1.0, 1.0);
}
