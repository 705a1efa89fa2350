// One instance is one box of a far islet, or of the rock under the island.
#include "blocks/daylight.glsl"
in vec3 position, normal, centre, extent, albedo;
flat out vec4 shade;

void main() {
    bool under_island = centre.xz == clamp(centre.xz, edges.x, edges.y);
    float whole = under_island ? ramp(0.0, 3.0, ahead(centre) - cut_planes[0]) : 1.0;
    gl_Position = view * vec4(centre + position * extent * whole, 1.0);
    float range = distance(centre, eye);
    float fog = under_island ? fog_at(range) : 0.3 + 0.42 * ramp(35.0, 150.0, range);
    shade = vec4(mix(albedo * (hemisphere(normal) + sunshine(normal)), HAZE, fog), 1.0);
}
