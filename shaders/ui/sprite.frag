noperspective in vec2 uv;
noperspective in vec4 fill;
uniform sampler2D atlas;
out vec4 colour;

void main() {
    colour = fill * texture(atlas, uv).r;
}
