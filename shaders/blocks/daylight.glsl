// The light, the fog and the sky that everything on the island shares.
// `view/daylight.py` writes this block.
layout(std140) uniform Frame {
    mat4 view, unview;  // The second takes a place on the screen to a direction.
    float wind, drift;  // The plants sway by the angle `wind`, and the clouds have moved by `drift`.
    vec3 eye;
    float clear_air;  // This pushes the fog back, for a view from afar.
    vec2 cut_facing, cut_levels;  // `rules/cut.py` explains these three.
    vec3 cut_planes;
    vec4 rim_heights;  // The sides toward -x, +x, -z and +z are solid up to these heights.
    vec2 sun_slant, edges;  // The world runs between its edges, in x and in z.
    vec3 sun_map;  // This holds the map's corner in the world, and one over its side.
    vec4 darks[6], lights[6];  // These go by material. Their fourth numbers say which have streaks and mortar.
};

const vec3 SUNLIGHT = vec3(0.66, 0.54, 0.33);
const vec3 HAZE = vec3(0.78, 0.91, 1.0);
const float TALLEST = 20.0;

float ahead(vec3 point) { return dot(point.xz, cut_facing); }

// Returns how far a point lies on the kept side of the cut.
float past_cut(vec3 point) {
    return ahead(point) - (point.y < cut_levels.x ? cut_planes.x : point.y < cut_levels.y ? cut_planes.y : cut_planes.z);
}

// The world's floor cannot be broken, so nothing shows through it unless the ground is cut.
bool behind_floor(vec3 way) {
    vec2 landing = eye.xz + way.xz * (1.0 - eye.y) / min(way.y, -1e-4);
    return eye.y > 1.0 && cut_planes.x < -99.0 && way.y < -1e-4 && landing == clamp(landing, edges.x, edges.y);
}

// From over the island, a line that leaves it lower than its rim has met either the rim or the floor.
bool behind_island(vec3 way) {
    if (eye.xz != clamp(eye.xz, edges.x, edges.y)) return behind_floor(way);
    vec2 rising = step(0.0, way.xz), steps = abs(mix(edges.xx, edges.yy, rising) - eye.xz) / max(abs(way.xz), 1e-6);
    vec2 rims = mix(rim_heights.xz, rim_heights.yw, rising);
    float rim = min(steps.x < steps.y ? rims.x : rims.y, cut_planes.z < -99.0 ? 99.0 : cut_levels.x);
    return eye.y > 1.0 && cut_planes.x < -99.0 && eye.y + way.y * min(steps.x, steps.y) < rim;
}

vec3 toward_sun() { return normalize(vec3(sun_slant.x, 1.0, sun_slant.y)); }

// Returns where a point's shadow would meet the plane y = 0.
vec2 cast_down(vec3 point) { return point.xz - sun_slant * point.y; }

vec3 on_sun_map(vec3 point) { return vec3((cast_down(point) - sun_map.xy) * sun_map.z, 1.0 - point.y / TALLEST); }

// The light is blue from the sky and warm from the ground. It is a little uneven, so that shaded sides differ.
vec3 hemisphere(vec3 normal) {
    return mix(vec3(0.52, 0.50, 0.44), vec3(0.60, 0.69, 0.82), 0.5 + 0.5 * normal.y) * (1.0 + 0.07 * normal.z * normal.z);
}

// Indoors the light is warm and even. The floor is brightest and the ceiling darkest, and neighbouring walls differ.
vec3 indoor_light(vec3 normal) {
    return vec3(1.0, 0.95, 0.9) * dot(normal * normal, vec3(0.64, normal.y > 0.0 ? 0.98 : 0.48, 0.8));
}

vec3 sunshine(vec3 normal) { return SUNLIGHT * max(dot(normal, toward_sun()), 0.0); }

float fog_at(float distance) { return 0.56 * ramp(8.0, 42.0, distance - clear_air); }

vec3 sky_at(float elevation) {
    vec3 far = elevation > 0.0 ? vec3(0.26, 0.60, 0.98) : vec3(0.56, 0.75, 0.96);
    float away = 1.0 - abs(elevation);
    away *= away;
    return mix(far, HAZE, away * away);
}
