// Two rings spread out and fade. They are made of the same small squares as the blocks.
in vec2 across;
flat in float spread;
out vec4 colour;

void main() {
    float behind = 0.3 + 1.3 * sqrt(spread) - length((floor(across * 8.0) + 0.5) / 8.0);
    float rings = ramp(0.15, 0.05, abs(behind)) + 0.6 * ramp(0.13, 0.04, abs(behind - 0.5));
    float wash = behind > 0.0 ? 0.3 : 0.0;
    colour = mix(vec4(0.15, 0.55, 1.0, 1.0) * wash, vec4(1.0), rings) * (1.0 - spread * spread);
}
