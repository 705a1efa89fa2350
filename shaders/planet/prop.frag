in vec3 shadow_place;
flat in vec3 ambient, direct;
uniform sampler2DShadow shadows;
out vec4 colour;

void main() {
    colour = vec4(ambient + direct * texture(shadows, shadow_place), 1.0);
}
