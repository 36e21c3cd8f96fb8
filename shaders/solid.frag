// Roofs and trim, lit at every pixel. Over terrain, uv.x counts the ribs of a tiled roof.

void main()
{
#ifdef TERRAIN
    float rib = 0.25 - abs(fract(v_uv.x) - 0.5);
    float tone = 1.0 + rib * RIB_CONTRAST * saturate(1.5 - 4.0 * fwidth(v_uv.x)) * 2.0;
#else
    const float tone = 1.0;
#endif
    emit(solid_colour(tone), bloom_amount());
}
