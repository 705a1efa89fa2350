// One instance is one box of a far islet.
#include "blocks/daylight.glsl"
in vec3 position, normal, centre, extent, albedo;
flat out vec4 shade;

void main() {
    gl_Position = view * vec4(centre + position * extent, 1.0);
    float fog = 0.16 + 0.4 * ramp(35.0, 160.0, distance(centre, eye));
    shade = vec4(mix(albedo * (0.14 + hemisphere(normal) + sunshine(normal)), sky_at(-0.4), fog), 1.0);
}
