// Roofs and trim, shadowed at every pixel. Over terrain, uv.x counts the ribs of a tiled roof.

void main()
{
#ifdef TERRAIN
    float rib = 0.25 - abs(fract(v_uv.x) - 0.5);
    float tone = 1.0 + rib * RIB_CONTRAST * saturate(1.5 - 4.0 * fwidth(v_uv.x)) * 2.0;
#else
    const float tone = 1.0;
#endif
#ifdef VERTEX_LIT
    emit((v_ambient + v_colour.rgb * MAP_LIGHT) * tone, 0.0);
#else
    emit(solid_colour(tone), bloom_amount());
#endif
}
