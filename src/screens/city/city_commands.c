#include "screens/city/city_commands.h"

#include "racing/contest.h"
#include "screens/city/bunny_run_results.h"
#include "screens/city/events/event_results.h"

bool city_commands_start(CityPlay *play, Shell *shell, const char *id)
{
    const TownEvent *event = event_play_find(&play->events, shell, play->city->world, id);
    if (event)
        city_play_start_event(play, shell, event);
    return event != NULL;
}

static bool start_bunny_run(CityPlay *play, Shell *shell)
{
    const TownEvent *event = city_play_local_run(play, shell);
    return event && city_commands_start(play, shell, event->id);
}

// A pad has no button to spare, so in a marker the bunny run's starts the event.
bool city_commands_event_keys(CityPlay *play, Shell *shell, const Input *input)
{
    EventPlay *events = &play->events;
    bool on_pad = input->device == DEVICE_PAD;
    bool run_key = input_pressed(input, ACTION_BUNNY_RUN),
         event_key = input_pressed(input, ACTION_EVENT);
    bool retry_key = event_key || (on_pad && input_pressed(input, ACTION_RESTART));
    bool started = false;
    if (*events->requested) {
        started = city_commands_start(play, shell, events->requested);
        *events->requested = '\0';
    } else if (events->run.phase != EVENT_OFF) {
        started = !run_key && retry_key && !event_results_are_due(&events->run);
        if (run_key)
            city_play_stop_run(play);
        else if (started)
            event_play_retry(events, play->city);
    } else if (*events->offered && (event_key || (run_key && on_pad))) {
        started = city_commands_start(play, shell, events->offered);
    } else if (retry_key && play->discoveries.retry_left > 0) {
        started = city_commands_start(play, shell, play->discoveries.latest);
    } else if (run_key && play->run.phase != RUN_OFF && play->run.phase != RUN_OVER) {
        city_play_give_up_run(play, shell);
    } else if (run_key) {
        started = start_bunny_run(play, shell);
    }
    return started;
}

void city_commands_toggle_autopilot(CityPlay *play)
{
    Contest *contest = &play->events.run.contest;
    if (play->events.run.phase == EVENT_OFF)
        (play->city->on_autopilot ? city_stop_autopilot : city_start_autopilot)(play->city);
    else if (contest->on_autopilot)
        contest->on_autopilot = false;
    else
        contest_engage_autopilot(contest);
}

// A results page has buttons of its own.
void city_commands_list(const CityPlay *play, MenuCommand *commands)
{
    const EventPlay *events = &play->events;
    commands[0] = commands[1] = (MenuCommand){0};
    if (events->run.phase != EVENT_OFF && !event_results_are_due(&events->run)) {
        commands[0] = (MenuCommand){"Try again", ACTION_EVENT};
        commands[1] = (MenuCommand){"Leave the event", ACTION_BUNNY_RUN};
    } else if (*events->offered) {
        commands[0] = (MenuCommand){"Start the event", ACTION_EVENT};
    }
}

bool city_commands_has_results(const CityPlay *play)
{
    return event_results_are_due(&play->events.run) || run_results_are_due(&play->run);
}

static bool timed_results(CityPlay *play, Shell *shell, Ui *ui)
{
    EventPlay *events = &play->events;
    AfterEvent choice = event_results(ui, shell, events);
    if (choice != AFTER_STAY)
        shell_acknowledge_unlocks(shell);
    if (choice == AFTER_RETRY)
        event_play_retry(events, play->city);
    else if (choice == AFTER_NEXT)
        g_strlcpy(events->requested, event_play_next(events)->id, sizeof events->requested);
    else if (choice == AFTER_DRIVE_ON)
        city_play_stop_run(play);
    return choice == AFTER_RETRY;
}

bool city_commands_results(CityPlay *play, Shell *shell, Ui *ui, const WorldDef *world)
{
    if (event_results_are_due(&play->events.run))
        return timed_results(play, shell, ui);
    RunChoice choice = run_results(ui, &play->run_hud, &play->run, world, shell->profile);
    if (choice == RUN_DRIVE_ON)
        city_play_stop_run(play);
    return choice == RUN_AGAIN && start_bunny_run(play, shell);
}
