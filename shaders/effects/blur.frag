// One direction of a Gaussian blur, mixed with a colour.
in vec2 uv;
uniform sampler2D picture;
uniform vec2 stride;
uniform vec4 tint;
out vec4 colour;

void main() {
    vec4 sum = vec4(0.0);
    for (int tap = -4; tap <= 4; tap++) {
        float weight = exp(-0.12 * float(tap * tap));
        sum += vec4(texture(picture, uv + stride * float(tap)).rgb, 1.0) * weight;
    }
    colour = vec4(mix(sum.rgb / sum.a, tint.rgb, tint.a), 1.0);
}
