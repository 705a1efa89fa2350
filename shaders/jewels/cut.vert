// This fills the target with one mesh of a tile.
#include "include/turning.glsl"
in vec3 position, normal;
in vec4 paint;
uniform float lighting;  // This runs from 0 to 1 round the ring of lightings.
out vec3 local;
flat out vec3 facet, gaze;
flat out vec3 painted;
flat out float studio_turn;

void main() {
    float phase = TAU * lighting;
    local = position;
    facet = normal;
    painted = paint.rgb;
    gaze = normalize(vec3(0.085 * cos(phase), 0.085 * sin(phase) + 0.03, -1.0));
    studio_turn = 0.3 * sin(phase + 1.0);
    gl_Position = vec4(2.0 * position.xy, -position.z, 1.0);
}
