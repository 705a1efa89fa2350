#include "include/pixels.glsl"
#include "include/turning.glsl"
in vec2 corner, root;
in float angle, reach, bend, shade;
out vec2 local;  // In leaf lengths: x runs from the stalk to the tip.
out vec2 place;
flat out vec4 form;
flat out vec2 toward_sun;

void main() {
    local = corner * vec2(0.7, 0.42) + vec2(0.5, 0.0);
    form = vec4(reach, bend, shade, angle);
    toward_sun = turned(vec2(-0.6, -0.8), -angle);
    place = root + turned(local, angle) * reach;
    gl_Position = from_pixels(place);
}
