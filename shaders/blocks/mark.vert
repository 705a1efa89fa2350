// One instance is a box around a cell: the target's outline, the ghost, or a flash.
#include "blocks/daylight.glsl"

in vec3 position, normal, cell, top_wash;
in vec4 line, wash;
in float dark_border, size;
out vec2 across;
flat out vec4 ink, fill;
flat out float border;

void main() {
    across = normal.x != 0.0 ? position.yz : normal.y != 0.0 ? position.xz : position.xy;
    ink = line;
    border = dark_border;
    fill = vec4((normal.y > 0.0 ? top_wash : wash.rgb) * (0.86 + dot(normal, vec3(0.06, 0.14, -0.05))), 1.0) * wash.a;
    gl_Position = view * vec4(cell + 0.5 + position * size, 1.0);
}
