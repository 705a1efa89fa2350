// A face has eight texels a side, made by arithmetic: on a CPU that is cheaper than reading a texture.
// A face pays only for what it has: SHADOWED, DETAILED with occlusion and ridges, PATTERNED with turf or mortar.
// It reads no uniform block, which on a CPU would cost a fifth of its time.
#include "blocks/daylight.glsl"
in vec3 shadow_place, surface;
flat in vec4 openness, ridges, dark, span, pattern;
flat in vec3 ambient, direct, turf;
uniform sampler2DShadow shadows;
out vec4 colour;

float sunlit() {
#ifndef SHADOWED
    return 1.0;
#elif defined(SOFTER)
    vec3 step_out = vec3(0.08, 0.035, 0.0) * sun_map.z, step_across = vec3(-step_out.y, step_out.x, 0.0);
    return 0.2 * (texture(shadows, shadow_place) + texture(shadows, shadow_place + step_out) + texture(shadows, shadow_place - step_out)
        + texture(shadows, shadow_place + step_across) + texture(shadows, shadow_place - step_across));
#else
    return texture(shadows, shadow_place);
#endif
}

void main() {
    vec2 texel = floor(surface.xy);
#ifdef PATTERNED
    float row = floor(texel.y * dark.w + texel.x * 0.37 * (1.0 - dark.w));
#else
    float row = texel.y;
#endif
    float grain = fract(texel.x * 0.137 + row * 0.291 + pattern.x);
    grain = fract(grain * (grain + 31.3) * 17.0);
    vec3 lit = dark.rgb + span.rgb * grain;
#ifdef PATTERNED
    float above_turf = texel.y - pattern.y + 1.6 * fract(texel.x * 0.618 + pattern.x);
    bool joint = fract(texel.y * 0.25) == 0.0 || texel.x == (texel.y < 4.0 ? 1.0 : 5.0);
    lit *= above_turf > 0.0 ? 0.78 : joint ? 1.0 - span.w : 1.0;
    lit = above_turf > 1.0 ? turf * (1.0 + 0.19 * grain) : lit;
    // A fine seam runs round each block, so that the cells of a wall or a cellar can be counted.
    vec2 outward = abs(surface.xy - 4.0);
    lit *= 1.0 - pattern.w * clamp(4.0 * max(outward.x, outward.y) - 14.4, 0.0, 1.0);
#endif
#ifdef DETAILED
    vec2 rim = max(ridges.xz - surface.xy, surface.xy - ridges.yw);
    lit += vec3(1.0, 0.9, 0.6) * (pattern.z * clamp(3.7 * max(rim.x, rim.y), 0.0, 1.0));
    lit *= (ambient + direct * sunlit()) * (openness.x + openness.y * surface.x + (openness.z + openness.w * surface.x) * surface.y);
#elif defined(SHADOWED)
    lit *= ambient + direct * sunlit();
#endif
    colour = vec4(mix(lit, HAZE, surface.z), 1.0);
}
