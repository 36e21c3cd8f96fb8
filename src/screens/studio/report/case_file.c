#include "screens/studio/report/case_file.h"

#include "accident/what_if.h"
#include "core/list.h"
#include "core/text.h"

#define LEAD_TIME 2.0   // seconds from "before" to the impact, unless a hazard is seen sooner
#define FOLLOW_TIME 1.5 // seconds until "after", for one who just drives on
#define MAX_PRINCIPALS 8
#define FEW_CARS 4     // in a scene of so many, all who move are principals
#define NAME_LENGTH 32 // characters

typedef enum { RANK_HIT, RANK_BRAKING, RANK_NEAREST, RANK_MOVING, RANK_PARKED, RANK_COUNT } Rank;

static Rank rank_of(const CaseFile *file, int car)
{
    const Playback *playback = file->playback;
    const ClosestApproach *closest = &playback->closest;
    const WhatIf *what_if = &file->scene->what_if;
    if (playback_is_involved(playback, car))
        return RANK_HIT;
    if (playback_stop(playback, car) || (what_if->exists && what_if->car == car))
        return RANK_BRAKING;
    if (closest->exists && (closest->cars[0] == car || closest->cars[1] == car))
        return RANK_NEAREST;
    const Motion *path = playback_motion(playback, car);
    return motion_end(path) > motion_start(path) ? RANK_MOVING : RANK_PARKED;
}

static char *short_name(const Scene *scene, int car)
{
    g_autofree char *name = g_strdup(SCENE_CAR_LABEL(scene, car));
    text_remove_direction_controls(name);
    bool is_long = g_utf8_strlen(name, -1) > NAME_LENGTH;
    if (is_long)
        *g_utf8_offset_to_pointer(name, NAME_LENGTH - 1) = '\0';
    return g_strconcat(name, is_long ? "…" : "", text_direction_guard(name), NULL);
}

static void choose_times(const CaseFile *file, CaseParty *party)
{
    const Playback *playback = file->playback;
    const EmergencyStop *stop = playback_stop(playback, party->car);
    double rest = playback_rest_time(playback, party->car);
    double at = party->hit ? party->hit->time : file->key_time;
    bool is_alone = !party->hit && !playback->closest.exists;
    bool is_halted = stop || isfinite(playback_hit_time(playback, party->car));
    // Those who meet are shown at one moment, or a follower would be drawn on top of its leader.
    double seen = INFINITY;
    for (int car = 0; car < arrlen(file->scene->cars); car++) {
        bool is_party = car == party->car ||
                        (party->hit && playback_first_collision(playback, car) == party->hit);
        if (is_party && playback_stop(playback, car))
            seen = fmin(seen, playback_stop(playback, car)->seen);
    }
    party->times[MOMENT_BEFORE] = seen < at ? seen : is_alone ? 0 : fmax(at - LEAD_TIME, 0);
    party->times[MOMENT_AT] = at;
    party->times[MOMENT_AFTER] = is_halted || is_alone ? fmax(rest, at) : at + FOLLOW_TIME;
}

static void add_party(CaseFile *file, int car)
{
    if (case_file_party(file, car))
        return;
    Rank last_principal = arrlen(file->scene->cars) <= FEW_CARS ? RANK_MOVING : RANK_NEAREST;
    int number = (int)arrlen(file->parties) + 1;
    CaseParty party = {.car = car,
                       .number = number,
                       .name = short_name(file->scene, car),
                       .hit = playback_first_collision(file->playback, car),
                       .is_principal = number == 1 || (number <= MAX_PRINCIPALS &&
                                                       rank_of(file, car) <= last_principal)};
    Rank last_in_view = arrlen(file->playback->collisions) > 0 ? RANK_BRAKING : RANK_NEAREST;
    party.sets_scale = number == 1 || (party.is_principal && rank_of(file, car) <= last_in_view);
    choose_times(file, &party);
    arrput(file->parties, party);
}

static double key_time(const Scene *scene, const Playback *playback)
{
    if (arrlen(playback->collisions) > 0)
        return playback->collisions[0].time;
    if (playback->closest.exists)
        return playback->closest.time;
    const EmergencyStop *stop = arrlen(scene->cars) > 0 ? playback_stop(playback, 0) : NULL;
    return stop ? stop->braked : playback->duration / 2;
}

CaseFile case_file_new(const Scene *scene, const Playback *playback, SpeedUnit unit)
{
    CaseFile file = {.scene = scene,
                     .playback = playback,
                     .unit = unit,
                     .key_time = key_time(scene, playback),
                     .safe_speed = NAN};
    list_each (hit, playback->collisions)
        for (int side = 0; side < 2 && hit->cars[side] != STRUCK_SOLID; side++)
            add_party(&file, hit->cars[side]);
    for (Rank rank = RANK_BRAKING; rank < RANK_COUNT; rank++)
        for (int car = 0; car < arrlen(scene->cars); car++)
            if (rank_of(&file, car) == rank)
                add_party(&file, car);
    if (scene->what_if.exists) {
        file.other_scene = what_if_scene(scene);
        file.other = playback_new(&file.other_scene);
        if (scene->cars[scene->what_if.car].hazard.exists &&
            arrlen(scene->cars) <= WHAT_IF_MAX_CARS)
            file.safe_speed = what_if_safe_speed(scene, scene->what_if);
    }
    return file;
}

void case_file_free(CaseFile *file)
{
    list_each (party, file->parties)
        g_free(party->name);
    arrfree(file->parties);
    if (file->other.cars) {
        playback_free(&file->other);
        scene_free(&file->other_scene);
    }
}

const CaseParty *case_file_party(const CaseFile *file, int car)
{
    list_each (party, file->parties)
        if (party->car == car)
            return party;
    return NULL;
}

double case_file_speed_at(const CaseFile *file, const CaseParty *party, Moment moment)
{
    if (moment == MOMENT_AT && party->hit)
        return case_file_speed(file, party->hit->speeds[collision_side(party->hit, party->car)]);
    Kinematics then = playback_driven(file->playback, party->car, party->times[moment]);
    return case_file_speed(file, vec2_length(then.velocity));
}
