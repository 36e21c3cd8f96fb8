#include "traffic/right_of_way.h"

#include "core/list.h"
#include "traffic/signals.h"

static const struct {
    double braking;  // m/s²: it asks while it could still stop this gently,
    double margin;   // with so many metres to spare
    double reaction; // and so many seconds
    double recall;   // m/s² of braking within which it gives a claim back
    double overrun;  // metres past the line at which it imagines a standing car, to stop behind
    double near;     // metres from the line within which a signal concerns it
} APPROACH = {.braking = 2.5, .margin = 6, .reaction = 1, .recall = 5, .overrun = 1.4, .near = 45};

static const struct {
    double gap;     // metres that a queueing car takes up beyond its length
    double flowing; // m/s at which a car is trusted to move up to the queue ahead
} ROOM = {.gap = 2.5, .flowing = 2};

// A head start, in seconds of waiting. The longest wait wins, so nobody gives way for ever.
static const struct {
    double not_left, major;
} PRECEDENCE = {.not_left = 5, .major = 6};

typedef struct {
    Leader lead;
    bool next_in_line; // everyone ahead in its lane has a claim
} Queue;

static double tail(const Motorist *motorist)
{
    return motorist->along - motorist->spec.length / 2;
}

static Queue queue_ahead(const Motorist *self, Motorist *const *all)
{
    Queue queue = {{INFINITY}, true};
    const Movement *mine = &self->movement;
    double nose = self->along + self->spec.length / 2;
    list_each (each, all) {
        const Motorist *other = *each;
        double gap = INFINITY;
        if (other->movement.from == mine->from) {
            if (other->along <= self->along)
                continue;
            gap = tail(other) - nose;
            queue.next_in_line &= other->claimed;
        } else if (other->movement.from == mine->to) {
            gap = self->exit + tail(other) - nose;
        } else if (other->movement.to == mine->to && other->claimed && self->claimed &&
                   other->along - other->exit > self->along - self->exit) {
            gap = self->exit + tail(other) - other->exit - nose;
        }
        if (gap < queue.lead.gap)
            queue.lead = (Leader){gap, other->speed};
    }
    return queue;
}

static bool exit_has_room(const Motorist *self, Motorist *const *all)
{
    double needed = self->spec.length + ROOM.gap;
    double unfilled = path_length(&self->path) - self->exit, reachable = INFINITY;
    list_each (each, all) {
        const Motorist *other = *each;
        if (other->movement.to == self->movement.to && other->claimed) {
            needed += other->spec.length + ROOM.gap;
        } else if (other->movement.from == self->movement.to) {
            unfilled -= other->claimed ? 0 : other->spec.length + ROOM.gap;
            if (other->speed < ROOM.flowing)
                reachable = fmin(reachable, tail(other));
        }
    }
    return needed <= fmin(unfilled, reachable);
}

static bool crosses_oncoming(const Movement *movement)
{
    return movement->turn == TURN_LEFT || movement->turn == TURN_BACK;
}

// Round a junction, each arm has its way in and then its way out. A movement is a chord between two
// of those, and another crosses it if only one of its own ends lies between them.
static bool chords_cross(const Movement *a, const Movement *b)
{
    int in = 2 * a->entry_arm, out = 2 * a->exit_arm + 1;
    int other_in = 2 * b->entry_arm, other_out = 2 * b->exit_arm + 1;
    return ((other_in > in) != (other_in > out)) != ((other_out > in) != (other_out > out));
}

// One that turns right into the road that the other comes by keeps to its own corner.
static bool keeps_clear_of(const Movement *turning, const Movement *other)
{
    return turning->turn == TURN_RIGHT && turning->exit_arm == other->entry_arm;
}

static bool movements_conflict(const Movement *a, const Movement *b)
{
    if (a == b || a->junction != b->junction)
        return false;
    // Cars from one lane just follow each other, but a U-turn has room for only one.
    if (a->from == b->from)
        return a->turn == TURN_BACK;
    if (a->blocks_junction || b->blocks_junction)
        return true;
    if (a->entry_arm == b->entry_arm)
        return a->crosses_adjacent_lane || b->crosses_adjacent_lane;
    if (a->exit_arm == b->exit_arm || chords_cross(a, b))
        return true;
    // A left turn swings through the middle.
    return (crosses_oncoming(a) && !keeps_clear_of(b, a)) ||
           (crosses_oncoming(b) && !keeps_clear_of(a, b));
}

static double precedence(const Motorist *motorist)
{
    const Movement *movement = &motorist->movement;
    return motorist->waited + !crosses_oncoming(movement) * PRECEDENCE.not_left +
           movement->major * PRECEDENCE.major;
}

static bool must_give_way(const Motorist *self, Motorist *const *all)
{
    list_each (each, all) {
        const Motorist *other = *each;
        if (!movements_conflict(&self->movement, &other->movement))
            continue;
        if (other->claimed ? tail(other) < other->exit - LANE_SETBACK
                           : other->waiting_for_claim && precedence(other) > precedence(self))
            return true;
    }
    return false;
}

static bool signal_forbids(const Motorist *motorist, double time)
{
    return motorist->movement.has_signals &&
           signal_light(motorist->movement.signal_phase, time) != LIGHT_GREEN;
}

bool right_of_way_is_at_red(const Motorist *motorist, double time)
{
    double to_line = motorist_to_stop_line(motorist);
    return to_line > 0 && to_line < APPROACH.near && signal_forbids(motorist, time);
}

double right_of_way_decide(Motorist *motorist, Motorist *const *all, double time, double clear)
{
    Queue queue = queue_ahead(motorist, all);
    double to_line = motorist_to_stop_line(motorist), speed = motorist->speed;
    bool may_go = queue.next_in_line && !signal_forbids(motorist, time) &&
                  clear > motorist->exit - motorist->along + motorist->spec.length / 2;
    if (to_line < -APPROACH.overrun && !motorist->claimed)
        motorist->claimed = motorist->intruding = true; // it was knocked or handed over there
    else if (!may_go && speed * speed < 2 * APPROACH.recall * to_line)
        motorist->claimed = false;

    double asks_from =
        speed * speed / (2 * APPROACH.braking) + speed * APPROACH.reaction + APPROACH.margin;
    motorist->waiting_for_claim =
        !motorist->claimed && may_go && to_line < asks_from && exit_has_room(motorist, all);
    if (motorist->waiting_for_claim) {
        motorist->waited += DECISION_SECONDS;
        motorist->claimed = !must_give_way(motorist, all);
    }

    double acceleration = motorist_idm_acceleration(motorist, queue.lead);
    if (motorist->claimed || (may_go && to_line >= asks_from))
        return acceleration;
    return fmin(acceleration,
                motorist_idm_acceleration(motorist, (Leader){to_line + APPROACH.overrun}));
}
