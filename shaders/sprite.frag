// A soft blob, strongest where uv is zero.

// SpriteParams, in src/draw/mesh.h.
#define ADDITIVE v_params0.x
#define HARDNESS v_params0.y

void main()
{
    float soft = saturate((1.0 - dot(v_uv, v_uv)) * (1.0 + HARDNESS * 4.0));
    float cover = soft * soft * v_colour.a;
    fragment = vec4(v_colour.rgb, 1.0 - ADDITIVE) * cover;
}
