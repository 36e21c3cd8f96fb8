// `warren map`: a square of the layout, as JSON or as a picture.
#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "city/map_json.h"
#include "screens/map/map_picture.h"
#include "world/world.h"

bool map_run(const Options *options, GError **error)
{
    output_seed(options->seed);
    World *world = world_new(options->seed);
    Vec2 centre = (options->has_start ? options->start : world_source(world)->start).position;
    bool done = options->output
                    ? output_picture(
                          options->output,
                          map_picture(world, centre, options->radius, options->size.width), error)
                    : output_json(map_json(world, centre, options->radius), error);
    world_free(world);
    return done;
}
