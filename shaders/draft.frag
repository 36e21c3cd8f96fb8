// Flat colour. It stands in for the other opaque shaders while they are being compiled.

void main()
{
    emit(mix(v_colour.rgb * (v_ambient + v_face_sunlight), v_haze.rgb, v_haze.a), 0.0);
}
