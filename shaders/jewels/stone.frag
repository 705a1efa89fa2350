// Follows the line of sight into the stone, and from face to face inside it, gathering the light that gets in.
#include "jewels/studio.glsl"
const int PLANES = 36;
const int BOUNCES = 4;
const float INDEX = 1.85;
uniform vec4 planes[PLANES];
uniform vec3 tint;
out vec4 colour;

// The face by which a ray leaves the stone, and in w the distance to it.
vec4 way_out(vec3 start, vec3 ray) {
    vec4 nearest = vec4(0.0, 0.0, 1.0, 9.0);
    for (int n = 0; n < PLANES; n++) {
        float closing = dot(planes[n].xyz, ray);
        float travel = (planes[n].w - dot(planes[n].xyz, start)) / max(closing, 1e-4);
        if (closing > 1e-4 && travel < nearest.w) nearest = vec4(planes[n].xyz, travel);
    }
    return nearest;
}

void main() {
    vec3 point = local, ray = refract(gaze, facet, 1.0 / INDEX);
    float gathered = 0.0, carried = 1.0;
    for (int bounce = 0; bounce < BOUNCES; bounce++) {
        vec4 face = way_out(point, ray);
        point += ray * max(face.w, 0.0);
        vec3 leaving = refract(ray, -face.xyz, INDEX);
        // Through the crown lies the room. Under the pavilion is foil, which throws the room back.
        bool escapes = dot(leaving, leaving) > 0.0;
        float share = escapes ? (face.z > 0.0 ? 0.75 : 0.4) : 0.13;
        vec3 seen = escapes ? leaving : reflect(ray, face.xyz);
        gathered += carried * share * studio(vec3(seen.xy, abs(seen.z)));
        carried *= 1.0 - share;
        ray = reflect(ray, face.xyz);
    }
    float lit = max(dot(facet, SUN), 0.0);
    float inner = (gathered + carried * 0.25) * (0.35 + 1.25 * lit) + 0.5 * lit * lit * lit;
    // Dim light is all the stone's own colour, deepened. Only the brightest washes toward white.
    vec3 body = mix(tint * tint, tint, ramp(0.2, 0.9, inner)) * min(0.13 + 0.92 * inner, 1.08);
    body += (sqrt(tint) * 0.6 + 0.2) * 0.62 * ramp(0.9, 2.1, inner);
    float mirror = studio(reflect(gaze, normalize(facet + vec3(local.xy * 0.3, 0.0))));
    body = mix(body, sqrt(tint) * 0.35 + 0.72, 0.85 * ramp(0.4, 2.5, mirror));
    colour = vec4(body, 1.0);
}
