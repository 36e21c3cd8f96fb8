// A model or trim that the vertex shader has lit. No quality with bloom uses this.

void main()
{
    fragment = vec4(v_lit, 1.0);
}
