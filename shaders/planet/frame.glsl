// What holds for one frame of one planet. `view/globe.py` writes it.
layout(std140) uniform Frame {
    mat3 spin, to_sun_map;
    vec4 lens;  // The planet's centre and radii in clip space.
    vec3 sun;
    float eye_distance;
    vec2 squash;
    float lap;  // From 0 to 1 in an hour. Whatever moves does so a whole number of times in it.
    float lights;
    float focus, growth_clock, tide, drift;
    vec2 rotor;  // The cosine and sine of every rotor's angle.
    vec3 air;
    float sea_glow;
    vec3 sea[3], land[5];
};
