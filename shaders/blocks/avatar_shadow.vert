// The faces under the avatar are drawn again, trimmed to the patch that its shadow can cover.
#include "blocks/face.glsl"
uniform vec4 bounds, rods[6];  // These are cast down to y = 0.
uniform vec3 feet, radii;
in vec2 corner;
out vec3 shadow_place;
out vec3 in_sunlight;  // This says where the point is cast down to, and how far behind the avatar it lies.
out vec4 from_feet;  // The fourth number is negative where the face is cut away.
flat out vec4 rod0, rod1, rod2, rod3, rod4, rod5;
flat out vec4 girths;  // This holds the radius of each pair of rods, and then the sun's share of the light.

void main() {
    vec3 normal = face_normal(), point = face_point(normal, corner);
    if (normal.y > 0.0) {
        vec2 low = min(bounds.xy + sun_slant * point.y, feet.xz - 0.62), high = max(bounds.zw + sun_slant * point.y, feet.xz + 0.62);
        point.xz = clamp(clamp(point.xz, low, high), cell.xz, cell.xz + 1.0);
    }
    gl_Position = view * vec4(point + normal * 0.004, 1.0);
    shadow_place = shadow_lookup(point, normal);
    in_sunlight = vec3(cast_down(point), dot(feet + vec3(0.0, 0.9, 0.0) - point, toward_sun()));
    from_feet = vec4((point - feet) * vec3(1.0, 0.4, 1.0), past_cut(vec3(point.x, face_point(normal, vec2(0.0)).y, point.z)));
    girths = vec4(radii, sunshine(normal).g / (sunshine(normal).g + hemisphere(normal).g));
    rod0 = rods[0], rod1 = rods[1], rod2 = rods[2], rod3 = rods[3], rod4 = rods[4], rod5 = rods[5];
}
