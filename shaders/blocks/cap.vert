// One instance closes one block where the cut has opened it: on top, at a band's upper level, or upright, on its plane.
#include "blocks/cut.glsl"
out vec4 inward;  // These are the distances to the four edges of the block's cut face.
out vec3 grain_place;  // This holds the place in texels, and then the fog.
flat out vec3 dark, span, turf;
flat out vec2 pattern;  // This holds the height in texels at which turf begins, and how light the mortar is.

const int GRASS = 1, DIRT = 2, WOOD = 4, TOP_SIDE = 2;

void main() {
    int bits = int(word), material = (bits >> 3) & 7;
    vec2 heights = band_heights();
    vec3 point;
    vec3 light;
    vec2 texel;
    int body = material;
    pattern = vec2(99.0, 1.0 - 0.24 * lights[material].w);
    if ((bits & 7) == TOP_SIDE) {
        vec2 place = clipped_corner(vec3(0.0, 1.0, 0.0), vec2(-9.0, 99.0));
        point = face_point(vec3(0.0, 1.0, 0.0), place);
        point.y = heights.y;
        inward = 0.5 + 0.5 * vec4(place, -place);
        texel = point.xz;
        light = material == GRASS ? vec3(1.08, 1.08, 1.0) : vec3(0.92, 0.92, 0.94);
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
        texel = vec2(abs(right.x) > abs(right.y) ? point.x : point.z, point.y);
        light = vec3(0.74, 0.73, 0.75) * (0.72 + 0.28 * ramp(-2.0, 2.0, cell.y - cut_levels.x));
        if (face_band() == 0 && eye.y < heights.y + 0.1 && cell.y + 1.5 > heights.y && material == GRASS) {
            // An eye just under a lawn sees this face where the lawn would be, so it is painted as one, foreshortened.
            texel.y *= 5.0;
            light = vec3(1.14, 1.12, 1.0);
            inward = vec4(1.0);
        } else if (material == GRASS) {
            body = DIRT;
            pattern.x = 5.2;
        }
        if (material == WOOD) texel.y *= 0.25;
    }
    gl_Position = view * vec4(point, 1.0);
    grain_place = vec3(8.0 * (texel + 16.0), fog_at(gl_Position.w));
    float seed = 0.2 * fract(dot(cell, vec3(0.7548, 0.3119, 0.5698))) - 0.1;
    dark = mix(darks[body].rgb, lights[body].rgb, seed) * light;
    span = (lights[body].rgb - darks[body].rgb) * light;
    turf = darks[GRASS].rgb * light;
}
