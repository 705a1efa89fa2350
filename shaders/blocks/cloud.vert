#include "blocks/daylight.glsl"
in vec3 position, normal, centre, extent;
uniform float span;
flat out vec4 shade;

void main() {
    vec3 middle = vec3(mod(centre.x + drift + span * 0.5, span) - span * 0.5, centre.yz);
    // A cloud shrinks away before it wraps round to the other side.
    float whole = ramp(0.5, 0.44, abs(middle.x) / span);
    gl_Position = view * vec4(middle + position * extent * whole, 1.0);
    // A cloud that the island hides is not drawn at all.
    vec3 sight = middle - eye, top = sight + vec3(0.0, 0.5 * extent.y, 0.0);
    vec3 one = extent * vec3(0.5, 0.0, 0.5), other = extent * vec3(0.5, 0.0, -0.5);
    if (behind_island(top + one) && behind_island(top - one) && behind_island(top + other) && behind_island(top - other))
        gl_Position = vec4(2.0);
    vec3 white = mix(vec3(0.8, 0.87, 0.98), vec3(1.0), clamp(0.42 + 0.62 * dot(normal, vec3(0.45, 0.85, 0.2)), 0.0, 1.0));
    // The lower a bank lies in the sea, the more it sinks into the blue.
    float haze = 0.6 * ramp(60.0, 200.0, length(sight)) + 0.42 * ramp(-16.0, -30.0, middle.y);
    shade = vec4(mix(white, sky_at(normalize(sight).y), haze), 1.0);
}
