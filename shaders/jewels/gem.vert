// A gem on screen lies between two of the traced lightings.
#include "include/pixels.glsl"
#include "include/turning.glsl"
in vec2 corner, centre;
in float size, kind, lighting, flash, dim, tilt, red;
uniform vec2 grid;
noperspective out vec4 uv;
flat out vec4 state;

void main() {
    vec2 within = corner * vec2(0.5, -0.5) + 0.5;
    vec2 columns = floor(mod(floor(lighting) + vec2(0.5, 1.5), grid.x));
    uv = (vec4(columns.x, kind, columns.y, kind) + within.xyxy) / grid.xyxy;
    state = vec4(fract(lighting), flash, dim, red);
    gl_Position = from_pixels(centre + turned(corner, tilt) * size * 0.5);
}
