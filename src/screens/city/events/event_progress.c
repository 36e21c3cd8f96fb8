#include "screens/city/events/event_progress.h"

void event_progress_load(G_GNUC_UNUSED Shell *shell, G_GNUC_UNUSED World *world,
                         G_GNUC_UNUSED TownEvent *event)
{
}

bool event_progress_submit(G_GNUC_UNUSED Shell *shell, G_GNUC_UNUSED World *world, TownEvent *event,
                           double result, Medal medal)
{
    bool is_best = event->best == 0 ||
                   (event_is_timed(event->kind) ? result < event->best : result > event->best);
    event->best = is_best ? result : event->best;
    event->medal = MAX(event->medal, medal);
    return is_best;
}

bool event_progress_is_blank(G_GNUC_UNUSED const Shell *shell)
{
    return true;
}
