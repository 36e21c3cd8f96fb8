#include "view/city/farm_fields.h"

#include "core/list.h"
#include "core/noise.h"
#include "draw/shapes.h"
#include "view/props/prop_draw.h"
#include "view/terrain/backdrop.h"
#include "world/model/stream.h"

// Metres.
#define TRACT 520.0 // across a stretch of farmland
#define HEADLAND 5.0
#define ROW_SPACING 3.6
#define RUT_WIDTH 0.6
#define RUT_GAUGE 1.7

#define FARMED 0.12 // the noise, from -1 to 1, below which land is
#define COPSE 7     // trees
#define EARTH 0xa08860

// The grass shader takes two tones. They turn into the meadow's with distance.
static Vertex crop_material(Colour colour, int layer)
{
    Vertex meadow = material_meadow();
    Vertex material = {.colour = colour, .accent = colour_scaled(colour, 1.07)};
    material.grass = (GrassParams){.lush = meadow.colour, .dry = meadow.accent};
    return at_depth_layer(material, DEPTH_MEADOW + layer);
}

// Part of a box, between two distances along one axis.
static Aabb strip_of(Aabb box, bool along_x, double from, double to)
{
    return along_x ? (Aabb){{box.min.x + from, box.min.z}, {box.min.x + to, box.max.z}}
                   : (Aabb){{box.min.x, box.min.z + from}, {box.max.x, box.min.z + to}};
}

static void add_crop(Mesh *mesh, Aabb area, bool along_x, Colour colour, bool detailed)
{
    double width = along_x ? aabb_size(area).x : aabb_size(area).z;
    for (int row = 0; detailed && (row + 1) * ROW_SPACING < width; row++)
        shape_floor(mesh, crop_material(colour_scaled(colour, 0.86), 3),
                    strip_of(area, along_x, (row + 0.6) * ROW_SPACING, (row + 0.85) * ROW_SPACING),
                    0);
    shape_floor(mesh, crop_material(colour_scaled(colour, detailed ? 1.03 : 1), 2), area, 0);
}

Aabb farm_fields_add(Chunk *chunk, const Parcel *field, const WorldSource *source, bool detailed)
{
    Aabb whole = points_bounds(field->outline, (int)arrlen(field->outline));
    int trees = 0;
    list_each (prop, chunk->props)
        trees += prop_is_tree(prop->part);
    if (trees >= COPSE || noise_at((uint32_t)source->seed, aabb_centre(whole), TRACT) > FARMED)
        return AABB_EMPTY;
    Random random = stream_at(source->seed, STREAM_FIELDS, nearest_decimetres(whole.min));
    GroundPalette palette = ground_palette_new(BIOME_LOWLAND, season_of(source), source->seed);
    Mesh *mesh = &chunk->ground.grass;
    Aabb local = aabb_moved(whole, vec2_scale(chunk->origin, -1));
    Aabb ploughed = aabb_grow(local, -HEADLAND);
    bool along_x = random_chance(&random, 50);
    int count = random_int(&random, 1, 3);
    double width = (aabb_size(ploughed).x + HEADLAND / 2) / count;
    for (int i = 0; i < count; i++)
        add_crop(mesh, strip_of(ploughed, along_x, i * width, (i + 1) * width - HEADLAND / 2),
                 along_x, palette.crops[random_int(&random, 0, CROP_KINDS - 1)], detailed);
    // Tracks run along the north and west headlands, and so join up.
    for (int i = 0; i < 4; i++) {
        double from = 1 + i % 2 * RUT_GAUGE;
        shape_floor(mesh, crop_material(colour_hex(EARTH), 1),
                    strip_of(local, i / 2, from, from + RUT_WIDTH), 0);
    }
    return aabb_grow(whole, -HEADLAND);
}
