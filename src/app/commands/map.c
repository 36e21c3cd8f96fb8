// `warren map`: a square of the layout, as JSON or as a picture.
#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "screens/map/map_json.h"
#include "screens/map/map_picture.h"

#define DEFAULT_RADIUS 1500.0 // metres
#define TOWN_MARGIN 20.0      // metres of meadow round a real town

static double default_radius(World *world, Vec2 centre)
{
    if (!world_is_real(world))
        return DEFAULT_RADIUS;
    Aabb town = aabb_moved(world_home_town(world)->bounds, vec2_scale(centre, -1));
    double furthest = fmax(fmax(-town.min.x, town.max.x), fmax(-town.min.z, town.max.z));
    return fmin(ceil(furthest + TOWN_MARGIN), MAX_MAP_RADIUS);
}

static bool write_map(World *world, const Options *options, GError **error)
{
    Pose centre = world_is_real(world) ? (Pose){0} : world_source(world)->start;
    if (!options_find_start(options, world, &centre, error))
        return false;
    output_world(&options->world);
    double radius = options->radius > 0 ? options->radius : default_radius(world, centre.position);
    g_autofree char *json = options->output ? NULL : map_json(world, centre.position, radius);
    if (json)
        return output_text(json, error);
    Seed seed = options->world.seed;
    g_autofree char *words = options->seed_text ? seed_words(options->seed_text) : NULL;
    g_autofree char *title = seed.land == LAND_CLASSIC ? NULL : seed_label(seed, words);
    return output_picture(options->output,
                          map_picture(world, title, centre.position, radius, options->size.width),
                          error);
}

bool map_run(const Options *options, GError **error)
{
    World *world = world_load(&options->world, error);
    if (!world)
        return false;
    bool done = write_map(world, options, error);
    world_free(world);
    return done;
}
