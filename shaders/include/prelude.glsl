// This file comes first in every shader.

// This eases from 0 at `start` to 1 at `end`. Unlike the built-in, it allows `start` to be the greater.
float ramp(float start, float end, float x) {
    float along = clamp((x - start) / (end - start), 0.0, 1.0);
    return along * along * (3.0 - 2.0 * along);
}
