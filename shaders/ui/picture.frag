#include "include/shapes.glsl"
noperspective in vec2 uv, local;
uniform sampler2D picture;
uniform vec4 rect, tint;
uniform float radius;
out vec4 colour;

void main() {
    colour = texture(picture, uv);
#ifndef HAS_ALPHA
    colour.a = 1.0;
#endif
#ifndef SQUARE
    colour *= clamp(0.5 - rounded_box(local, rect.zw * 0.5, radius), 0.0, 1.0);
#endif
    colour *= tint;
}
