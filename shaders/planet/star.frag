in vec2 local;
flat in vec3 light;
out vec4 colour;

void main() {
    float near = max(1.0 - length(local), 0.0);
    colour = vec4(light * near * near * 1.7, 0.0);
}
