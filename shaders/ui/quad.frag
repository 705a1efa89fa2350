#include "include/shapes.glsl"
in vec2 local;
in vec4 fill;
flat in vec4 edge, form;  // form: radius, border, blur, and a negative flag for a box.
flat in vec2 half_size;
uniform sampler2D atlas;
out vec4 colour;

void main() {
    if (form.w < 0.0) {
        float outside = rounded_box(local, half_size, form.x);
        float cover = clamp(0.5 - outside / (1.0 + 2.0 * form.z), 0.0, 1.0);
        vec4 rim = edge * clamp(outside + form.y + 0.5, 0.0, 1.0);
        colour = (fill * (1.0 - rim.a) + rim) * (form.z > 0.0 ? cover * cover * (3.0 - 2.0 * cover) : cover);
    } else {
        colour = fill * textureLod(atlas, local, 0.0).r;
    }
}
