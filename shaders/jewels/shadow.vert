// A gem's shadow on the wood. The higher the gem, the further it falls and the softer it is.
#include "include/pixels.glsl"
in vec2 corner, centre;
in float size, height;
noperspective out vec2 local;
flat out vec2 form;  // Softness, darkness.

void main() {
    float softness = 0.06 + 0.42 * height;
    local = corner * (0.5 + softness);
    form = vec2(softness, 0.68 - 0.55 * height);
    gl_Position = from_pixels(centre + (local + vec2(0.62, 0.85) * (0.06 + height)) * size);
}
