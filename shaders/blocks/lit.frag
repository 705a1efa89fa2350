in vec3 shadow_place;
flat in vec3 ambient, direct;
uniform sampler2DShadow shadows;
uniform float opacity;
out vec4 colour;

void main() {
    colour = vec4(min(ambient + direct * texture(shadows, shadow_place), 1.0), 1.0) * opacity;
}
