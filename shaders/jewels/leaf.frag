// A glossy leaf with its veins, over its own soft shadow.
#include "include/noise.glsl"
#include "include/shapes.glsl"
in vec2 local, place;
uniform vec4 plaques[3];  // The leaves pass under these, so that their figures stay legible.
uniform float cell;
flat in vec4 form;  // Length in pixels, bend, lightness, angle.
flat in vec2 toward_sun;
out vec4 colour;

float across(vec2 point) { return point.y - form.y * point.x * point.x; }

float half_width(float along) {
    along = clamp(along, 0.0, 1.0);
    return 0.155 * pow(max(sin(3.14159 * pow(along, 0.92)), 1e-4), 0.9) * (1.0 - 0.5 * pow(along, 5.0));
}

float outside(vec2 point) { return abs(across(point)) - half_width(point.x) + max(abs(point.x - 0.5) - 0.5, 0.0); }

float past(vec4 rect) { return rounded_box(place - rect.xy - rect.zw * 0.5, rect.zw * 0.5, 0.22 * cell); }

void main() {
    float pixel = 1.0 / form.x, side = across(local), edgeward = side / (half_width(local.x) + 1e-3);
    float cover = clamp(0.5 - outside(local) / pixel, 0.0, 1.0);
    float shadow = 0.6 * ramp(0.045, -0.04, outside(local + toward_sun * (0.015 + 0.05 * local.x)));

    float ribs = fract((local.x - abs(side) * 1.3 + step(0.0, side) * 0.05) * 8.0) - 0.5;
    float vein = ramp(0.03 + 8.0 * pixel, 0.0, abs(ribs)) * (1.0 - 0.7 * abs(edgeward)) * 0.45
               + ramp(0.008 * (1.1 - local.x) + pixel, 0.0, abs(side));
    // Each half arches away from the midrib, and puckers between the veins.
    vec3 normal = normalize(vec3(0.5 * (local.x - 0.45) + 0.16 * sin(ribs * 6.283), edgeward * 0.85 - sign(side) * 0.42, 1.0));
    vec3 sun = normalize(vec3(toward_sun, 0.85));
    float gloss = pow(max(dot(normal, normalize(sun + vec3(0.0, 0.0, 1.0))), 0.0), 36.0);

    vec3 green = mix(vec3(0.04, 0.27, 0.11), vec3(0.27, 0.60, 0.14), form.z * 0.75 + 0.25 * local.x);
    green *= 0.9 + 0.2 * value_noise(local * 22.0 + form.w * 9.0);
    green = mix(green, green * 1.3 + vec3(0.16, 0.18, 0.05), min(vein, 1.0));
    green = green * (0.42 + 0.8 * max(dot(normal, sun), 0.0)) + vec3(0.16, 0.2, 0.12) * gloss;
    float past_plaque = min(past(plaques[0]), min(past(plaques[1]), past(plaques[2])));
    colour = vec4(green * cover, cover + shadow * (1.0 - cover)) * clamp(past_plaque, 0.0, 1.0);
}
