in vec2 local;
uniform vec3 light;
out vec4 colour;

void main() {
    float spread = 0.45 + 0.55 * max(local.x, 0.0), across = ramp(spread, 0.0, abs(local.y));
    float along = ramp(-0.12, 0.0, local.x) * ramp(1.0, 0.0, local.x);
    colour = vec4((light + 0.6 * across * along) * across * along, 0.0);
}
