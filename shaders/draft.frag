// Flat colour. It stands in for the other opaque shaders while they are being compiled.

void main()
{
    emit(apply_haze(v_colour.rgb * (v_ambient + v_face_sunlight)), 0.0);
}
