// Every material includes this, and defines `surface`. Lengths are in layout units from the panel's top left corner.
#include "include/noise.glsl"
#include "include/shapes.glsl"
in vec2 uv;
uniform vec2 size;
uniform float margin, header, unit, radius;
uniform vec3 top_colour, low_colour, edge_colour, accent;
out vec4 colour;

// This is the panel's colour at a point that lies `depth` inside its edge.
vec3 surface(vec2 at, float depth);

// This is how much of a pixel a shape covers, given the distance outside the shape.
float cover(float outside) { return clamp(0.5 - outside * unit, 0.0, 1.0); }

float depth_at(vec2 at) { return -rounded_box(at - size * 0.5, size * 0.5, min(radius, 0.5 * min(size.x, size.y))); }

// This is 1 on an edge that faces the light, which comes from the upper left, and -1 on one that faces away.
float facing_light(vec2 at) { return (depth_at(at + vec2(0.3, 0.4)) - depth_at(at - vec2(0.3, 0.4))); }

void main() {
    vec2 at = vec2(uv.x, 1.0 - uv.y) * (size + 2.0 * margin) - margin;
    float depth = depth_at(at), inside = cover(-depth);
    float shadow = 0.55 * ramp(-margin * 0.75, margin * 0.5, depth_at(at - vec2(0.0, margin * 0.25)));
    colour = vec4((surface(at, depth) + dither(gl_FragCoord.xy)) * inside, mix(shadow, 1.0, inside));
}
