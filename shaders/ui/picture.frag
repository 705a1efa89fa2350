#include "include/shapes.glsl"
noperspective in vec2 uv, local;
uniform sampler2D picture;
uniform vec4 rect;
uniform float radius, opacity;
out vec4 colour;

void main() {
    float cover = clamp(0.5 - rounded_box(local, rect.zw * 0.5, radius), 0.0, 1.0);
    colour = vec4(texture(picture, uv).rgb, 1.0) * cover * opacity;
}
