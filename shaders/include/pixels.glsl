// Flat things are placed in pixels from the top left, as the UI is.
uniform vec2 screen;

vec4 from_pixels(vec2 pixel) {
    return vec4(pixel / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}
