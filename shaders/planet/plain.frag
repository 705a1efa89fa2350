// This shades a facet that is all land or all sea.
#include "planet/sunshine.glsl"
flat in vec3 ambient, direct;
out vec4 colour;

void main() {
    colour = vec4(ambient + direct * sunshine(), 1.0);
}
