// One instance is one box of a far islet.
#include "blocks/daylight.glsl"
in vec3 position, normal, centre, extent, albedo;
flat out vec4 shade;

void main() {
    gl_Position = view * vec4(centre + position * extent, 1.0);
    float fog = 0.24 + 0.44 * ramp(35.0, 160.0, distance(centre, eye));
    shade = vec4(mix(albedo * (hemisphere(normal) + sunshine(normal)), mix(HAZE, sky_at(-0.4), 0.5), fog), 1.0);
}
