// A photograph that lies on the ground. uv runs from 0 to 1 across it.

const float EXPOSURE = 0.72; // it has its own light, so sunlit it should look as it does unlit

void main()
{
    vec3 albedo = decode(texture(image, v_uv).rgb) * EXPOSURE;
    shade(Material(albedo, 0.0, 6.0, vec3(0.0)), UP, view_ray(), vec3(0.0));
}
