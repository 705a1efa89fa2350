// The higher a gem is, the further its shadow falls and the softer it is. A negative height casts none.
#include "include/pixels.glsl"
#include "include/turning.glsl"
in vec2 corner, centre;
in float size, height, tilt;
noperspective out vec2 local;
flat out vec2 form;  // It holds the softness and the logarithm of the light that passes.

void main() {
    float softness = 0.06 + 0.3 * height;
    local = corner * (0.5 + softness);
    form = vec2(softness, log2(0.32 + 0.4 * height));
    gl_Position = from_pixels(centre + (turned(local, tilt) + vec2(0.62, 0.85) * (0.06 + height * 1.5)) * (height < 0.0 ? 0.0 : size));
}
