#include "include/pixels.glsl"
in vec2 corner;
uniform vec4 rect;
uniform bool top_row_first;
noperspective out vec2 uv, local;

void main() {
    uv = corner * vec2(0.5, top_row_first ? 0.5 : -0.5) + 0.5;
    local = corner * rect.zw * 0.5;
    gl_Position = from_pixels(rect.xy + rect.zw * 0.5 + local);
}
