// A cut face has its material's grain, in an even light and with a seam round each block.
#include "blocks/daylight.glsl"
in vec4 inward;
in vec3 grain_place;
flat in vec3 dark, span, turf;
flat in vec2 pattern;
out vec4 colour;

void main() {
    ivec2 place = ivec2(grain_place.xy), texel = place & 7;
    uint mixed = uint(place.x) * 2654435761u ^ uint(place.y) * 2246822519u;
    float grain = float(int(mixed * mixed >> 24)) / 255.0;
    float above_turf = float(texel.y) - pattern.x + 1.6 * fract(float(place.x) * 0.618);
    bool joint = (texel.y & 3) == 0 || texel.x == 1 + (texel.y & 4);
    vec3 lit = above_turf > 1.0 ? turf * (1.0 + 0.19 * grain) : dark + span * grain;
    vec2 nearest = min(inward.xy, inward.zw);
    float light = (joint ? pattern.y : 1.0) * min(0.84 + 5.0 * min(nearest.x, nearest.y), 1.0);
    colour = vec4(mix(lit * light, HAZE, grain_place.z), 1.0);
}
