// This places a `PROP` on the planet. With MOVING it orbits or climbs, and with ADRIFT it tumbles in space.
// No uniform is read inside a branch, where a CPU would fetch it for each vertex instead of once for eight.
#include "planet/space.glsl"
in vec3 position, normal;
in vec4 paint;  // This is a colour and a `Finish`.
in vec3 place, axis, tint;
in float size, laps, rise, born;
in vec4 skyline;
#ifdef CASTING
uniform mat3 to_sun;
#else
flat out vec4 shade;
#endif

const float LEAN = 0.7;
const float TINTED = 1.0, WINDOW = 2.0, GLOW = 3.0, TINTED_GLOW = 4.0, ROTOR = 5.0;

// A new prop springs up past its full size, and settles.
float grown() {
    float left = 1.0 - clamp((growth_clock - born) / 0.7, 0.0, 1.0);
    return 1.0 + left * left * (3.6 - 4.6 * left);
}

// How much of the sun clears a prop's neighbours. The way to the sun is in the prop's own frame.
float unshaded(vec3 to_light) {
    vec4 toward = max(vec4(to_light.xy, -to_light.xy), 0.0);
    float hidden_below = dot(toward, skyline);
    return 1.0 - 0.6 * ramp(-0.25, 0.25, hidden_below - to_light.z) * ramp(0.0, 0.2, hidden_below);
}

void main() {
    float sunshine = 1.0;
#ifdef ADRIFT
    // An object's `laps` is its angle, and its z is up on the screen.
    vec3 point = place + turned(position.xzy * vec3(1.0, 1.0, -1.0), normalize(axis), laps) * size;
    vec3 facing = turned(normal.xzy * vec3(1.0, 1.0, -1.0), normalize(axis), laps), up = sun;
#else
    vec3 root = place, local = position;
#ifdef CASTING
    if (dot(place, place) > 0.5) local.z = max(local.z, 0.0);  // What is buried casts no shadow.
#endif
    float scale = size * grown();
#ifdef MOVING
    float progress = laps * lap;
    if (rise > 0.0) {
        float climb = fract(progress + 3.0 * place.x);
        root *= 1.0 + rise * climb * climb;
        scale *= ramp(0.0, 0.08, climb) * ramp(1.0, 0.88, climb);
    } else {
        root = turned(place, axis, TAU * fract(progress));
    }
#ifndef CASTING
    vec3 seen = spin * root;  // What the planet wholly hides is given no size, so that no pixel is tried for it.
    float past_limb = length(seen.xy) + 1.3 * scale - 1.0 + seen.z / eye_distance;
    if (rise == 0.0 && seen.z < 0.0 && past_limb < 0.0) scale = 0.0;
#endif
#endif
    vec2 whirled = mat2(rotor.x, rotor.y, -rotor.y, rotor.x) * (local.yz - vec2(0.0, 1.0)) + vec2(0.0, 1.0);
    local.yz = mix(local.yz, whirled, float(paint.w == ROTOR));
    vec3 up = normalize(root), ahead = normalize(cross(axis, up));
    mat3 stance = mat3(ahead, cross(up, ahead), up);
#ifndef MOVING
    sunshine = unshaded(sun * spin * stance);
#endif
    vec3 point = spin * (root + stance * local * scale), facing = spin * (stance * normal);
    // A prop leans up the screen as it comes to face the eye, which would otherwise see only its roof.
    float lean = LEAN * max((spin * up).z, 0.0) * step(0.5, dot(root, root));
    point.y += lean * max(local.z, 0.0) * scale;
    facing = normalize(facing + vec3(0.0, 0.9, 1.3) * lean * max(-facing.y, 0.0));  // The walls that now show are lit.
    up = normalize(point);
#endif
#ifdef CASTING
    // What lies beyond the planet's middle, as the sun sees it, is clipped: it cannot shade the lit half.
    gl_Position = vec4(to_sun * point - vec3(0.0, 0.0, 1.0), 1.0);
#else
    vec3 albedo = paint.w == TINTED || paint.w == TINTED_GLOW ? paint.rgb * tint : paint.rgb;
    // What is high above the ground is lit like a world of its own.
    float height = ramp(1.2, 1.9, dot(point, point)), day = max(daytime(up), height);
    vec3 ambient = albedo * mix(skylight(facing, up), vec3(0.46, 0.5, 0.62), height) * 1.12 + 0.5 * (1.0 - height) * haze(up);
    float sunward = dot(facing, sun);
    vec3 direct = albedo * SUNLIGHT * max(sunward, 0.0) * day * sunshine;
    ambient = mix(ambient, vec3(1.0, 0.88, 0.42), float(paint.w == WINDOW) * lights * ramp(0.75, 0.3, dot(up, sun)));
    if (paint.w == GLOW || paint.w == TINTED_GLOW) {
        ambient = albedo * (0.76 + 0.24 * sunward) + 0.06;
        direct *= 0.35;
    }
    shade = vec4(ambient + direct, 1.0);
#ifdef ADRIFT
    gl_Position = projected(point);
#else
    gl_Position = squashed(point);
#endif
#endif
}
