#include "view/props/planting.h"

#include "core/list.h"

#define CLUMP_AREA 190.0 // square metres for each attempt at a clump of flowers
#define CLUMP_RADIUS 3.2 // metres
#define VERGE 9.0        // metres from a road, within which every attempt succeeds
#define FIELD_PERCENT 22 // of the attempts elsewhere
#define BUSH_PERCENT 30

static const Swatch PETALS = {0xfff8f0, 0xffd840, 0xf05848, 0xb890f0, 0xff9cc0, 0xffe880};

static bool is_verge(GrassQuery grass, Vec2 position)
{
    for (int i = 0; i < 4; i++)
        if (!grass.is_grass(grass.level,
                            vec2_add_scaled(position, vec2_from_heading(i * M_PI_2), VERGE)))
            return true;
    return false;
}

static void add_clump(GrassQuery grass, Vec2 centre, const Palette *palette, Random *random,
                      Prop **props)
{
    Colour colour = swatch_pick(PETALS, random);
    bool has_bush = random_chance(random, BUSH_PERCENT);
    for (int i = random_int(random, 4, 8); i >= 0; i--) {
        Vec2 out = vec2_from_heading(random_real(random, 0, TAU));
        Vec2 position = vec2_add_scaled(centre, out, random_real(random, 0, CLUMP_RADIUS));
        // The second test keeps a metre clear of the road's shoulder.
        if (grass.is_grass(grass.level, position) &&
            grass.is_grass(grass.level, vec2_add(position, out)))
            arrput(*props, i == 0 && has_bush ? prop_bush(position, palette, random)
                                              : prop_flowers(position, colour, random));
    }
}

void planting_scatter(GrassQuery grass, Aabb area, const Palette *palette, Random random,
                      Prop **props)
{
    area = aabb_grow(area, -CLUMP_RADIUS);
    Vec2 size = aabb_size(area);
    for (int attempts = (int)(size.x * size.z / CLUMP_AREA); attempts > 0; attempts--) {
        Vec2 centre;
        centre.x = random_real(&random, area.min.x, area.max.x);
        centre.z = random_real(&random, area.min.z, area.max.z);
        if (grass.is_grass(grass.level, centre) &&
            (random_chance(&random, FIELD_PERCENT) || is_verge(grass, centre)))
            add_clump(grass, centre, palette, &random, props);
    }
}

void planting_border(Pose front, double width, const Palette *palette, Random random, Prop **props)
{
    for (int side = -1; side <= 1; side += 2)
        arrput(*props,
               prop_bush(pose_point(front, 0.8, side * (width / 2 - 0.9)), palette, &random));
}
