// How much of the sun reaches a pixel of the ground. Without SHADOWS it is all of it.
#ifdef SHADOWS
noperspective in vec2 shadow_place;
uniform sampler2D shadows;

// On a CPU, `texelFetch` takes twice as long as this.
float sunshine() { return 1.0 - texture(shadows, shadow_place).r; }
#else
float sunshine() { return 1.0; }
#endif
