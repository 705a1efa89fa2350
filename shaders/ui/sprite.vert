// A letter or an icon from the atlas.
#include "include/pixels.glsl"
#include "include/shapes.glsl"
in vec2 corner, anchor;
in float zoom;
in vec4 rect, source, top_colour, low_colour;
uniform float texel;
noperspective out vec2 uv;
noperspective out vec4 fill;

void main() {
    vec2 along = corner * 0.5 + 0.5;
    uv = (source.xy + source.zw * along) * texel;
    fill = premultiplied(corner.y < 0.0 ? top_colour : low_colour);
    gl_Position = from_pixels(anchor + (rect.xy + rect.zw * along) * zoom);
}
