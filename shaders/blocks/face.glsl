// One instance is one exposed face. `view/faces.py` says what the bits of its word mean.
#include "blocks/daylight.glsl"
in vec3 cell;
in float word;

vec3 face_normal() {
    int side = int(word) & 7;
    return vec3(equal(ivec3(side >> 1), ivec3(0, 1, 2))) * float(1 - 2 * (side & 1));
}

// The place runs from -1 to 1 each way across the face.
vec3 face_point(vec3 normal, vec2 place) {
    vec3 up = normal.y == 0.0 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, -normal.y);
    return cell + 0.5 + 0.5 * (normal + cross(up, normal) * place.x + up * place.y);
}

// The point is lifted off its face and moved half a texel sunward, so that no face shadows itself and no wall its own foot.
vec3 shadow_lookup(vec3 point, vec3 normal) {
    return on_sun_map(point + (normal.y == 0.0 ? normal * 0.15 : vec3(0.0625, 0.02, 0.0625)));
}
