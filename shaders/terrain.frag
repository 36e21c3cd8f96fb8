// Terrain and its cover. textures/paint.py paints the patterns. Most of what is near is PLAIN, and
// needs none of the layers that lie over grass elsewhere: woods, sand and rock.

// As terrain.glsl passes them on.
#define WOOD v_colour.a
#define ROCK v_layers.x
#define SAND v_layers.y // metres below the top of the beach
#define HEIGHT v_layers.z
#define CANOPY_COLOUR v_params0.rgb
#define ROW_CONTRAST v_params0.a
#define SAND_COLOUR v_params1.rgb
#define PLAIN_RANGE v_params1.a // metres
#define ROCK_COLOUR v_accent.rgb
#define PAVED v_accent.a

const float BROAD_TILE = 256.0, FINE_TILE = 8.0; // metres
const vec2 SHEAR = vec2(0.7, 0.5); // per metre up: keeps patterns from streaking down a cliff

// Each pattern is a channel of the texture, round a half.
#define BLADES r
#define CROWNS g
#define STONE b
#define BLOTCHES a

vec3 turf(vec4 fine)
{
    float daisy = saturate(fine.BLADES * 6.0 - 4.4);
    return v_colour.rgb * (fine.BLADES * fine.BLADES * 4.0) + daisy * 0.5;
}

// `broad` and `fine` are the texture at its two scales. `far` rises from 0 to 1 beyond where it
// meets plain ground, and real trees.
vec3 layered(vec3 grass, vec4 broad, vec4 fine, float far)
{
    float ragged = broad.BLOTCHES - 0.5;
    float wood = saturate((WOOD + broad.CROWNS * 0.62 + ragged * 0.3) * 14.0 - 10.8);
    vec3 leaves = CANOPY_COLOUR * (0.2 + 2.6 * broad.CROWNS * broad.CROWNS);
    vec3 colour = mix(grass * (1.0 + 0.5 * far * ragged), leaves, wood * far);

    float sand = saturate((SAND + ragged * 1.1 + fine.BLOTCHES * 0.5 - fine.BLADES + 0.25) * 6.0);
    float grains = 0.72 + 0.16 * fine.BLOTCHES + 0.4 * fine.BLADES + 0.2 * ragged;
    colour = mix(colour, SAND_COLOUR * grains, sand);

    float rock = saturate((ROCK + ragged * 0.12 + broad.STONE * 0.3) * 30.0 - 19.0);
    float stone = broad.STONE * 2.2 + fine.STONE * 1.3 - 0.8;
    return mix(colour, ROCK_COLOUR * stone, rock);
}

#if defined(PLAIN)

void main()
{
    vec4 fine = texture(image, (ground_position() + HEIGHT * SHEAR) / FINE_TILE);

    // Furrows, or the joints of slabs. Too fine to see, they fade to their average.
    vec2 line = abs(fract(v_uv) - 0.5), sharp = 1.0 / (fwidth(v_uv) + 1e-4);
    float furrow = clamp((line.x - 0.25) * min(sharp.x, 8.0), -0.5, 0.5) * saturate(sharp.x * 0.6 - 1.0);
    vec2 joint = saturate((0.014 - line) * sharp + 0.5) * saturate(0.03 * sharp);
    vec3 planted = turf(fine) * (1.0 + ROW_CONTRAST * furrow * vec3(1.15, 0.4, 1.0));
    vec3 paved = v_colour.rgb * (0.88 + 0.24 * fine.BLOTCHES - ROW_CONTRAST * max(joint.x, joint.y));
    shade(Material(mix(planted, paved, PAVED), 0.0, 1.0, vec3(0.0)), v_normal, view_ray(), vec3(0.0));
}

#elif defined(DISTANT)

// v_lit is the light that falls on it and gets through the haze, and v_ambient the haze's own.
void main()
{
    vec4 broad = texture(image, (v_uv + HEIGHT * SHEAR) / BROAD_TILE);
    emit(layered(v_colour.rgb, broad, vec4(0.5), 1.0) * v_lit + v_ambient, 0.0);
}

#else

void main()
{
    Ray ray = view_ray();
    vec2 place = ground_position() + HEIGHT * SHEAR;
    vec4 broad = texture(image, place / BROAD_TILE), fine = texture(image, place / FINE_TILE);
    vec3 albedo = layered(turf(fine), broad, fine, saturate((ray.distance - PLAIN_RANGE) * 0.007));
    float wet = saturate(3.0 - 7.0 * HEIGHT + broad.BLOTCHES);
    shade(Material(albedo * (1.0 - 0.33 * wet), 0.4 * wet, 36.0, vec3(0.0)), v_normal, ray, vec3(0.0));
}

#endif
