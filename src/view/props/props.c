#include "view/props/props.h"

#include <glib.h>

#define TREE_MODEL_HEIGHT 8.0 // metres

static const Paint FURS[] = {
    {.tint = {246, 240, 230}, .gloss = 20},  {.tint = {206, 160, 112}, .gloss = 20},
    {.tint = {160, 156, 164}, .gloss = 20},  {.tint = {140, 96, 68}, .gloss = 20},
    {.tint = {246, 176, 190}, .gloss = 150}, {.tint = {150, 206, 196}, .gloss = 150},
    {.tint = {240, 190, 70}, .gloss = 255},  {.tint = {176, 168, 232}, .gloss = 150},
};

static const Paint ROBOT_PAINTS[] = {
    {.tint = {220, 70, 56}, .gloss = 220},   {.tint = {56, 150, 200}, .gloss = 220},
    {.tint = {244, 184, 48}, .gloss = 220},  {.tint = {72, 176, 140}, .gloss = 220},
    {.tint = {196, 204, 214}, .gloss = 255}, {.tint = {206, 126, 80}, .gloss = 255},
    {.tint = {140, 110, 200}, .gloss = 120}, {.tint = {240, 140, 160}, .gloss = 120},
};

static void make_tree(Prop *prop, const WorldObject *object, const Palette *palette, bool wild,
                      Random *random)
{
    const Flora *flora = &FLORAS[palette->plants];
    const PlantKind *kind =
        object->species != TREE_ANY
            ? &SPECIES[object->species]
            : plant_kind_pick(wild ? flora->wild_trees : flora->town_trees, random);
    prop->part = kind->part;
    prop->paint.tint = swatch_pick(kind->colours ? kind->colours : palette->foliage, random);
    prop->pose.heading = random_real(random, 0, TAU);
    prop->paint.tint = season_tint_leaves(palette->season, kind->leaves, prop->paint.tint, random);
    prop->scale = (float)(kind->size * object->solid.height / TREE_MODEL_HEIGHT);
}

Paint prop_fur(int number)
{
    return FURS[(size_t)number % G_N_ELEMENTS(FURS)];
}

Paint prop_robot_paint(int number)
{
    return ROBOT_PAINTS[(size_t)number % G_N_ELEMENTS(ROBOT_PAINTS)];
}

bool prop_has_model(SolidKind kind)
{
    return kind != SOLID_BUILDING && kind != SOLID_BUILDING_PART && kind != SOLID_SIGN &&
           kind != SOLID_CONTAINER && kind != SOLID_PARAPET && kind != SOLID_PIER;
}

Prop prop_of_object(const WorldObject *object, const Palette *palette, bool wild)
{
    static const ModelPart PARTS[] = {
        [SOLID_BUNNY] = PART_BUNNY,   [SOLID_ROBOT] = PART_ROBOT_HIPS,
        [SOLID_SIGNAL] = PART_SIGNAL, [SOLID_FOUNTAIN] = PART_FOUNTAIN,
        [SOLID_BENCH] = PART_BENCH,
    };
    Random random = {object->appearance};
    Prop prop = {
        .part = PARTS[object->solid.kind],
        .pose = {aabb_centre(object->solid.box), object->heading},
        .ground = object->solid.base,
        .scale = 1,
        .phase = (float)random_real(&random, 0, 60),
        .paint = PAINT_PLAIN,
    };
    if (object->solid.kind == SOLID_TREE)
        make_tree(&prop, object, palette, wild, &random);
    else if (object->solid.kind == SOLID_LAMP)
        prop.part = FLORAS[palette->plants].lamp;
    else if (object->solid.kind == SOLID_BUNNY)
        prop.paint = prop_fur(random_int(&random, 0, G_N_ELEMENTS(FURS) - 1));
    else if (object->solid.kind == SOLID_ROBOT)
        prop.paint = ROBOT_PAINTS[random_int(&random, 0, G_N_ELEMENTS(ROBOT_PAINTS) - 1)];
    return prop;
}

Colour plant_colour(const PlantKind *kind, const Palette *palette, Random *random)
{
    Colour colour = swatch_pick(kind->colours ? kind->colours : palette->blossom, random);
    if (palette->season == SEASON_WINTER)
        return colour_mix(colour, colour_hex(SNOW), kind->part == PART_ROCK ? 0.2 : 0.7);
    return kind->part == PART_BUSH ? colour_mix(colour, colour_hex(palette->foliage[0]), 0.7)
                                   : colour;
}

Prop prop_plant(const PlantKind *kind, Vec2 position, Colour colour, Random *random)
{
    Prop prop = {
        .part = kind->part, .pose = {position, random_real(random, 0, TAU)}, .paint.tint = colour};
    prop.scale = (float)(kind->size * random_real(random, 1, 1.6));
    return prop;
}

Prop prop_bush(Vec2 position, const Palette *palette, Random *random)
{
    const PlantKind *kind = plant_kind_pick(FLORAS[palette->plants].bushes, random);
    return prop_plant(kind, position, plant_colour(kind, palette, random), random);
}
