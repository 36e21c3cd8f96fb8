// Roofs and trim, lit at every pixel.

void main()
{
    emit(solid_colour(), bloom_amount());
}
