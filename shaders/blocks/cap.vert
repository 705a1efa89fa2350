// One instance closes one block where the cut has opened it: on top, at a band's upper level, or upright, on its plane.
#include "blocks/cut.glsl"
out vec4 inward;  // These are the distances to the four edges of the block's cut face.
out float hatch;
flat out vec3 shade, turf;

const int GRASS = 1, DIRT = 2, TOP_SIDE = 2;
const vec3 COOL = vec3(0.02, 0.025, 0.05);

void main() {
    int bits = int(word), material = (bits >> 3) & 7;
    vec2 heights = band_heights();
    vec3 point;
    float light;
    int body = material;
    if ((bits & 7) == TOP_SIDE) {
        vec2 place = clipped_corner(vec3(0.0, 1.0, 0.0), vec2(-9.0, 99.0));
        point = face_point(vec3(0.0, 1.0, 0.0), place);
        point.y = heights.y;
        inward = 0.5 + 0.5 * vec4(place, -place);
        hatch = point.x + point.z;
        light = material == GRASS ? 1.1 : 0.72;
    } else {
        vec2 right = vec2(-cut_facing.y, cut_facing.x);
        vec2 nearest = cut_facing * (cut_planes[face_band()] - ahead(cell + 0.5));
        vec2 slope = mix(vec2(1e-5), right, step(1e-5, abs(right)));
        vec2 enters = (-0.5 * sign(slope) - nearest) / slope, leaves = (0.5 * sign(slope) - nearest) / slope;
        vec2 low = vec2(max(enters.x, enters.y), clamp(heights.x - cell.y, 0.0, 1.0));
        vec2 high = vec2(min(leaves.x, leaves.y), clamp(heights.y - cell.y, 0.0, 1.0));
        vec2 place = high.x > low.x ? clipped(low, high, vec2(0.0), 1.0) : vec2(0.0);
        point = cell + vec3(0.5, place.y, 0.5);
        point.xz += nearest + right * place.x;
        inward = vec4(place.x - low.x, place.y, high.x - place.x, 1.0 - place.y);
        hatch = dot(point.xz - eye.xz, right) + point.y;
        light = 0.9;
        if (material == GRASS) body = DIRT;
    }
    gl_Position = view * vec4(point, 1.0);
    float seed = 0.35 + 0.3 * fract(dot(cell, vec3(0.7548, 0.3119, 0.5698))), fog = fog_at(gl_Position.w);
    shade = mix(mix(darks[body].rgb, lights[body].rgb, seed) * light + COOL, HAZE, fog);
    turf = mix(mix(darks[material].rgb, lights[material].rgb, seed) * light + COOL, HAZE, fog);
}
