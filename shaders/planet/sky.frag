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
#ifdef DUNE
    vec2 giant = from(vec2(0.88, 0.24)) / 0.2;
    float belts = value_noise(vec2(3.0, (giant.y + 0.3 * giant.x) * 7.0)), lit = ramp(0.9, -0.7, giant.x - 0.5 * giant.y);
    sky += star(vec2(0.13, 0.8), 0.04, vec3(1.0, 0.7, 0.3));
    sky = mix(sky, mix(colours[1], colours[3], belts * 0.7 + 0.15) * (0.2 + 0.7 * lit), ramp(1.0, 0.99, length(giant)));
#endif
#ifdef STORM
    float billow = cloudy_noise(point * vec2(2.4, 4.5) + 3.0), above = cloudy_noise(point * vec2(2.4, 4.5) + vec2(3.0, 3.2));
    sky = mix(sky, colours[2] * (0.45 + 2.2 * (billow - above)), ramp(0.42, 0.62, billow) * 0.8);
    vec2 strike = from(vec2(0.12, 0.62));
    float fork = abs(strike.x - 0.25 * strike.y - 0.07 * abs(fract(strike.y * 7.0) - 0.5) - 0.02 * value_noise(strike.yy * 45.0));
    sky += (exp(-420.0 * fork) + colours[3] * 0.4 * exp(-16.0 * fork)) * ramp(0.3, 0.12, abs(strike.y));
#endif
#ifdef GLOW
    vec2 cell = floor(point * 7.0), jitter = vec2(hash(cell), hash(cell + 5.0)) * 0.5 + 0.25;
    float mote = length(fract(point * 7.0) - jitter) / (0.06 + 0.16 * hash(cell + 9.0));
    sky += mix(colours[3], vec3(1.0, 0.9, 0.3), jitter.x) * ramp(1.0, 0.7, mote) * 0.26 * step(0.6, hash(cell + 2.0));
    float crescent = ramp(0.075, 0.072, length(from(vec2(0.86, 0.8)))) * ramp(0.066, 0.069, length(from(vec2(0.86, 0.8)) - 0.024));
    sky += vec3(0.85, 1.0, 0.8) * crescent;
#endif
    colour = vec4(sky + dither(gl_FragCoord.xy), 1.0);
}
