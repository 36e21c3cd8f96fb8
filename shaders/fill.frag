// Flat shapes of the overlay, which need no glyph.

void main()
{
    fragment = vec4(v_colour.rgb, 1.0) * v_colour.a;
}
