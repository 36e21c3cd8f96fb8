#include "city/right_of_way.h"

#include "city/signals.h"
#include "core/list.h"

static const struct {
    double braking;  // m/s²: it asks while it could still stop this gently,
    double margin;   // with so many metres to spare
    double reaction; // and so many seconds
    double recall;   // m/s² of braking within which it gives a claim back
    double overrun;  // metres past the line at which the car that stands for a red light is parked
    double near;     // metres from the line within which a signal concerns it
} APPROACH = {.braking = 2.5, .margin = 6, .reaction = 1, .recall = 5, .overrun = 1.4, .near = 45};

static const struct {
    double gap;     // metres that a queueing car takes up beyond its length
    double flowing; // m/s at which a car is trusted to move up to the queue ahead
} ROOM = {.gap = 2.5, .flowing = 2};

// Seconds of waiting that each is worth. So those who give way do so, but not for ever.
static const struct {
    double not_left, major;
} PRECEDENCE = {.not_left = 5, .major = 6};

typedef struct {
    Lead lead;
    bool next_in_line; // everyone ahead in its lane has a claim
} Queue;

static double tail(const Motorist *motorist)
{
    return motorist->along - motorist->spec.length / 2;
}

static Queue queue_ahead(const Motorist *self, Motorist *const *all)
{
    Queue queue = {{INFINITY}, true};
    const Passage *mine = &self->passage;
    double nose = self->along + self->spec.length / 2;
    list_each (each, all) {
        const Motorist *other = *each;
        double gap = INFINITY;
        if (other->passage.from == mine->from) {
            if (other->along <= self->along)
                continue;
            gap = tail(other) - nose;
            queue.next_in_line &= other->claimed;
        } else if (other->passage.from == mine->to) {
            gap = self->exit + tail(other) - nose;
        } else if (other->passage.to == mine->to && other->claimed && self->claimed &&
                   other->along - other->exit > self->along - self->exit) {
            gap = self->exit + tail(other) - other->exit - nose;
        }
        if (gap < queue.lead.gap)
            queue.lead = (Lead){gap, other->speed};
    }
    return queue;
}

static bool exit_has_room(const Motorist *self, Motorist *const *all)
{
    double needed = self->spec.length + ROOM.gap;
    double unfilled = path_length(&self->path) - self->exit, reachable = INFINITY;
    list_each (each, all) {
        const Motorist *other = *each;
        if (other->passage.to == self->passage.to && other->claimed) {
            needed += other->spec.length + ROOM.gap;
        } else if (other->passage.from == self->passage.to) {
            unfilled -= other->claimed ? 0 : other->spec.length + ROOM.gap;
            if (other->speed < ROOM.flowing)
                reachable = fmin(reachable, tail(other));
        }
    }
    return needed <= fmin(unfilled, reachable);
}

static bool passages_cross(const Passage *a, const Passage *b)
{
    if (a->junction != b->junction || a->from == b->from)
        return false;
    if (a->sweeps || b->sweeps)
        return true;
    Turn between = (Turn)((b->arrival + 4 - a->arrival) % 4);
    if (between == TURN_NONE)
        return a->cuts_in || b->cuts_in;
    if (between == TURN_BACK)
        return a->turn == TURN_LEFT || b->turn == TURN_LEFT;
    // One that turns right into the road that the other comes by keeps to its own corner.
    return (between == TURN_LEFT ? a : b)->turn != TURN_RIGHT;
}

static double precedence(const Motorist *motorist)
{
    const Passage *passage = &motorist->passage;
    return motorist->waited + (passage->turn != TURN_LEFT) * PRECEDENCE.not_left +
           passage->major * PRECEDENCE.major;
}

static bool must_give_way(const Motorist *self, Motorist *const *all)
{
    list_each (each, all) {
        const Motorist *other = *each;
        if (!passages_cross(&self->passage, &other->passage))
            continue;
        if (other->claimed ? tail(other) < other->exit - LANE_SETBACK
                           : other->asking && precedence(other) > precedence(self))
            return true;
    }
    return false;
}

static bool signal_forbids(const Motorist *motorist, double time)
{
    return motorist->passage.signals &&
           signal_light(motorist->passage.signal_place, direction_axis(motorist->passage.arrival),
                        time) != LIGHT_GREEN;
}

bool right_of_way_is_at_red(const Motorist *motorist, double time)
{
    double to_line = motorist_to_line(motorist);
    return to_line > 0 && to_line < APPROACH.near && signal_forbids(motorist, time);
}

double right_of_way_decide(Motorist *motorist, Motorist *const *all, double time, double clear)
{
    Queue queue = queue_ahead(motorist, all);
    double to_line = motorist_to_line(motorist), speed = motorist->speed;
    bool may_go = queue.next_in_line && !signal_forbids(motorist, time) &&
                  clear > motorist->exit - motorist->along + motorist->spec.length / 2;
    if (to_line < -APPROACH.overrun)
        motorist->claimed = true; // it was knocked or handed over in the junction
    else if (!may_go && speed * speed < 2 * APPROACH.recall * to_line)
        motorist->claimed = false;

    double asks_from =
        speed * speed / (2 * APPROACH.braking) + speed * APPROACH.reaction + APPROACH.margin;
    motorist->asking =
        !motorist->claimed && may_go && to_line < asks_from && exit_has_room(motorist, all);
    if (motorist->asking) {
        motorist->waited += DECISION_SECONDS;
        motorist->claimed = !must_give_way(motorist, all);
    }

    double acceleration = motorist_follow(motorist, queue.lead);
    if (motorist->claimed || (may_go && to_line >= asks_from))
        return acceleration;
    return fmin(acceleration, motorist_follow(motorist, (Lead){to_line + APPROACH.overrun}));
}
