// Text and panels. uv is in texels of the glyph atlas, which is baked at the screen's own size.

void main()
{
    fragment = vec4(v_colour.rgb, 1.0) * (v_colour.a * texelFetch(image, ivec2(v_uv), 0).r);
}
