// What both maps show of events: their badges, and the course and cars of the one under way.
#pragma once

#include "city/bunny_run/bunny_run.h"
#include "city/events/event_run.h"
#include "ui/canvas/canvas.h"

// A carrot stays off the map until it is found.
static inline bool event_is_on_map(const TownEvent *event)
{
    return event->kind != EVENT_CARROT || event->medal != MEDAL_NONE;
}

// The kind's icon on its colour, with a pip for bronze, two for silver and three for gold. The
// radius is in points.
void map_paint_event(const Painter *painter, vec2s point, double radius, TownEventKind kind,
                     Medal medal);

// The way that the gates lead, from just behind the player for at most `max_length` metres.
void map_paint_course(const Canvas *canvas, const EventRun *run, double max_length);

// What is still to be passed, the rivals and the police. A round canvas holds the goals to its rim.
void map_paint_contest(const Canvas *canvas, const EventRun *run, const City *city);

// The bunnies that wait, each with its pips. A round canvas holds them to its rim, and any other
// joins each to its burrow.
void map_paint_bunnies(const Canvas *canvas, const BunnyRun *run);
