// This places one mesh in a strip of the sheet. A tile is a lighting and a cut.
#include "include/turning.glsl"
in vec3 position, normal;
in vec4 paint;
in vec2 tile;
uniform vec2 grid;
out vec3 local;
flat out vec3 facet, gaze;
flat out vec3 painted;
flat out float studio_turn;

void main() {
    float phase = TAU * tile.x / grid.x;
    local = position;
    facet = normal;
    painted = paint.rgb;
    gaze = normalize(vec3(0.085 * cos(phase), 0.085 * sin(phase) + 0.03, -1.0));
    studio_turn = 0.3 * sin(phase + 1.0);
    gl_Position = vec4(2.0 * position.x, (tile.y + 0.5 + position.y) / grid.y * 2.0 - 1.0, -position.z, 1.0);
}
