noperspective in vec2 local;
flat in vec2 form;
out vec4 colour;

void main() {
    // Blended as light that passes, so that neighbours' shadows join without a seam.
    vec2 inside = 0.5 - abs(local);
    float cover = ramp(-form.x, form.x, inside.x) * ramp(-form.x, form.x, inside.y);
    colour = vec4(0.0, 0.0, 0.0, 1.0 - exp2(form.y * cover));
}
