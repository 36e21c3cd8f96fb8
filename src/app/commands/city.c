// `warren [LAND] [SEED]` and `warren FILE`.
#include "app/cli/output.h"
#include "app/commands/commands.h"
#include "app/runtime/session.h"
#include "city/events/town_events.h"
#include "core/error.h"
#include "screens/city/city_screen.h"

static bool plan_event(CityScreenDef *def, GError **error)
{
    return !def->event || event_catalogue_find(&def->planned, def->world, def->event) ||
           error_set(error, ERROR_USAGE,
                     "--event: this world has no '%s'; `warren map` lists its events, "
                     "such as 0,0/sprint-1",
                     def->event);
}

static bool open_city(Shell *shell, const Options *options, G_GNUC_UNUSED void *context,
                      GError **error)
{
    CityScreenDef def = {
        .world_def = options->world,
        .has_start = options->has_start,
        .has_heading = options->has_heading,
        .event = options->event,
        .autopilot = options->autopilot,
        .skip_fly_in = options->screenshot && !options->script,
    };
    def.world_def.town.add_rows = shell_setting(shell, SETTING_ADDED_ROWS);
    def.world = world_load(&def.world_def, error);
    if (!def.world)
        return false;
    if (!options_find_start(options, def.world, &def.start, error) || !plan_event(&def, error)) {
        event_catalogue_free(&def.planned);
        world_free(def.world);
        return false;
    }
    output_world(&options->world);
    shell_push(shell, city_screen_new(&def, shell));
    bool is_plain = !options->has_seed && !options->has_land && !options->world.path && !def.event;
    if (is_plain && !options->screenshot && shell->last_drive.visit.time > 0)
        announcement_show(&shell->announcement,
                          g_strconcat("Your last drive: ", shell->last_drive.visit.title, NULL),
                          "Continue");
    return true;
}

bool city_run(const Options *options, GError **error)
{
    return session_run(options, open_city, NULL, error);
}
