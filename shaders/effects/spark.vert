#include "include/pixels.glsl"
#include "include/particle.glsl"
in vec2 corner;
out vec2 local;
flat out vec4 glow;

void main() {
    float left = 1.0 - spent();
    float swell = min(spent() * 7.0, 1.0) * sqrt(left);
    local = corner;
    glow = tint;
    gl_Position = from_pixels(origin.xy + velocity.xy * (1.0 - left * left * left) + corner * living_size() * swell);
}
