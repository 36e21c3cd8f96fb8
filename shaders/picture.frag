// A picture in the overlay.

void main()
{
    fragment = vec4(texture(image, v_uv).rgb, 1.0) * v_colour.a;
}
