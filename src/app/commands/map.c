// `warren map`: a square of the layout, as JSON or as a picture.
#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "city/map_json.h"
#include "view/map/map_picture.h"
#include "world/world.h"

bool map_run(const Options *options, GError **error)
{
    uint64_t seed = options->seed;
    output_seed(seed);
    Vec2 centre = options->has_start ? options->start.position : world_start(seed).position;
    if (!options->output)
        return output_json(map_json(seed, centre, options->radius), error);
    Image picture = map_picture(seed, centre, options->radius, options->size.width);
    return output_picture(options->output, picture, error);
}
