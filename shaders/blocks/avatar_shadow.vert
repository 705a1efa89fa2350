// The faces under the avatar again, cut down to the patch that its shadow can cover.
#include "blocks/face.glsl"
#include "blocks/figure.glsl"
in vec2 corner;
out vec3 shadow_place;
out vec3 in_sunlight;  // This says where the point is cast down to, and how far behind the avatar it lies.
out vec3 from_feet;
flat out float sun_share;

void main() {
    vec4 bounds = figure[BOUNDS];
    vec3 feet = figure[FEET].xyz, normal = face_normal(), point = face_point(normal, corner);
    if (normal.y > 0.0) {
        vec2 low = min(bounds.xy + sun_slant * point.y, feet.xz - 0.62), high = max(bounds.zw + sun_slant * point.y, feet.xz + 0.62);
        point.xz = clamp(clamp(point.xz, low, high), cell.xz, cell.xz + 1.0);
    }
    gl_Position = view * vec4(point + normal * 0.004, 1.0);
    shadow_place = shadow_lookup(point, normal);
    in_sunlight = vec3(cast_down(point), dot(feet + vec3(0.0, 0.9, 0.0) - point, toward_sun()));
    from_feet = (point - feet) * vec3(1.0, 0.4, 1.0);
    sun_share = sunshine(normal).g / (sunshine(normal).g + hemisphere(normal).g);
}
