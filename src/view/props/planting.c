#include "view/props/planting.h"

#include "core/list.h"

#define CLUMP_AREA 190.0 // square metres for each attempt at a clump of flowers
#define CLUMP_RADIUS 3.2 // metres, at most
#define VERGE 9.0        // metres from a road, within which every attempt succeeds
#define LAWN_PERCENT 22  // of the attempts elsewhere, unless it is wild

static bool is_verge(GrassQuery grass, Vec2 position)
{
    for (int i = 0; i < 4; i++)
        if (!grass.is_grass(grass.level,
                            vec2_add_scaled(position, vec2_from_heading(i * M_PI_2), VERGE)))
            return true;
    return false;
}

static void add_clump(GrassQuery grass, const Clump *clump, Vec2 centre, const Palette *palette,
                      Random *random, Prop **props)
{
    if (palette->season == SEASON_WINTER && clump->kind.part == PART_FLOWERS)
        return;
    Colour colour = plant_colour(&clump->kind, palette, random);
    bool has_bush = random_chance(random, clump->bush);
    for (int i = random_int(random, clump->count[0], clump->count[1]) - 1; i >= 0; i--) {
        Vec2 out = vec2_from_heading(random_real(random, 0, TAU));
        Vec2 position = vec2_add_scaled(centre, out, random_real(random, 0, clump->radius));
        // The second test keeps a metre clear of the road's shoulder.
        if (grass.is_grass(grass.level, position) &&
            grass.is_grass(grass.level, vec2_add(position, out)))
            arrput(*props, i == 0 && has_bush ? prop_bush(position, palette, random)
                                              : prop_plant(&clump->kind, position, colour, random));
    }
}

void planting_scatter(GrassQuery grass, Aabb area, const Palette *palette, Random random,
                      Prop **props)
{
    const Flora *flora = &FLORAS[palette->plants];
    area = aabb_grow(area, -CLUMP_RADIUS);
    Vec2 size = aabb_size(area);
    for (int attempts = (int)(size.x * size.z / CLUMP_AREA); attempts > 0; attempts--) {
        Vec2 centre;
        centre.x = random_real(&random, area.min.x, area.max.x);
        centre.z = random_real(&random, area.min.z, area.max.z);
        if (!grass.is_grass(grass.level, centre))
            continue;
        bool wild = grass.is_wild && grass.is_wild(grass.level, centre);
        if (random_chance(&random, wild ? flora->wild_cover : LAWN_PERCENT) ||
            is_verge(grass, centre))
            add_clump(grass, clump_pick(wild ? flora->wild : flora->garden, &random), centre,
                      palette, &random, props);
    }
}

void planting_border(Pose front, double width, const Palette *palette, Random random, Prop **props)
{
    for (int side = -1; side <= 1; side += 2)
        arrput(*props,
               prop_bush(pose_point(front, 0.8, side * (width / 2 - 0.9)), palette, &random));
}

void planting_fill_bed(Vec2 centre, double radius, const Palette *palette, Random *random,
                       Prop **props)
{
    static const PlantKind BEDDING = {100, PART_LAVENDER, NULL, 0.95};
    arrput(*props, prop_bush(centre, palette, random));
    Colour colours[2];
    for (int i = 0; i < 2; i++)
        colours[i] = plant_colour(&BEDDING, palette, random);
    int count = 2 * (int)(2.4 * radius);
    for (int i = 0; i < count; i++)
        arrput(*props,
               prop_plant(&BEDDING, pose_point((Pose){centre, TAU * i / count}, 0.66 * radius, 0),
                          colours[i % 2], random));
}
