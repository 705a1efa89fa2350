#include "blocks/lit.glsl"
in vec3 position, normal, root, petals;
in vec4 paint;
in float height;

void main() {
    vec3 sway = vec3(0.14, 0.0, 0.07) * position.y * sin(wind + root.x * 0.7 + root.z * 0.4);
    emit_lit(root + (position + sway) * height * ramp(0.0, 0.2, past_cut(root + vec3(0.0, 0.05, 0.0))), normal, mix(paint.rgb, petals, paint.w));
}
