// Lettering on a sign, lit from within. uv is in texels, because the atlas grows.

void main()
{
    float ink = texture(image, v_uv / vec2(textureSize(image, 0))).r;
    fragment = vec4(v_colour.rgb, 1.0) * (ink * v_colour.a);
}
