// A square sun, far behind everything.
#include "blocks/daylight.glsl"
in vec2 corner;
flat out vec4 shade;

void main() {
    vec3 way = toward_sun(), across = normalize(cross(way, vec3(0.0, 1.0, 0.0)));
    gl_Position = view * vec4(way + 0.06 * (across * corner.x + cross(across, way) * corner.y), 0.0);
    gl_Position.z = 0.0;
    shade = vec4(1.0, 0.99, 0.9, 1.0);
}
