// This noise uses no texture and no sine, whose precision differs between drivers.

float hash(vec2 point) {
    vec2 spread = fract(point * vec2(0.31831, 0.36788) + vec2(0.71, 0.113)) * 47.0;
    return fract(spread.x * spread.y * (spread.x + spread.y) * 0.173);
}

float value_noise(vec2 point) {
    vec2 cell = floor(point), along = fract(point);
    along = along * along * (3.0 - 2.0 * along);
    return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), along.x),
               mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), along.x), along.y);
}

float cloudy_noise(vec2 point) {
    return 0.53 * value_noise(point) + 0.27 * value_noise(point * 2.03 + 11.0)
         + 0.13 * value_noise(point * 4.11 + 23.0) + 0.07 * value_noise(point * 8.3 + 5.0);
}

// Dithering breaks up the bands that eight bits leave in a dark gradient.
float dither(vec2 pixel) {
    return (hash(pixel) - 0.5) / 180.0;
}
