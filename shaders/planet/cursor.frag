in vec3 weights;
uniform vec4 tint;
out vec4 colour;

void main() {
    float inward = min(weights.x, min(weights.y, weights.z));
    float pixels = inward / (fwidth(inward) + 1e-5);
    // A dark line inside the white one shows the face on snow too.
    vec4 lined = mix(tint, vec4(0.04, 0.07, 0.25, 1.0), ramp(3.6, 2.8, pixels));
    colour = mix(lined, vec4(1.0), ramp(2.0, 1.2, pixels));
}
