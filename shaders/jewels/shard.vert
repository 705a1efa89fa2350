// A tumbling splinter of a gem.
#include "include/pixels.glsl"
#include "include/particle.glsl"
#include "include/turning.glsl"
in vec3 position, normal;
uniform float gravity;
flat out vec4 shade;

void main() {
    float angle = seed * 40.0 + age() * (6.0 + 8.0 * seed);
    vec3 corner = turned(position, tumble_axis(), angle), facing = turned(normal, tumble_axis(), angle);
    float light = max(dot(facing, vec3(-0.48, -0.60, 0.64)), 0.0);
    shade = vec4(tint.rgb * (0.5 + 0.7 * light) + 0.8 * pow(light, 8.0), 1.0);
    // There is no depth test here, so faces that look away are shrunk to nothing.
    float scale = living_size() * (1.0 - pow(spent(), 3.0)) * step(0.0, facing.z);
    vec2 flight = velocity.xy * age() + vec2(0.0, 0.5 * gravity * age() * age());
    gl_Position = from_pixels(origin.xy + flight + corner.xy * scale);
}
