// How much of the sun reaches a pixel of the ground. Without SHADOWS it is all of it.
#ifdef SHADOWS
noperspective in vec2 shadow_place;  // This is in texels.
uniform sampler2D shadows;

float sunshine() { return 1.0 - texelFetch(shadows, ivec2(shadow_place), 0).r; }
#else
float sunshine() { return 1.0; }
#endif
