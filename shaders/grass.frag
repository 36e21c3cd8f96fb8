// Lawns and the meadow. colour and accent are its lush and its dry tone.

const float TILE = 8.0; // metres

void main()
{
    Ray ray = view_ray();
    vec2 place = ground_position();
    float field = noise(place, 64.0);
    float clump = mottle(place + field * 12.0, 8.0);

    // Noise distorts the texture, so that its repeats do not line up.
    vec3 blades = decode(texture(image, place / TILE + clump * 0.12).rgb) * 4.0;
    float dryness =
        saturate(field * 1.1 + (clump - 0.5) * saturate(0.5 - ray.distance * 0.002) - 0.1);
    vec3 albedo = mix(v_colour.rgb, v_accent.rgb, dryness) * blades;
#ifdef SNOWY
    // Hollows fill first, and the tallest blades go last.
    float snow = saturate((v_params0.x * 2.6 - 0.9 - clump * 0.6 - blades.g * 0.2) * 1.6);
    albedo = mix(albedo, SNOW * (0.86 + 0.1 * clump + 0.05 * blades.g), snow);
#endif
    shade(Material(albedo, 0.02, 6.0, vec3(0.0)), UP, ray, vec3(0.0));
}
