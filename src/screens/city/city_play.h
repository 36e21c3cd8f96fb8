// The city level's state from tick to tick: the drive, its events and route guidance.
#pragma once

#include "accident/capture/recorder.h"
#include "city/bunny_run/courier.h"
#include "city/guide.h"
#include "city/litter.h"
#include "city/place_sounds.h"
#include "city/present_street.h"
#include "screens/city/bunny_run_hud.h"
#include "screens/city/events/discovery_play.h"
#include "screens/city/events/event_play.h"
#include "screens/city/town_banner.h"
#include "screens/shared/combo_hud.h"

typedef struct {
    City *city;
    Litter litter;
    BunnyRun run;
    RunHud run_hud;
    Courier courier;
    EventPlay events;
    DiscoveryPlay discoveries;
    ComboHud combo_hud;
    int banked;     // points of every combo in this world, since it was opened
    int best_combo; // in this world and vehicle
    Guide guide;
    PresentStreet street;
    TownBanner banner;
    Recorder recorder;
    PlaceSounds place_sounds;
} CityPlay;

// Takes over the city. All is in place for a picture before the first tick.
CityPlay city_play_new(City *city);
void city_play_free(CityPlay *play);

// Advances one tick, and cues its sounds.
void city_play_step(CityPlay *play, Shell *shell, CityControls controls);

// Whether no timed event or bunny run is under way.
static inline bool city_play_is_free(const CityPlay *play)
{
    return play->run.phase == RUN_OFF && play->events.run.phase == EVENT_OFF;
}

// Starts an event of any kind, in place of any other.
void city_play_start_event(CityPlay *play, Shell *shell, const TownEvent *event);

// The present bunny run, or else that of the town that the car is in or nearest to. NULL if that
// has no road.
const TownEvent *city_play_local_run(CityPlay *play, Shell *shell);

// The computer plays the bunny run until the player takes over, and it sets no record.
void city_play_call_courier(CityPlay *play);

// Back to free driving, from a timed event or a bunny run.
void city_play_stop_run(CityPlay *play);

// Shows the results if the run has scored, or else just stops it.
void city_play_give_up_run(CityPlay *play, Shell *shell);

void city_play_update_sound(const CityPlay *play, double hour, Soundscape *sound);
