// It reads no uniform block, since a CPU would fetch from one again for every few pixels.
#include "planet/sunshine.glsl"

noperspective in float above_sea;
flat in vec3 dry, beach, wet, froth, ambient, direct, mist;
flat in vec3 surf;
out vec4 colour;

void main() {
    float sharpness = 1.0 / (fwidth(above_sea) + 1e-5);
    float is_land = clamp(above_sea * sharpness + 0.5, 0.0, 1.0);
    float past_beach = clamp((above_sea - 0.06) * sharpness + 0.5, 0.0, 1.0);
    // Foam hugs the coast, and a thin wave rolls in to meet it.
    float foam = clamp((above_sea + 0.026) * sharpness + 0.5, 0.0, 1.0);
    float wave = clamp((0.009 - abs(above_sea + 0.14 - 0.12 * surf.x)) * sharpness + 0.5, 0.0, 1.0) * surf.x;
    vec3 water = mix(wet, froth, max(0.85 * foam, 0.55 * wave));

    float sun = sunshine();
    float is_sea = 1.0 - is_land;
    vec3 albedo = mix(water, mix(beach, dry, past_beach), is_land);
    vec3 light = mix(ambient + direct * sun, vec3(1.0), surf.z * is_sea);
    colour = vec4(albedo * light + mist + surf.y * sun * is_sea, 1.0);
}
