#include "include/pixels.glsl"
#include "include/shapes.glsl"
in vec2 corner;
in vec4 rect, detail, top_colour, low_colour, edge_colour;
uniform float texel;
out vec2 local;  // A sprite's place in the atlas, or pixels from a box's centre.
out vec4 fill;
flat out vec4 edge, form;
flat out vec2 half_size;

void main() {
    bool is_box = detail.w < 0.0;
    half_size = rect.zw * 0.5;
    vec2 offset = corner * (half_size + (is_box ? detail.z + 1.0 : 0.0));
    local = is_box ? offset : (detail.xy + detail.zw * (corner * 0.5 + 0.5)) * texel;
    fill = premultiplied(corner.y < 0.0 ? top_colour : low_colour);
    edge = premultiplied(edge_colour);
    form = detail;
    gl_Position = from_pixels(rect.xy + half_size + offset);
}
