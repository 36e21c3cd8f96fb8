// A model, lit at every pixel.

void main()
{
#ifdef GLASS
    // It is clearest when seen square on. The colour is premultiplied.
    float facing = abs(dot(normalize(v_normal), view_ray().direction));
    fragment = vec4(encode(model_colour()), 1.0) * mix(0.92, 0.42, saturate(facing * 1.7));
#else
    emit(model_colour(), bloom_amount());
#endif
}
