// Lettering on a sign, lit from within. It fades before it is too small to read.

void main()
{
    float distance = length(v_position.xz);
    float cover = texture(image, v_uv).r * saturate(4.0 - 4.0 * distance / (ranges.z * 0.4));
    fragment = vec4(encode(v_colour.rgb), 1.0) * cover;
}
