// One instance is one column of the rock that hangs under the island. It shrinks away where the ground is cut.
#include "blocks/daylight.glsl"
in vec3 position, normal, centre, extent, albedo;
out vec3 surface;  // This holds the place on an upright face in cells, and then the fog.
flat out vec3 shade;

void main() {
    vec3 point = centre + position * extent * ramp(0.0, 3.0, ahead(centre) - cut_planes[0]);
    gl_Position = view * vec4(point, 1.0);
    surface = vec3(point.x + point.z, point.y, fog_at(gl_Position.w) - 0.022 * point.y);
    shade = albedo * (hemisphere(normal) + sunshine(normal)) * 0.86;
}
