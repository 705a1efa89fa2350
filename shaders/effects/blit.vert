#include "include/pixels.glsl"
in vec2 corner;
in vec4 rect;
uniform vec2 margin;
uniform bool top_row_first;
out vec2 uv;  // With `noperspective`, llvmpipe would take its slow way.

void main() {
    vec2 pixel = rect.xy + rect.zw * (corner * 0.5 + 0.5);
    uv = mix(margin, 1.0 - margin, pixel / screen);
    if (!top_row_first) uv.y = 1.0 - uv.y;
    gl_Position = from_pixels(pixel);
}
