// This covers the rectangle that the home system stands in. `local` is in radii of the outermost orbit.
#include "include/pixels.glsl"
in vec2 corner;
uniform vec2 centre, radii;
out vec2 local;

void main() {
    local = corner * 1.04;
    gl_Position = from_pixels(centre + local * radii);
}
