// This draws the home system's sun and the lines of its orbits.
in vec2 local;
uniform vec2 radii;
uniform vec3 orbits;
uniform float sun_radius, pulse;
out vec4 colour;

void main() {
    float out_by = length(local);
    vec3 gaps = abs(orbits - out_by);
    float line = ramp(1.4, 0.2, min(gaps.x, min(gaps.y, gaps.z)) / (fwidth(out_by) + 1e-5));
    vec2 from_sun = local * radii / sun_radius;
    float away = length(from_sun), rays = 0.85 + 0.15 * sin(11.0 * atan(from_sun.y, from_sun.x + 1e-5) + pulse);
    float body = ramp(1.0, 0.97, away), corona = exp(-1.7 * max(away - 1.0, 0.0) / rays) * ramp(1.0, 0.6, out_by);
    vec3 surface = mix(vec3(1.0, 0.97, 0.78), vec3(1.0, 0.7, 0.2), away * away * away);
    colour = mix(vec4(vec3(1.0, 0.55, 0.14) * corona * 0.85 + vec3(0.2, 0.27, 0.42) * line, 0.0), vec4(surface, 1.0), body);
}
