#include "blocks/lit.glsl"
in vec3 position, normal;
in vec4 paint;  // A colour, and the part that it belongs to.
uniform mat4 parts[6];

void main() {
    mat4 part = parts[int(paint.w + 0.5)];
    emit_lit((part * vec4(position, 1.0)).xyz, normalize(mat3(part) * normal), paint.rgb);
}
