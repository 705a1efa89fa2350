// A particle is written once. Everything after that follows from its age.
in vec3 origin, velocity;
in vec4 tint;
in float size, born, life, seed;
uniform float clock;

float age() { return clock - born; }

// The share of its life that has passed.
float spent() { return clamp(age() / life, 0.0, 1.0); }

// Its size, which is zero before its birth and after its death.
float living_size() { return age() >= 0.0 && age() < life ? size : 0.0; }

vec3 tumble_axis() { return normalize(fract(seed * vec3(13.7, 71.3, 29.1)) - 0.499); }
