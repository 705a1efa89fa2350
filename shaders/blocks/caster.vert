#include "blocks/face.glsl"

void main() {
    gl_Position = vec4(on_sun_map(face_corner(face_normal())) * 2.0 - 1.0, 1.0);
}
