// This draws the ghost, lit lines and the tray's focus ring.
#include "include/pixels.glsl"
#include "include/shapes.glsl"
in vec2 local;
flat in vec4 form, fill_colour, rim_colour;  // The form is half the size, the radius and the blur.
out vec4 colour;

void main() {
    float outside = rounded_box(local, form.xy, form.z);
    float rim_width = max(1.2, min(screen.x, screen.y) / 320.0);
    float cover = clamp(0.5 - outside / (1.0 + 2.0 * form.w), 0.0, 1.0);
    float on_rim = clamp(outside + rim_width + 0.5, 0.0, 1.0) * step(0.01, rim_colour.a);
    colour = mix(fill_colour, rim_colour, on_rim) * cover * cover;
}
