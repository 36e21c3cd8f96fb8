// The output of every lit fragment shader.

uniform sampler2D image;
out vec4 fragment;

// Where there is bloom, alpha says how much a pixel glows.
void emit(vec3 colour, float glow)
{
#ifdef BLOOM
    fragment = vec4(encode(colour), glow + max(colour.g - 1.0, 0.0) * 0.5);
#else
    fragment = vec4(encode(colour), 1.0);
#endif
}

void shade(Material material, vec3 normal, Ray ray, vec3 reflection)
{
    float glow = max(material.emission.r, material.emission.g) * (1.0 - v_haze.a);
#ifdef PIXEL_MIST
    glow *= clarity();
#endif
    emit(apply_haze(phong(material, normal, ray) + reflection), glow);
}
