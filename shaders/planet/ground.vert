// Each facet is lit once, both as land and as sea. With COAST, `coast.frag` draws the shore across it.
#include "planet/space.glsl"
in vec3 position, normal;
in float elevation;
in vec2 facet;  // Its mean elevation, and a seed.
in vec4 paint;  // This is a colour, and how much of it shows.
noperspective out vec2 shadow_place;
flat out vec3 ambient, direct;
#ifdef COAST
noperspective out float above_sea;
flat out vec3 dry, beach, wet, froth, mist;
flat out vec3 surf;  // Where the breaking wave is, a glint, and how much the sea glows.
#else
float above_sea;
vec3 dry, wet, mist, surf;
#endif

const float PAVED = 0.75;

void main() {
    vec3 point = spin * position, facing = spin * normal, up = normalize(point);
    gl_Position = squashed(point);
    shadow_place = (to_sun_map * point).xy * 0.5 + 0.5;
    above_sea = elevation - tide;

    float height = facet.x + (facet.y - 0.5) * 0.1;
    dry = mix(land[1], land[2], ramp(0.18, 0.55, height));
    dry = mix(mix(dry, land[3], step(0.7, height)), land[4], step(0.84, height)) * (0.95 + 0.08 * facet.y);
    float ripple = sin(TAU * (lap * 700.0 + facet.y * 9.0));
    wet = mix(sea[1], sea[0], ramp(0.02, 0.5, tide - facet.x)) * (0.97 + 0.04 * ripple + 0.04 * facet.y);

    vec3 painted = paint.rgb * (0.95 + 0.08 * facet.y);
    dry = mix(dry, painted, paint.a);
    if (paint.a == 1.0) wet = mix(wet, painted, 0.7);  // Only the player's paint is this strong.

    ambient = skylight(facing, up);
    ambient = mix(ambient, vec3(1.35, 1.0, 0.4), float(paint.a == PAVED) * lights * ramp(0.7, 0.1, dot(up, sun)));
    direct = SUNLIGHT * max(dot(facing, sun), 0.0) * daytime(up);
    mist = haze(up);
    float mirror = max(dot(facing, normalize(sun + vec3(0.0, 0.0, 1.0))) + 0.006 * ripple, 0.0);
    surf = vec3(fract(lap * 900.0), 0.3 * pow(mirror, 70.0), sea_glow);
#ifdef COAST
    beach = land[0];
    froth = sea[2];
#else
    bool is_land = facet.x > 0.0;
    ambient = (is_land ? dry * ambient : wet * mix(ambient, vec3(1.0), surf.z)) + mist;
    direct = is_land ? dry * direct : wet * direct * (1.0 - surf.z) + surf.y;
#endif
}
