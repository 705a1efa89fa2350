#include "blocks/lit.glsl"
in vec3 position, normal;
in vec4 paint;  // This holds a colour, and the part that it belongs to.
uniform mat4 parts[6];
out vec2 off_aim;

void main() {
    mat4 part = parts[int(paint.w + 0.5)];
    vec3 point = (part * vec4(position, 1.0)).xyz;
    emit_lit(point, normalize(mat3(part) * normal), paint.rgb);
    vec2 zoom = vec2(length(transpose(view)[0].xyz), length(transpose(view)[1].xyz));
    off_aim = gl_Position.xy / zoom;
}
