// This lights a plain or glossy surface in the room that the gems reflect.
#include "jewels/studio.glsl"
flat in vec3 painted;
uniform float gloss;
out vec4 colour;

void main() {
    float lit = max(dot(facet, SUN), 0.0);
    vec3 body = painted * (0.3 + 1.06 * lit);
    colour = vec4(body + gloss * (0.25 + 0.3 * painted) * (studio(reflect(gaze, facet)) - 0.3), 1.0);
}
