// Clips a face to what the cut leaves of one band. The result has five corners at most, and `position.x` says which this is.
// No fragment is discarded, and no mesh changes as the cut moves.
#include "blocks/face.glsl"
in vec3 position;

int face_band() { return (int(word) >> 18) & 3; }

vec2 band_heights() {
    int band = face_band();
    return band == 0 ? vec2(-9.0, cut_levels.x) : band == 1 ? cut_levels : vec2(cut_levels.y, 99.0);
}

// The third number of each point is how far it lies on the kept side of the plane.
vec3 first_kept(vec3 from, vec3 to) { return mix(from, to, clamp(-from.z / max(to.z - from.z, 1e-6), 0.0, 1.0)); }

// Returns this vertex of a rectangle that is clipped to where `dot(slope, point) + offset` is positive.
vec2 clipped(vec2 low, vec2 high, vec2 slope, float offset) {
    vec2 rising = step(0.0, slope), best = mix(low, high, rising), worst = mix(high, low, rising);
    int index = int(position.x);
    vec2 middle = (rising.x == rising.y) == (index < 2) ? vec2(best.x, worst.y) : vec2(worst.x, best.y);
    vec3 point = vec3(best, dot(slope, best) + offset);
    if (index != 2) point = first_kept(vec3(middle, dot(slope, middle) + offset), point);
    if (index == 0 || index == 4) point = first_kept(vec3(worst, dot(slope, worst) + offset), point);
    return point.xy;
}

// Returns this vertex's place on its face, from -1 to 1 each way.
vec2 clipped_corner(vec3 normal, vec2 heights) {
    vec3 centre = face_point(normal, vec2(0.0));
    vec2 low = vec2(-1.0), high = vec2(1.0);
    if (normal.y == 0.0) {
        low.y = clamp(2.0 * (heights.x - centre.y), -1.0, 1.0);
        high.y = clamp(2.0 * (heights.y - centre.y), -1.0, 1.0);
    } else if (centre.y < heights.x || centre.y >= heights.y) {
        return low;
    }
    vec2 slope = vec2(ahead(face_point(normal, vec2(1.0, 0.0))), ahead(face_point(normal, vec2(0.0, 1.0)))) - ahead(centre);
    return clipped(low, high, slope, ahead(centre) - cut_planes[face_band()]);
}
