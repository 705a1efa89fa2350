// A face has eight texels a side, made by arithmetic: on a CPU that is cheaper than reading a texture.
// A face pays only for what it has: SHADOWED, DETAILED with occlusion and ridges, PATTERNED with turf or mortar.
// It reads no uniform block, which on a CPU would cost a fifth of its time.
#include "blocks/daylight.glsl"
in vec3 shadow_place, surface;
flat in ivec4 shaded;
flat in ivec2 seed;
flat in vec4 openness, ridges, dark, span;
flat in vec3 ambient, direct, turf, ridge_light;
flat in vec2 pattern;
uniform sampler2DShadow shadows;
out vec4 colour;

// Returns a whole number from 0 to 255.
int noise_at(ivec2 place) {
    uint mixed = uint(place.x + seed.x) * 2654435761u ^ uint(place.y) * 2246822519u;
    return int(mixed * mixed >> 24);
}

// The place on the face is given as a texel, and the way across that texel.
float sunlit(ivec2 texel, vec2 within) {
#ifdef SOFTER
    vec3 step_out = vec3(0.08, 0.035, 0.0) * sun_map.z, step_across = vec3(-step_out.y, step_out.x, 0.0);
    return 0.2 * (texture(shadows, shadow_place) + texture(shadows, shadow_place + step_out) + texture(shadows, shadow_place - step_out)
        + texture(shadows, shadow_place + step_across) + texture(shadows, shadow_place - step_across));
#else
    int rows = texel.y < 4 ? (texel.y < 2 ? shaded.x : shaded.y) : (texel.y < 6 ? shaded.z : shaded.w);
    vec4 corners = vec4(equal(ivec4(rows >> ((texel.y & 1) * 9 + texel.x)) & ivec4(1, 2, 512, 1024), ivec4(0)));
    vec2 pair = mix(corners.xz, corners.yw, within.x);
    return mix(pair.x, pair.y, within.y);
#endif
}

void main() {
    ivec2 on_plane = ivec2(surface.xy), texel = on_plane & 7;
    vec2 place = surface.xy - vec2(on_plane & ~7);
#ifdef PATTERNED
    // Bark keeps its shade for several texels up, and each of its columns changes at a different height.
    float grain = float(noise_at(ivec2(on_plane.x, (on_plane.y + on_plane.x * seed.y) >> (2 * seed.y))));
#else
    float grain = float(noise_at(on_plane));
#endif
    vec3 lit = dark.rgb + span.rgb * (grain + dark.w * float(noise_at(on_plane >> 3)));
    float light = 1.0;
#ifdef PATTERNED
    float above_turf = float(texel.y) - pattern.x + 1.6 * fract(float(on_plane.x + seed.x) * 0.618);
    bool joint = (texel.y & 3) == 0 || texel.x == 1 + (texel.y & 4);
    light = above_turf > 1.0 ? 1.0 + grain * (0.19 / 255.0) : above_turf > 0.0 ? 0.78 : joint ? span.w : 1.0;
    lit = above_turf > 1.0 ? turf : lit;
    // A fine seam runs round each block, so that the cells of a wall or a cellar can be counted.
    vec2 outward = abs(place - 4.0);
    light *= 1.0 - pattern.y * clamp(max(outward.x, outward.y) - 3.6, 0.0, 0.25);
#endif
#ifdef DETAILED
    vec2 rim = max(ridges.xz - surface.xy, surface.xy - ridges.yw);
    lit += ridge_light * clamp(max(rim.x, rim.y), 0.0, 0.27);
    light *= openness.x + openness.y * place.x + (openness.z + openness.w * place.x) * place.y;
#endif
#ifdef SHADOWED
    lit *= ambient + direct * sunlit(texel, surface.xy - vec2(on_plane));
#endif
    colour = vec4(lit * (light - light * surface.z) + HAZE * surface.z, 1.0);
}
