// This file comes first in every shader.

#ifdef GL_ES
    // Without this extension every output is corrected for perspective, which costs a little time.
    #ifdef GL_NV_shader_noperspective_interpolation
        #extension GL_NV_shader_noperspective_interpolation : enable
    #else
        #define noperspective
    #endif
    precision highp float;
    precision highp int;
    precision highp sampler2D;
    precision highp sampler2DShadow;
#endif

// This eases from 0 at `start` to 1 at `end`. Unlike the built-in, it allows `start` to be the greater.
float ramp(float start, float end, float x) {
    float along = clamp((x - start) / (end - start), 0.0, 1.0);
    return along * along * (3.0 - 2.0 * along);
}
