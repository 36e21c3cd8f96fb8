// Lettering on a sign, lit from within.

void main()
{
    fragment = vec4(v_colour.rgb, 1.0) * (texture(image, v_uv).r * v_colour.a);
}
