#include "include/pixels.glsl"
#include "include/shapes.glsl"
in vec2 corner;
in vec4 rect, top_colour, low_colour, edge_colour;
in float radius, border, blur;
noperspective out vec2 local;  // This is in pixels from the centre.
noperspective out vec4 fill;
flat out vec4 edge, form;
flat out vec2 core;

void main() {
    vec2 half_size = rect.zw * 0.5;
    local = corner * (half_size + blur + 1.0);
    fill = premultiplied(corner.y < 0.0 ? top_colour : low_colour);
    edge = premultiplied(edge_colour);
    core = half_size - radius;
    form = vec4(radius, border + 0.5, 1.0 / (1.0 + 2.0 * blur), step(0.01, blur));
    gl_Position = from_pixels(rect.xy + half_size + local);
}
