#include "include/pixels.glsl"
in vec2 corner, centre, half_size;
in float radius, blur;
in vec4 fill, rim;
out vec2 local;
flat out vec4 form, fill_colour, rim_colour;

void main() {
    local = corner * (half_size + blur * 1.5 + 1.0);
    form = vec4(half_size + blur * 0.5, radius, blur);
    fill_colour = fill;
    rim_colour = rim;
    gl_Position = from_pixels(centre + local);
}
