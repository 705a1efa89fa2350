// Eight texels a side, made by arithmetic: on a CPU that is cheaper than reading a texture.
#include "blocks/daylight.glsl"
in vec3 shadow_place, surface;
flat in vec4 openness, ridges, dark, light;
flat in vec3 ambient, direct, pattern;
uniform sampler2DShadow shadows;
uniform vec4 darks[6], lights[6];
out vec4 colour;

#ifdef UNDER_AVATAR
#include "include/shapes.glsl"
in vec3 place;
uniform vec4 limbs[12];  // The two ends of each rod, with its radius.
uniform vec3 feet;

// How much of the sun gets past the avatar. The further the shadow falls, the softer it is.
float past_avatar() {
    vec2 here = cast_down(place);
    float outside = 9.0;
    for (int n = 0; n < 12; n += 2) {
        outside = min(outside, segment(here, cast_down(limbs[n].xyz), cast_down(limbs[n + 1].xyz)) - limbs[n].w);
    }
    float behind = dot(feet + vec3(0.0, 0.9, 0.0) - place, toward_sun());
    float softness = 0.03 + 0.025 * clamp(behind, 0.0, 4.0);
    return max(ramp(-softness, softness, outside), ramp(0.1, -0.1, behind));
}
#endif

void main() {
    vec2 texel = min(floor(surface.xy * 8.0), 7.0);
    float grain = fract(texel.x * 0.137 + floor(texel.y * dark.w + texel.x * 0.37) * 0.291 + pattern.x);
    grain = fract(grain * (grain + 31.3) * 17.0);
    vec3 albedo = mix(dark.rgb, light.rgb, grain);

    float above_turf = texel.y - pattern.y + 1.6 * fract(texel.x * 0.618 + pattern.x);
    albedo = above_turf > 1.0 ? mix(darks[1].rgb, lights[1].rgb, grain) : albedo * (above_turf > 0.0 ? 0.78 : 1.0);
    bool joint = fract(texel.y * 0.25) == 0.0 || texel.x == (texel.y < 4.0 ? 1.0 : 5.0);
    albedo *= joint ? 1.0 - 0.36 * light.w : 1.0;
    vec4 from_edges = vec4(surface.x, 1.0 - surface.x, surface.y, 1.0 - surface.y);
    vec4 rims = ridges * (1.0 - 9.0 * from_edges);
    albedo += vec3(1.0, 0.9, 0.6) * pattern.z * clamp(2.5 * max(max(rims.x, rims.y), max(rims.z, rims.w)), 0.0, 0.75);

    vec2 row = mix(openness.xz, openness.yw, surface.x);
    float open = mix(row.x, row.y, surface.y), sun = texture(shadows, shadow_place);
#ifdef SOFTER
    vec3 step_out = vec3(0.08, 0.035, 0.0) * sun_map.z, step_across = vec3(-step_out.y, step_out.x, 0.0);
    sun = 0.2 * (sun + texture(shadows, shadow_place + step_out) + texture(shadows, shadow_place - step_out)
        + texture(shadows, shadow_place + step_across) + texture(shadows, shadow_place - step_across));
#endif
#ifdef UNDER_AVATAR
    sun *= past_avatar();
    open *= mix(0.68, 1.0, ramp(0.15, 0.62, length((place - feet) * vec3(1.0, 0.4, 1.0))));
#endif
    colour = vec4(mix(albedo * (ambient + direct * sun) * open, HAZE, surface.z), 1.0);
}
