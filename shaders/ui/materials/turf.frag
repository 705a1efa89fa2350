// A wall of mossy stone blocks under a layer of turf, in the square texels of a block world.
#include "ui/materials/panel.glsl"

const vec2 BLOCK = vec2(16.0, 8.0);

vec3 stone(vec2 texel) {
    float course = floor(texel.y / BLOCK.y);
    vec2 along = vec2(texel.x + floor(hash(vec2(course, 5.0)) * 5.0) + course * 8.0, texel.y);
    vec2 within = mod(along, BLOCK);
    float light = 0.88 + 0.16 * hash(floor(along / BLOCK) + 9.0) + 0.08 * hash(texel);
    if (within.x < 0.5 || within.y < 0.5) light *= 0.76;
    else if (within.x < 1.5 || within.y < 1.5) light *= 1.09;
    float moss = step(0.68, value_noise(texel * 0.11) * 0.8 + 0.2 * hash(texel + 31.0));
    return mix(vec3(0.225, 0.24, 0.255), top_colour, 0.12 + 0.32 * moss) * light;
}

vec3 surface(vec2 at, float depth) {
    float side = max(2.0, floor(4.0 * unit + 0.5)) / unit;  // A texel is a whole number of pixels.
    vec2 texel = floor(at / side);
    float speckle = hash(texel + 7.0), turf = floor(max(header - 2.0, 14.0) / side);
    float grass_end = turf - 2.0 + floor(hash(vec2(floor(texel.x / 2.0), 1.0)) * 3.0);
    float soil_end = turf + floor(hash(vec2(floor(texel.x / 3.0), 2.0)) * 2.0);
    vec3 ground = stone(texel) * (1.05 - 0.35 * at.y / size.y);
    if (texel.y < grass_end) {
        ground = mix(vec3(0.33, 0.62, 0.2), vec3(0.19, 0.45, 0.15), texel.y / turf) * (0.91 + 0.06 * floor(speckle * 4.0));
    } else if (texel.y <= soil_end) {
        ground = vec3(0.42, 0.28, 0.16) * (0.8 + 0.3 * speckle) * (texel.y == grass_end ? 0.62 : 1.0);
    } else if (texel.y == soil_end + 1.0) {
        ground *= 0.6;
    }
    ground *= 1.0 + 0.45 * facing_light(at) * cover(depth - side - 1.5);
    return mix(ground, low_colour * 0.4, cover(depth - 1.5));
}
