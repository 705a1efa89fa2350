// A pane of night sky with a glowing rim. The edge of a planet rises behind the title.
#include "ui/materials/panel.glsl"

float stars(vec2 at, float spacing, float reach) {
    vec2 cell = floor(at / spacing);
    vec2 away = abs(at - (cell + 0.25 + 0.5 * vec2(hash(cell + 3.0), hash(cell + 41.0))) * spacing);
    float rays = ramp(reach * 4.0, 0.0, away.x + away.y) * ramp(0.7, 0.0, min(away.x, away.y));
    return (ramp(reach, 0.0, length(away)) + 0.5 * rays * step(1.5, reach)) * ramp(0.45, 1.0, hash(cell + 77.0));
}

vec3 surface(vec2 at, float depth) {
    float nebula = cloudy_noise(at * 0.007 + 4.0);
    vec3 sky = mix(top_colour, low_colour, ramp(-0.2, 0.9, at.y / size.y)) * 0.85;
    sky += vec3(0.2, 0.06, 0.26) * ramp(0.45, 0.95, nebula) + edge_colour * 0.1 * ramp(0.5, 0.15, nebula);
    float shine = stars(at, 21.0, 1.1) * 0.55 + stars(at + 9.0, 64.0, 1.9);
    // Stars are dimmer behind the text, where they could be taken for punctuation.
    sky += vec3(0.85, 0.92, 1.0) * shine * (at.y < header ? 0.9 : 0.32);
    if (header > 0.0) {
        float across = at.x / size.x * 2.0 - 1.0, below = at.y - header + 2.0 - 6.0 * across * across;
        float glow = below < 0.0 ? 0.42 * exp(below / 13.0) : 0.2 * exp(-below / 5.0);
        sky += edge_colour * (glow + 0.7 * cover(abs(below) - 0.6)) * (1.0 - 0.75 * across * across);
    }
    float slant = at.x + at.y * 0.8 - size.x * 0.62;
    sky += 0.04 * (cover(abs(slant) - 34.0) + cover(abs(slant - 56.0) - 7.0)) * ramp(size.y * 0.8, 0.0, at.y);
    sky += edge_colour * 0.3 * exp(-max(depth, 0.0) / 6.0);
    return mix(sky, mix(edge_colour, vec3(1.0), 0.3 + 0.35 * facing_light(at)), 0.85 * cover(depth - 1.4));
}
