// A soft blob, strongest where uv is zero. detail: whether it adds light, and its edge's hardness.

void main()
{
    float soft = saturate((1.0 - dot(v_uv, v_uv)) * (1.0 + v_detail.y * 4.0));
    float cover = soft * soft * v_colour.a;
    fragment = vec4(v_colour.rgb, 1.0 - v_detail.x) * cover;
}
