// A box a hair larger than its cell.
#include "blocks/daylight.glsl"

in vec3 position, normal, cell, lit_side;
in vec4 line;
in float wash;
out vec2 across;
flat out vec4 ink;
flat out float fill;

void main() {
    across = normal.x != 0.0 ? position.yz : normal.y != 0.0 ? position.xz : position.xy;
    ink = line;
    fill = wash + 0.16 * max(dot(normal, lit_side), 0.0);
    gl_Position = view * vec4(cell + 0.5 + position * (1.012 + 0.14 * wash), 1.0);
}
