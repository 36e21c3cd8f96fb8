#include "view/map/map_relief.h"

#include <glib.h>

#include "core/geometry/contours.h"
#include "core/list.h"
#include "view/map/map_palette.h"
#include "world/terrain.h"

#define SALT 0xf8f6f0
#define SIDE (RELIEF_CELLS + 1) // samples
#define BORDERED_SIDE (SIDE + 2)
#define EDGE_INSET 0.01  // metres
#define SHORE_HALVINGS 5 // of the edge that a shore crosses
#define MAJOR_CONTOURS 5 // every so many
#define FINE_STEP 24     // metres between samples, beyond which contours are further apart

static const struct {
    double fine, coarse; // metres
} CONTOUR_INTERVAL = {.fine = 10, .coarse = 25};

// Hill shading, lit from the north-west as maps are.
static const struct {
    Vec2 towards_light;
    double exaggeration; // of slopes
    uint32_t lit, shaded;
    double most_lit, most_shaded; // shares of those colours
} LIGHT = {.towards_light = {-0.6, -0.8},
           .exaggeration = 2.6,
           .lit = 0xfffce4,
           .shaded = 0x384868,
           .most_lit = 0.62,
           .most_shaded = 0.5};

// Each blends in from one value to the other.
static const struct {
    double from, to;
} STREET_DISTANCE = {62, 26}, ROCK_GRADE = {0.45, 0.9}, SAND_HEIGHT = {3.8, 2.6},
  SEA_DEPTH = {0, 8}, DEEP_DEPTH = {7, 34};

typedef struct {
    World *world;
    ReliefPlace place;
    Aabb sampled;
    const MapPalette *palette;
    double heights[SIDE * SIDE],
        freeboard[SIDE * SIDE];   // metres above the sea, and above the water
    double built_up[SIDE * SIDE]; // from 0 to 1
    MapRelief *relief;
} ReliefBuilder;

// Beyond the patch's own tiles, their edge is continued along the landform.
static TerrainPoint terrain_at(const ReliefBuilder *builder, Vec2 position)
{
    World *world = builder->world;
    if (builder->place.is_rough)
        return world_landform_at(world, position);
    Vec2 inside = aabb_nearest(builder->sampled, position);
    TerrainPoint point = world_terrain_at(world, inside);
    if (vec2_distance(inside, position) > 2 * EDGE_INSET)
        point.height +=
            world_landform_at(world, position).height - world_landform_at(world, inside).height;
    return point;
}

static Vec2 sample_position(ReliefPlace place, int column, int row)
{
    return (Vec2){((double)place.coords.x * RELIEF_CELLS + column) * place.step,
                  ((double)place.coords.z * RELIEF_CELLS + row) * place.step};
}

Vec2i *map_relief_patches(Aabb area, int step)
{
    double side = RELIEF_CELLS * step;
    Vec2i *patches = NULL;
    for (int z = (int)floor(area.min.z / side); z * side < area.max.z; z++)
        for (int x = (int)floor(area.min.x / side); x * side < area.max.x; x++)
            arrput(patches, ((Vec2i){x, z}));
    return patches;
}

Aabb map_relief_bounds(ReliefPlace place)
{
    return aabb_grow(
        (Aabb){sample_position(place, 0, 0), sample_position(place, RELIEF_CELLS, RELIEF_CELLS)},
        -EDGE_INSET);
}

// Just inside the tiles that a patch needs.
static Aabb sampled_area(const World *world, ReliefPlace place)
{
    double size = world_source(world)->tile_size;
    Vec2i *tiles = NULL;
    world_find_tiles(world, map_relief_bounds(place), &tiles);
    Aabb centres = {map_tile_centre(world, *tiles), map_tile_centre(world, arrlast(tiles))};
    arrfree(tiles);
    return aabb_grow(centres, size / 2 - EDGE_INSET);
}

// ---- Towns

static void mark_street_segment(ReliefBuilder *builder, Vec2 from, Vec2 to)
{
    Aabb box = aabb_grow(points_bounds((Vec2[]){from, to}, 2), STREET_DISTANCE.from);
    Vec2 corner = sample_position(builder->place, 0, 0);
    Vec2 first = vec2_scale(vec2_sub(box.min, corner), 1.0 / builder->place.step);
    Vec2 last = vec2_scale(vec2_sub(box.max, corner), 1.0 / builder->place.step);
    for (int row = (int)ceil(fmax(first.z, 0)); row <= fmin(last.z, RELIEF_CELLS); row++) {
        for (int column = (int)ceil(fmax(first.x, 0)); column <= fmin(last.x, RELIEF_CELLS);
             column++) {
            Vec2 position = sample_position(builder->place, column, row);
            double distance =
                vec2_distance(position, vec2_lerp(from, to, segment_nearest(from, to, position)));
            double *share = &builder->built_up[row * SIDE + column];
            *share = fmax(*share, smoothstep(STREET_DISTANCE.from, STREET_DISTANCE.to, distance));
        }
    }
}

// The land beside streets with pavements is tinted, so that a town shows when its roofs do not.
static void mark_towns(ReliefBuilder *builder)
{
    Aabb reach = aabb_grow(map_relief_bounds(builder->place), STREET_DISTANCE.from);
    reach = (Aabb){aabb_nearest(builder->sampled, reach.min),
                   aabb_nearest(builder->sampled, reach.max)};
    FeatureId *ids = NULL;
    world_find_roads(builder->world, reach, &ids);
    list_each (id, ids) {
        // Asking for a road that comes from another tile would fill that too.
        if (aabb_distance(builder->sampled, map_tile_centre(builder->world, id->tile)) > 0)
            continue;
        const Road *road = world_road(builder->world, *id);
        for (ptrdiff_t i = 1;
             i < arrlen(road->points) && road->pavements[0] + road->pavements[1] > 0; i++)
            mark_street_segment(builder, road->points[i - 1], road->points[i]);
    }
    arrfree(ids);
}

// ---- Colours

static Colour tinted(Colour colour, uint32_t tint, double share)
{
    return colour_mix(colour, colour_hex(tint), share);
}

static Colour water_colour(const MapPalette *palette, double depth)
{
    double sea = sqrt(clamp((depth - SEA_DEPTH.from) / (SEA_DEPTH.to - SEA_DEPTH.from), 0, 1));
    return tinted(tinted(colour_hex(palette->shallows), palette->sea, sea), palette->deep_sea,
                  smoothstep(DEEP_DEPTH.from, DEEP_DEPTH.to, depth));
}

static Colour hill_shaded(Colour colour, Vec2 slope)
{
    slope = vec2_scale(slope, LIGHT.exaggeration);
    double facing = -vec2_dot(slope, LIGHT.towards_light);
    // With the light half way up the sky, and relative to level ground.
    double light = (1 + facing) / sqrt(1 + vec2_dot(slope, slope)) - 1;
    return light > 0 ? tinted(colour, LIGHT.lit, LIGHT.most_lit * light / (M_SQRT2 - 1))
                     : tinted(colour, LIGHT.shaded, LIGHT.most_shaded * light / (light - 0.7));
}

static Colour land_colour(const ReliefBuilder *builder, int sample, Vec2 position,
                          TerrainPoint point, Vec2 slope)
{
    const MapPalette *palette = builder->palette;
    Vegetation plants = world_vegetation_at(builder->world, position);
    Colour colour = tinted(colour_hex(palette->grass), palette->dry_grass, plants.dryness);
    colour = tinted(colour, palette->upland, smoothstep(0, palette->upland_height, point.height));
    colour = tinted(colour, palette->wood, 0.8 * plants.wood);
    colour = tinted(tinted(colour, palette->sand, plants.sand), SALT, plants.salt);
    colour = tinted(colour, palette->town, 0.9 * builder->built_up[sample]);
    colour = tinted(colour, palette->rock,
                    smoothstep(ROCK_GRADE.from, ROCK_GRADE.to, vec2_length(slope)));
    colour = tinted(colour, palette->sand,
                    plants.beach *
                        smoothstep(SAND_HEIGHT.from, SAND_HEIGHT.to, point.height - point.water));
    return hill_shaded(colour, slope);
}

// ---- The mesh

static int add_corner(MapRelief *relief, Vec2 position, Colour colour)
{
    arrput(relief->corners, position);
    arrput(relief->colours, colour);
    return (int)arrlen(relief->corners) - 1;
}

// Each becomes the corner of the same index.
static void take_samples(ReliefBuilder *builder)
{
    TerrainPoint points[BORDERED_SIDE * BORDERED_SIDE];
    double surface[BORDERED_SIDE * BORDERED_SIDE];
    for (int i = 0; i < BORDERED_SIDE * BORDERED_SIDE; i++) {
        points[i] = terrain_at(
            builder, sample_position(builder->place, i % BORDERED_SIDE - 1, i / BORDERED_SIDE - 1));
        surface[i] = fmax(points[i].height, points[i].water);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        int at = (i / SIDE + 1) * BORDERED_SIDE + i % SIDE + 1;
        Vec2 position = sample_position(builder->place, i % SIDE, i / SIDE);
        Vec2 rise = {surface[at + 1] - surface[at - 1],
                     surface[at + BORDERED_SIDE] - surface[at - BORDERED_SIDE]};
        builder->heights[i] = surface[at];
        builder->freeboard[i] = points[at].height - points[at].water;
        add_corner(builder->relief, position,
                   terrain_is_wet(points[at])
                       ? water_colour(builder->palette, -builder->freeboard[i])
                       : land_colour(builder, i, position, points[at],
                                     vec2_scale(rise, 0.5 / builder->place.step)));
    }
}

// By bisection, since a cliff or a bank is far from linear.
static Vec2 shore_between(const ReliefBuilder *builder, int wet_sample, int dry_sample)
{
    Vec2 wet = builder->relief->corners[wet_sample], dry = builder->relief->corners[dry_sample];
    for (int i = 0; i < SHORE_HALVINGS; i++) {
        Vec2 middle = vec2_lerp(wet, dry, 0.5);
        *(terrain_is_wet(terrain_at(builder, middle)) ? &wet : &dry) = middle;
    }
    return vec2_lerp(wet, dry, 0.5);
}

static void add_fan(MapRelief *relief, const int *corners, int count)
{
    for (int i = 2; i < count; i++) {
        arrput(relief->indices, corners[0]);
        arrput(relief->indices, corners[i - 1]);
        arrput(relief->indices, corners[i]);
    }
}

// One that the shore crosses is cut in two, so that land and water do not blur.
static void add_triangle(const ReliefBuilder *builder, const int samples[3])
{
    MapRelief *relief = builder->relief;
    int parts[2][4] = {0}, counts[2] = {0, 0}; // the dry, and the wet
    for (int i = 0; i < 3; i++) {
        int from = samples[i], to = samples[(i + 1) % 3];
        bool is_wet = builder->freeboard[from] < 0;
        parts[is_wet][counts[is_wet]++] = from;
        if (is_wet == (builder->freeboard[to] < 0))
            continue;
        int wet = is_wet ? from : to, dry = is_wet ? to : from;
        Vec2 shore = shore_between(builder, wet, dry);
        parts[0][counts[0]++] = add_corner(relief, shore, relief->colours[dry]);
        parts[1][counts[1]++] = add_corner(relief, shore, water_colour(builder->palette, 0));
    }
    add_fan(relief, parts[0], counts[0]);
    add_fan(relief, parts[1], counts[1]);
}

// ---- Lines

static void add_shores(const ReliefBuilder *builder)
{
    ContourPoint **lines = contours_trace((SampleGrid){builder->freeboard, SIDE}, 0);
    list_each (line, lines) {
        Vec2 *points = NULL;
        list_each (point, *line)
            arrput(points, shore_between(builder, point->below, point->above));
        arrput(builder->relief->shores, points);
    }
    contours_free(lines);
}

static void add_contours(const ReliefBuilder *builder)
{
    MapRelief *relief = builder->relief;
    double interval =
        builder->place.step <= FINE_STEP ? CONTOUR_INTERVAL.fine : CONTOUR_INTERVAL.coarse;
    double lowest = INFINITY, highest = -INFINITY;
    for (int i = 0; i < SIDE * SIDE; i++) {
        lowest = fmin(lowest, builder->heights[i]);
        highest = fmax(highest, builder->heights[i]);
    }
    for (int level = (int)floor(lowest / interval) + 1; level * interval <= highest; level++) {
        ContourPoint **lines =
            contours_trace((SampleGrid){builder->heights, SIDE}, level * interval);
        list_each (line, lines) {
            Vec2 *points = NULL;
            list_each (point, *line)
                arrput(points, vec2_lerp(relief->corners[point->below],
                                         relief->corners[point->above], point->share));
            arrput(relief->contours[level % MAJOR_CONTOURS == 0], points);
        }
        contours_free(lines);
    }
}

MapRelief *map_relief_new(World *world, ReliefPlace place)
{
    ReliefBuilder builder = {.world = world,
                             .place = place,
                             .sampled = sampled_area(world, place),
                             .palette = &MAP_PALETTES[world_source(world)->biome],
                             .relief = g_new0(MapRelief, 1)};
    if (!place.is_rough)
        mark_towns(&builder);
    take_samples(&builder);
    for (int row = 0; row < RELIEF_CELLS; row++) {
        for (int at = row * SIDE; at < row * SIDE + RELIEF_CELLS; at++) {
            add_triangle(&builder, (int[]){at, at + 1, at + SIDE + 1});
            add_triangle(&builder, (int[]){at, at + SIDE + 1, at + SIDE});
        }
    }
    add_shores(&builder);
    add_contours(&builder);
    return builder.relief;
}

static void lines_free(Vec2 **lines)
{
    list_each (line, lines)
        arrfree(*line);
    arrfree(lines);
}

void map_relief_free(MapRelief *relief)
{
    arrfree(relief->corners);
    arrfree(relief->colours);
    arrfree(relief->indices);
    lines_free(relief->shores);
    lines_free(relief->contours[0]);
    lines_free(relief->contours[1]);
    g_free(relief);
}
