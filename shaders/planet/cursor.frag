in vec3 weights;
uniform vec4 tint;
out vec4 colour;

void main() {
    float inward = min(weights.x, min(weights.y, weights.z));
    float edge = ramp(2.5, 1.5, inward / (fwidth(inward) + 1e-5));
    colour = mix(tint, vec4(1.0), edge);
}
