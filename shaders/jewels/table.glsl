// This draws a table, its carved slab, and the lined recesses for the tray and the plaques.
// The table is a height field, lit by one sun, and baked once for each size. Lengths are in cells.
#include "include/noise.glsl"
#include "include/shapes.glsl"
in vec2 uv;
uniform vec2 screen, middle;
uniform vec3 metal, lining_colour, plaque_colour;
uniform float cell, rim;
uniform vec4 recesses[4];  // These are in pixels, and the first is the tray's.
out vec4 colour;

const vec3 SUN = vec3(-0.48, -0.60, 0.64);

float slab(vec2 p) { return rounded_box(p, vec2(4.0 + rim), 0.3); }

float well(vec2 p) { return max(rounded_box(fract(p) - 0.5, vec2(0.462), 0.1), max(abs(p.x), abs(p.y)) - 4.0); }

float recess(vec2 p, vec4 rect) {
    return rounded_box(p - (rect.xy + rect.zw * 0.5 - middle) / cell, rect.zw * 0.5 / cell, 0.22);
}

float any_recess(vec2 p) {
    return min(min(recess(p, recesses[0]), recess(p, recesses[1])), min(recess(p, recesses[2]), recess(p, recesses[3])));
}

// This is a quarter round, from 0 at the edge to 1 at `width` inside it.
float rounded_over(float outside, float width) {
    float left = 1.0 - clamp(-outside / width, 0.0, 1.0);
    return 1.0 - left * left;
}

// This is the distance to the nearest wire, which runs round the grid and round each recess.
float wire(vec2 p) { return min(abs(rounded_box(p, vec2(4.0 + rim * 0.42), 0.16)), abs(any_recess(p) + 0.02)); }

float wire_radius() { return max(0.024, 0.8 / cell); }

float height(vec2 p) {
    return 0.09 * rounded_over(slab(p), 0.13) - 0.06 * ramp(0.015, -0.075, well(p))
         + 0.8 * wire_radius() * rounded_over(wire(p) - wire_radius(), wire_radius());
}

// The four heights are taken in a loop, since side by side they need more registers than a Raspberry Pi has.
vec3 normal_at(vec2 p) {
    float nudge = 0.6 / cell;
    vec2 slope = vec2(0.0), side = vec2(1.0, 0.0);
    for (int turn = 0; turn < 4; turn++) {
        slope -= side * height(p + side * nudge);
        side = vec2(-side.y, side.x);
    }
    return normalize(vec3(slope, 2.0 * nudge));
}

// Each table's own shader defines this: the colour of its top, of its slab and of the wells in the slab.
vec3 material(vec2 p, float on_slab, float in_well);

vec3 lining(vec2 p, vec2 pixel) {
    bool is_tray = recess(p, recesses[0]) < 0.05;
    float nap = 0.80 + 0.30 * value_noise(p * 1.1) + 0.13 * hash(pixel);
    return is_tray ? lining_colour * nap : plaque_colour;
}

void main() {
    vec2 pixel = vec2(uv.x, 1.0 - uv.y) * screen, p = (pixel - middle) / cell;
    vec2 sunward = normalize(SUN.xy);
    vec3 normal = normal_at(p);
    float on_slab = clamp(0.5 - slab(p) * cell, 0.0, 1.0), in_well = ramp(0.0, -0.05, well(p));
    float in_recess = clamp(0.5 - (any_recess(p) + 0.02) * cell, 0.0, 1.0);

    vec3 surface = mix(material(p, on_slab, in_well), lining(p, pixel), in_recess);

    float shade = 0.72 * ramp(0.26, -0.12, slab(p + sunward * 0.17)) * (1.0 - on_slab)
                + 0.55 * in_well * ramp(-0.11, 0.05, rounded_box(fract(p) - 0.5 + sunward * 0.09, vec2(0.462), 0.1))
                + 0.62 * in_recess * ramp(-0.24, 0.08, any_recess(p + sunward * 0.1));
    float diffuse = max(dot(normal, SUN), 0.0);
    float gloss = pow(max(dot(normal, normalize(SUN + vec3(0.0, 0.0, 1.0))), 0.0), 46.0);
    vec3 lit = surface * (vec3(0.50, 0.46, 0.44) + vec3(0.86, 0.80, 0.70) * diffuse) * (1.0 - min(shade, 0.85));
    lit += vec3(1.0, 0.72, 0.48) * 0.2 * gloss * (1.0 - shade) * (1.0 - in_recess);

    vec3 gold = mix(metal * metal * 0.36, metal, diffuse) + 0.45 * gloss;
    gold *= 0.86 + 0.2 * sin((p.x + p.y) * 0.9);
    lit = mix(lit, gold, clamp(0.5 - (wire(p) - wire_radius()) * cell, 0.0, 1.0));

    // A lamp throws a pool of light, and a sheen on the varnish.
    vec2 from_lamp = uv - vec2(0.42, 0.62);
    float pool = exp(-2.4 * dot(from_lamp, from_lamp));
    lit = lit * (0.62 + 0.5 * pool) + vec3(0.05, 0.028, 0.014) * pool * pool * (1.0 - max(in_well, in_recess)) * (1.0 - shade);
    colour = vec4(lit + dither(pixel), 1.0);
}
