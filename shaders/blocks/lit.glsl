// The vertex side of `lit.frag`, for small things that stand in the island's light and shadow.
#include "blocks/daylight.glsl"
out vec3 shadow_place;
flat out vec3 ambient, direct;

void emit_lit(vec3 point, vec3 normal, vec3 albedo) {
    gl_Position = view * vec4(point, 1.0);
    float fog = fog_at(gl_Position.w);
    shadow_place = on_sun_map(point + vec3(0.0, 0.04, 0.0));
    ambient = mix(albedo * hemisphere(normal) * 1.08, HAZE, fog);
    direct = albedo * sunshine(normal) * (1.0 - fog);
}
