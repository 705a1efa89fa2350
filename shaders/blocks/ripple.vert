// A square on the world's unseen wall, centred where the avatar met it.
#include "blocks/daylight.glsl"
in vec2 corner, outward;
in vec3 centre;
in float progress;
out vec2 across;
flat out float spread;

void main() {
    across = corner * (0.5 + 1.3 * sqrt(progress));
    spread = progress;
    gl_Position = view * vec4(centre + vec3(-outward.y * across.x, across.y, outward.x * across.x), 1.0);
}
