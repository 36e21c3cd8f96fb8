// A model, lit at every pixel.

void main()
{
    emit(model_colour(), bloom_amount());
}
