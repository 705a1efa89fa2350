in vec2 local;
flat in float strength;
out vec4 colour;

void main() {
    float near = max(1.0 - dot(local, local), 0.0);
    colour = vec4(vec3(0.36, 0.22, 0.04) * near * near * near * strength, 0.0);
}
