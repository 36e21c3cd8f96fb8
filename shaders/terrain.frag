// Terrain and its cover: grass, under woods, sand and rock. textures/paint.py paints the patterns.

// As terrain.glsl passes them on.
#define WOOD v_colour.a
#define ROCK v_layers.x
#define SAND v_layers.y // metres below the top of the beach
#define HEIGHT v_layers.z
#define CANOPY_COLOUR v_params0.rgb
#define ROW_CONTRAST v_params0.a
#define SAND_COLOUR v_params1.rgb
#define ROCK_COLOUR v_accent.rgb
#define PAVED v_accent.a

const float BROAD_TILE = 256.0, FINE_TILE = 8.0; // metres

// Each pattern is a channel of the texture, round a half.
#define BLADES r
#define CROWNS g
#define STONE b
#define BLOTCHES a

// `fine` is the texture at the small scale. `canopy` is 0 under real trees, and 1 beyond them.
vec3 layered(vec3 grass, vec4 broad, vec4 fine, float canopy, float wet)
{
    float ragged = broad.BLOTCHES + fine.BLOTCHES * 0.4 - 0.7;
    float wood = saturate((WOOD + (broad.CROWNS - 0.5) * 0.62 + ragged * 0.3 - 0.5) *
                              (2.0 + 12.0 * canopy) + 0.5);
    vec3 leaves = CANOPY_COLOUR * (0.2 + 2.6 * broad.CROWNS * broad.CROWNS);
    vec3 colour = mix(grass * (0.8 + 0.4 * broad.BLOTCHES), leaves, wood * (0.5 * WOOD + (1.0 - 0.5 * WOOD) * canopy));

    float sand = saturate((SAND + ragged * 1.1 - fine.BLADES + 0.5) * 6.0);
    colour = mix(colour, SAND_COLOUR * (0.62 + 0.16 * fine.BLOTCHES + 0.4 * fine.BLADES + 0.2 * broad.BLOTCHES), sand);

    float stone = broad.STONE + fine.STONE * 0.7 - 0.35;
    float rock = saturate((ROCK + ragged * 0.12 + broad.STONE * 0.4 - 0.7) * 30.0 + 0.5);
    return mix(colour, ROCK_COLOUR * (0.3 + 1.3 * stone), rock) * (1.0 - 0.36 * wet);
}

#ifdef DISTANT

// v_lit is the light that falls on it and gets through the haze, and v_ambient the haze's own.
void main()
{
    vec4 broad = texture(image, (v_uv + HEIGHT * vec2(0.7, 0.5)) / BROAD_TILE);
    emit(layered(v_colour.rgb, broad, vec4(0.5), 1.0, 0.0) * v_lit + v_ambient, 0.0);
}

#else

void main()
{
    Ray ray = view_ray();
    // The shear keeps patterns from running in streaks down a cliff.
    vec2 place = ground_position() + HEIGHT * vec2(0.7, 0.5);
    vec4 broad = texture(image, place / BROAD_TILE);
    vec4 fine = texture(image, place / FINE_TILE);

    // Furrows, or the joints of slabs. Too fine to see, they fade to their average.
    vec2 line = abs(fract(v_uv) - 0.5), blur = fwidth(v_uv) + 1e-4;
    float furrow = clamp((line.x - 0.25) / (blur.x + 0.12), -0.5, 0.5) * saturate(1.6 - 3.0 * blur.x);
    vec2 joint = saturate((0.014 - line) / blur + 0.5) * saturate(0.03 / blur);
    vec3 turf = fine.BLADES * fine.BLADES * 4.0 *
                (1.0 + ROW_CONTRAST * furrow * vec3(0.5, -1.0, 0.3));
    float paving = 0.88 + 0.24 * fine.BLOTCHES - ROW_CONTRAST * max(joint.x, joint.y);
    vec3 grass = v_colour.rgb * mix(turf, vec3(paving), PAVED);
    grass += saturate(fine.BLADES * 6.0 - 4.4) * (0.5 - 0.5 * PAVED); // daisies

    float wet = saturate(3.0 - 7.0 * HEIGHT + broad.BLOTCHES);
    vec3 albedo = layered(grass, broad, fine, saturate(ray.distance * 0.004 - 0.45), wet);
    shade(Material(albedo, 0.02 + 0.4 * wet, 6.0 + 30.0 * wet, vec3(0.0)), v_normal, ray, vec3(0.0));
}

#endif
