// A gem on screen: the two traced lightings nearest to its own, and the blend between them.
#include "include/pixels.glsl"
in vec2 corner, centre;
in float size, kind, lighting, flash, dim;
uniform vec2 grid;
uniform float ready;  // How many lightings have been traced so far.
noperspective out vec4 uv;
flat out vec3 state;

void main() {
    vec2 within = corner * vec2(0.5, -0.5) + 0.5;
    vec2 columns = floor(mod(floor(lighting) + vec2(0.5, 1.5), ready));
    uv = (vec4(columns.x, kind, columns.y, kind) + within.xyxy) / grid.xyxy;
    state = vec3(fract(lighting), flash, dim);
    gl_Position = from_pixels(centre + corner * size * 0.5);
}
