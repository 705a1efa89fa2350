// This draws a picture of any size in a place, which is given in shares of the target.
in vec2 uv;
uniform sampler2D picture;
uniform vec4 place;
out vec4 colour;

void main() {
    colour = texture(picture, (uv - place.xy) / place.zw);
}
