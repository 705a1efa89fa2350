#include "planet/frame.glsl"
#include "planet/sunshine.glsl"

noperspective in float above_sea;
flat in vec3 dry, wet, ambient, direct, mist;
flat in vec2 surf;
out vec4 colour;

void main() {
    float sharpness = 1.0 / (fwidth(above_sea) + 1e-5);
    float is_land = clamp(above_sea * sharpness + 0.5, 0.0, 1.0);
    float past_beach = clamp((above_sea - 0.06) * sharpness + 0.5, 0.0, 1.0);
    // Foam hugs the coast, and a thin wave rolls in to meet it.
    float foam = clamp((above_sea + 0.026) * sharpness + 0.5, 0.0, 1.0);
    float wave = clamp((0.009 - abs(above_sea + 0.14 - 0.12 * surf.x)) * sharpness + 0.5, 0.0, 1.0) * surf.x;
    vec3 water = mix(wet, sea[2], max(0.85 * foam, 0.55 * wave));

    float sun = sunshine();
    vec3 light = ambient + direct * sun;
    vec3 lit_water = water * mix(light, vec3(1.0), sea_glow) + surf.y * sun;
    colour = vec4(mix(lit_water, mix(land[0], dry, past_beach) * light, is_land) + mist, 1.0);
}
