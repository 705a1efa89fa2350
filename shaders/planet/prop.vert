// A prop on the planet or in orbit. With ADRIFT, an object that tumbles toward it.
#include "planet/placing.glsl"
in vec3 position, normal;
in vec4 paint;  // A colour, and a `Finish`.
uniform mat3 to_sun;  // For CASTING.
#ifndef CASTING
out vec3 shadow_place;
flat out vec3 ambient, direct;
#endif

const float TINTED = 1.0, WINDOW = 2.0, GLOWING = 3.0;

void main() {
#ifdef ADRIFT
    float tumble = TAU * fract(lap * 573.0);
    vec3 point = place + turned(position, normalize(axis), tumble) * size;
    vec3 facing = turned(normal, normalize(axis), tumble), up = sun;
#else
    vec3 root = place_now(), up = normalize(root), ahead = normalize(cross(axis, up));
    mat3 stance = mat3(ahead, cross(up, ahead), up);
    vec3 point = spin * (root + stance * position * (size * grown())), facing = spin * (stance * normal);
    up = spin * up;
#endif
#ifdef CASTING
    gl_Position = vec4(to_sun * point * vec3(1.0, 1.0, -0.8), 1.0);
#else
    gl_Position = squashed(point);
    shadow_place = on_sun_map(point + facing * 0.012 + sun * 0.01);
    vec3 albedo = paint.w == TINTED || paint.w == GLOWING ? paint.rgb * tint : paint.rgb;
    ambient = albedo * skylight(facing, up) * 1.12 + 0.6 * haze(up);
    direct = albedo * SUNLIGHT * max(dot(facing, sun), 0.0) * daytime(up);
    if (paint.w == WINDOW) ambient = mix(ambient, vec3(1.0, 0.86, 0.42), lights * ramp(0.45, 0.05, dot(up, sun)));
    if (paint.w == GLOWING) {
        ambient = albedo * (0.76 + 0.24 * dot(facing, sun)) + 0.06;
        direct *= 0.35;
    }
#ifdef ADRIFT
    shadow_place = vec3(0.0);  // Nearer the sun than anything.
#endif
#endif
}
