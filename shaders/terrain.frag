// Terrain and its cover. textures/paint.py paints the patterns. Most of what is near is PLAIN, and
// needs none of the layers that lie over grass elsewhere: woods, sand and rock.

// As terrain.glsl passes them on.
#define FACING v_from_eye.w // the cosine of its angle to the sun
#define WOOD v_colour.a
#define ROCK v_layers.x
#define SAND v_layers.y // metres below the top of the beach
#define HEIGHT v_layers.z
#define CANOPY_COLOUR v_params0.rgb
#define SAND_COLOUR v_params1.rgb
#define ROCK_COLOUR v_accent.rgb

// Each pattern is a channel of the texture, round a half.
#define BLADES r
#define CROWNS g
#define STONE b
#define BLOTCHES a

const float BED_HEIGHT = 3.7; // metres: of the strata in rock

// `strengths` says how much of each pattern shows.
vec3 patterned(vec4 fine, vec4 strengths)
{
    float daisy = saturate(fine.BLADES * strengths.BLADES * 1.5 - 4.4);
    return v_colour.rgb * (1.0 + dot(fine - 0.5, strengths)) + daisy * 0.5;
}

// `broad` and `fine` are the texture at its two scales. `far` rises from 0 to 1 beyond where it
// meets plain ground, and real trees. `near` falls to 0 before strata are too thin to see.
vec3 layered(vec3 grass, vec4 broad, vec4 fine, float far, float near)
{
    float ragged = broad.BLOTCHES - 0.5;
    float wood = saturate((WOOD + broad.CROWNS * 0.62 + ragged * 0.3) * 14.0 - 10.8);
    vec3 leaves = CANOPY_COLOUR * (0.2 + 2.6 * broad.CROWNS * broad.CROWNS);
    vec3 colour = mix(grass * (1.0 + 0.6 * far * ragged), leaves, wood * far);

    float sand = saturate((SAND + ragged * 1.1 + fine.BLOTCHES * 0.5 - fine.BLADES + 0.25) * 6.0);
    float grains = 0.5 + 0.35 * fine.STONE + 0.65 * fine.BLADES + 0.35 * ragged;
    colour = mix(colour, SAND_COLOUR * grains, sand);

    // Each bed is lit along its top, and is cracked into blocks in places of its own.
    float rock =
        saturate((ROCK + ragged * 0.12 + broad.STONE * 0.3 + fine.STONE * 0.06) * 70.0 - 47.0);
    float beds = HEIGHT / BED_HEIGHT + broad.STONE * 0.5 + ragged * 1.8 + fine.STONE * 0.3;
    float ledge = min(fract(beds), 24.0 - 24.0 * fract(beds)) - 0.48;
    float block = abs(fract(broad.STONE * 2.0 + fine.STONE * 0.25 + floor(beds) * 0.38) - 0.5);
    float strata = ledge * 0.4 + clamp((block - 0.25) * 5.0, -0.14, 0.14);
    float facet = clamp((broad.STONE - 0.5) * 4.0, -0.2, 0.2);
    float stone = broad.STONE * 0.9 + fine.STONE + mix(facet, strata, near);
    return mix(colour, ROCK_COLOUR * stone * (1.0 + ragged * vec3(0.7, 0.3, -0.2)), rock);
}

void shade_ground(vec3 albedo)
{
    emit(apply_haze(albedo * ground_light(FACING)), 0.0);
}

#if defined(PLAIN)

#define FINE_PLACE v_layers.xy
#define STRENGTHS v_params0
#define FURROW_CONTRAST v_params1.rgb
#define JOINT_CONTRAST v_params1.a

void main()
{
    // Furrows, or the joints of slabs. Too fine to see, they fade to their average.
    vec2 line = abs(fract(v_uv) - 0.5), sharp = 1.0 / (fwidth(v_uv) + 1e-4);
    float furrow =
        clamp((line.x - 0.25) * min(sharp.x, 8.0), -0.5, 0.5) * saturate(sharp.x * 0.6 - 1.0);
    vec2 joint = saturate((0.014 - line) * sharp + 0.5) * saturate(0.03 * sharp);
    shade_ground(patterned(texture(image, FINE_PLACE), STRENGTHS) *
                 (1.0 + FURROW_CONTRAST * furrow - JOINT_CONTRAST * max(joint.x, joint.y)));
}

#elif defined(DISTANT)

// v_lit is the light that falls on it and gets through the haze, and v_ambient the haze's own.
void main()
{
    vec4 broad = texture(image, v_uv / BROAD_TILE);
    emit(layered(v_colour.rgb, broad, vec4(0.5), 1.0, 0.0) * v_lit + v_ambient, 0.0);
}

#else

#define PLAIN_RANGE v_params1.a // metres
#define IS_SOIL v_params0.a

const vec2 SHEAR = vec2(0.7, 0.5); // per metre up: keeps patterns from streaking down a cliff

void main()
{
    vec2 place = ground_position();
    float distance = length(v_from_eye.xyz);
    vec4 broad = texture(image, place / BROAD_TILE);
    vec4 fine = texture(image, (place + HEIGHT * SHEAR) / FINE_TILE);
    vec3 grass = patterned(fine, mix(GRASS_PATTERN, SOIL_PATTERN, IS_SOIL));
    vec3 albedo = layered(grass, broad, fine,
                          saturate((distance - PLAIN_RANGE) * 0.007),
                          saturate(2.0 - distance / PLAIN_RANGE));
    float wet = saturate(3.0 - 7.0 * HEIGHT + broad.BLOTCHES);
    shade_ground(albedo * (1.0 - wet * vec3(0.3, 0.33, 0.36)));
}

#endif
