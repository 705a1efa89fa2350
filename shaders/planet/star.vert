// Stars slide against the planet's spin, the brighter ones faster.
#include "include/pixels.glsl"
#include "include/turning.glsl"
#include "planet/frame.glsl"
in vec2 corner, home;
in float depth, speed;
out vec2 local;
flat out vec3 light;
#ifdef BEHIND_HUD
uniform bool top_row_first;
noperspective out vec2 hud_place;
#endif

void main() {
    float side = max(screen.x, screen.y);
    vec2 along = vec2(fract(home.x + drift * speed) * 1.02 - 0.01, home.y);
    vec2 centre = along * screen + vec2(0.0, (along.x - 0.5) * (0.1 + 0.12 * along.x) * screen.x * (home.y - 0.5));
    float twinkle = 0.8 + 0.2 * sin(TAU * (lap * floor(500.0 + home.y * 900.0) + home.x * 40.0));
    local = corner;
    light = mix(vec3(0.7, 0.82, 1.0), vec3(1.0, 0.9, 0.76), fract(home.x * 91.0)) * (0.5 + 0.7 * depth) * twinkle;
    gl_Position = from_pixels(centre + corner * max(1.4, (1.6 + 3.6 * depth) * side / 1280.0));
#ifdef BEHIND_HUD
    hud_place = gl_Position.xy * vec2(0.5, top_row_first ? -0.5 : 0.5) + 0.5;
#endif
}
