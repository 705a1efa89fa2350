// One direction of a Gaussian blur, with a veil of colour over it.
in vec2 uv;
uniform sampler2D picture;
uniform vec2 stride;
uniform vec4 veil;
out vec4 colour;

void main() {
    vec4 sum = vec4(0.0);
    for (int tap = -4; tap <= 4; tap++) {
        float weight = exp(-0.12 * float(tap * tap));
        sum += vec4(texture(picture, uv + stride * float(tap)).rgb, 1.0) * weight;
    }
    colour = vec4(mix(sum.rgb / sum.a, veil.rgb, veil.a), 1.0);
}
