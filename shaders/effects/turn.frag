// This copies a picture into the window, turned.
uniform sampler2D picture;
uniform vec2 screen;
uniform int quarters;  // The turns are clockwise.
out vec4 colour;

void main() {
    vec2 at = gl_FragCoord.xy, back = screen - at;
    vec2 source = quarters == 1 ? vec2(back.y, at.x) : quarters == 2 ? back : vec2(at.y, back.x);
    colour = vec4(texelFetch(picture, ivec2(source), 0).rgb, 1.0);
}
