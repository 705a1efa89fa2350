// Polished planks in a brass frame, with a riveted plate on each corner and a darker board behind the title.
#include "ui/materials/panel.glsl"

const float FRAME = 5.0, PLANK = 74.0;

float grain(vec2 at) {
    float rings = cloudy_noise(at * vec2(0.0035, 0.03)) * 11.0;
    float fibres = value_noise(at * vec2(0.03, 1.1));
    return 0.74 + 0.34 * abs(fract(rings) * 2.0 - 1.0) + 0.22 * fibres;
}

vec3 brass(vec2 at, float light) {
    float sheen = 0.5 + 0.5 * sin((at.x + at.y * 1.7) * 0.021);
    return mix(edge_colour * vec3(0.52, 0.42, 0.3), mix(edge_colour, vec3(1.0, 0.96, 0.8), 0.5), clamp(0.25 + 0.4 * sheen + light, 0.0, 1.0));
}

vec3 surface(vec2 at, float depth) {
    float below = at.y - header, plank = floor(below / PLANK), across = below - plank * PLANK;
    vec3 wood = mix(top_colour * 1.2, low_colour * 1.35, at.y / size.y);
    wood *= grain(at + vec2(plank * 431.0, plank * 57.0)) * (0.9 + 0.2 * hash(vec2(plank, 3.0)));
    if (below > 0.0) {
        wood *= 1.0 - 0.55 * cover(across - 1.0) + 0.2 * cover(abs(across - 1.8) - 0.5);
        wood *= 1.0 - 0.4 * ramp(14.0, 0.0, below);
    } else {
        wood *= 0.62;
    }
    wood *= 1.0 - 0.5 * ramp(FRAME + 14.0, FRAME, depth);
    if (header > 0.0) wood = mix(wood, brass(at, -0.3 * below), cover(abs(below) - 1.3));

    vec3 framed = mix(wood, brass(at, 0.5 * facing_light(at) * (1.0 - 2.0 * depth / FRAME)), cover(depth - FRAME));
    vec2 from_corner = min(at, size - at);
    float plate = (from_corner.x + from_corner.y - 26.0) * 0.707;
    if (depth > FRAME) framed *= 1.0 - 0.5 * ramp(3.0, 0.0, plate);
    framed = mix(framed, brass(at, 0.1), cover(plate) * cover(2.0 - depth));
    vec2 rivet = (from_corner - 8.6) * (1.0 - 2.0 * step(size * 0.5, at));
    framed = mix(framed, edge_colour * 0.3, cover(length(rivet - 0.5) - 2.9));
    framed = mix(framed, brass(at, 0.25 - 0.2 * (rivet.x + rivet.y)), cover(length(rivet) - 2.3));
    return framed * (1.0 - 0.5 * cover(depth - 0.7));
}
