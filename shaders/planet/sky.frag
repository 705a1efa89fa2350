// An area's sky, baked once. The area's name is defined, and adds what is its own.
#include "include/noise.glsl"
in vec2 uv;
uniform vec2 screen;
uniform vec3 colours[4];  // The top, the bottom, the nebula, and the atmosphere.
out vec4 colour;

vec2 from(vec2 place) { return (uv - place) * screen / min(screen.x, screen.y); }

vec3 star(vec2 place, float radius, vec3 light) {
    float away = length(from(place)) / radius;
    return vec3(1.0, 0.95, 0.8) * ramp(1.0, 0.94, away) + light * (0.9 * exp(-1.3 * max(away - 1.0, 0.0)) + 0.25 * exp(-0.25 * away));
}

void main() {
    vec2 point = from(vec2(0.5));
    float wisps = cloudy_noise(point * 2.3 + 1.4 * cloudy_noise(point * 3.1 + 7.0));
    float band = exp(-3.2 * pow(abs(point.y - 0.5 * point.x + 0.05), 2.0));
    vec3 sky = mix(colours[1], colours[0], ramp(-0.1, 1.05, uv.y)) + colours[2] * wisps * wisps * wisps * (0.3 + 1.5 * band);
#ifdef FROST
    float ribbon = point.y - 0.12 - 0.13 * sin(point.x * 3.6 + 1.0) - 0.16 * value_noise(vec2(point.x * 3.0, 4.0));
    float curtain = ramp(-0.035, 0.01, ribbon) * exp(-7.0 * max(ribbon, 0.0)) * (0.45 + 0.55 * cloudy_noise(vec2(point.x * 26.0 + ribbon * 5.0, ribbon)));
    sky += mix(vec3(0.10, 0.62, 0.40), vec3(0.45, 0.20, 0.75), clamp(ribbon * 5.0, 0.0, 1.0)) * curtain;
#endif
#ifdef EMBER
    sky += star(vec2(0.1, 0.66), 0.05, vec3(1.0, 0.45, 0.1)) + star(vec2(0.2, 0.76), 0.022, vec3(0.9, 0.15, 0.1));
#endif
#ifdef CORAL
    sky += vec3(0.35, 0.22, 0.12) * pow(cloudy_noise(point * 3.7 + 20.0), 3.0) * (1.4 - uv.y);
#endif
#ifdef CRYSTAL
    vec2 offset = from(vec2(0.86, 0.7));
    float away = length(offset) / 0.06, rays = 0.65 + 0.5 * value_noise(normalize(offset) * 4.0 + 9.0);
    sky = (sky + colours[3] * exp(-1.5 * max(away - 1.0, 0.0) / rays) + 0.7 * exp(-14.0 * abs(away - 1.0))) * ramp(0.95, 0.99, away);
#endif
    colour = vec4(sky + dither(gl_FragCoord.xy), 1.0);
}
