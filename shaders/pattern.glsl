// Stripes and noise, computed because a software renderer reads textures slowly.

// The antialiased coverage of a band around zero. Here and below, `sharp` is pixels per unit.
float band(float offset, float half_width, float sharp)
{
    return saturate(min((half_width - abs(offset)) * sharp + 0.5, 2.0 * half_width * sharp));
}

// The same for a band in the middle of every unit. Too fine to see, it fades to its average.
float stripes(float place, float half_width, float sharp)
{
    float edge = saturate((half_width - abs(fract(place) - 0.5)) * sharp + 0.5);
    float cover = min(edge, 2.0 * half_width * sharp);
    return mix(2.0 * half_width, cover, saturate(sharp * 0.5 - 0.8));
}

// From 0 to 1, for each cell of a grid.
float hash(ivec2 cell)
{
    uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u;
    bits *= bits >> 15 | 1u;
    return float(int(bits >> 8)) / 16777216.0;
}

// The fragment's position on the ground, to within a multiple of PATTERN_PERIOD metres.
vec2 ground_position()
{
    return v_from_eye.xz + v_eye.xy;
}

// A different value for each square. A cell's size, in metres, must be a power of two.
float speckle(vec2 place, float cell)
{
    return hash(ivec2(floor(place / cell)) & int(PATTERN_PERIOD / cell) - 1);
}

// Cheaper than `noise`, from 0 to 1. Its regularity shows only over large areas.
float mottle(vec2 place, float size)
{
    vec2 warp = abs(fract(place.yx * vec2(0.1875, 0.3125) / size) - 0.5);
    vec2 wave = abs(fract(place * 0.5 / size + warp * 1.7) - 0.5);
    return wave.x + wave.y;
}

// Value noise, from 0 to 1.
float noise(vec2 place, float cell)
{
    vec2 corner = floor(place / cell), blend = place / cell - corner;
    blend *= blend * (3.0 - 2.0 * blend);
    ivec4 at = ivec2(corner).xyxy + ivec4(0, 0, 1, 1) & int(PATTERN_PERIOD / cell) - 1;
    return mix(mix(hash(at.xy), hash(at.zy), blend.x), mix(hash(at.xw), hash(at.zw), blend.x),
               blend.y);
}
