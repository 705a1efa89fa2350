noperspective in vec2 local;
noperspective in vec4 fill;
flat in vec4 edge, form;  // form: radius, border, sharpness, and whether it is blurred.
flat in vec2 core;
out vec4 colour;

void main() {
    vec2 past = abs(local) - core;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - form.x;
    float cover = clamp(0.5 - outside * form.z, 0.0, 1.0);
    vec4 rim = edge * clamp(outside + form.y, 0.0, 1.0);
    colour = (fill * (1.0 - rim.a) + rim) * mix(cover, cover * cover * (3.0 - 2.0 * cover), form.w);
}
