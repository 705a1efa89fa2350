#include "blocks/lit.glsl"
#include "include/particle.glsl"
#include "include/turning.glsl"
in vec3 position, normal;

void main() {
    float angle = seed * 40.0 + age() * 7.0;
    vec3 centre = origin + velocity * age() - vec3(0.0, 8.0 * age() * age(), 0.0);
    vec3 corner = turned(position, tumble_axis(), angle) * living_size() * (1.0 - pow(spent(), 3.0));
    emit_lit(centre + corner, turned(normal, tumble_axis(), angle), tint.rgb);
}
