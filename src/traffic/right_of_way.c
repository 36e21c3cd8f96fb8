#include "traffic/right_of_way.h"

#include "core/list.h"
#include "traffic/signals.h"

#define STANDING 0.5 // m/s

static const struct {
    double braking;  // m/s²: it asks while it could still stop this gently,
    double margin;   // with so many metres to spare
    double reaction; // and so many seconds
    double recall;   // m/s² of braking within which it gives a claim back
    double overrun;  // metres past the line at which it imagines a standing car, to stop behind
    double near;     // metres from the line within which a signal concerns it
} APPROACH = {.braking = 2.5, .margin = 6, .reaction = 1, .recall = 5, .overrun = 1.4, .near = 45};

static const struct {
    double gap;        // metres that a queueing car takes up beyond its length
    double flowing;    // m/s at which a car is trusted to move up to the queue ahead
    double roundabout; // metres that those who join one leave free, so that it can always move
    double overdue;    // seconds at its line, after which others leave room for a car
} ROOM = {.overdue = 21, .gap = 2.5, .flowing = 2, .roundabout = 8};

// Seconds by which it will slow down for an earlier claim, and not wait at its line.
static const struct {
    double crossing, merging;
    double merging_speed; // m/s, at least
} GRACE = {.crossing = 0.3, .merging = 3, .merging_speed = 8};

// A head start, in seconds of waiting. The longest wait wins, so nobody gives way for ever.
static const struct {
    double not_across, major, priority;
    double rolling; // it has not had to stop, so a queue goes through together
} PRECEDENCE = {.not_across = 5, .major = 4, .priority = 4, .rolling = 3};

#define bookings_each(booking, right_of_way, key)                                                  \
    for (const Booking *booking =                                                                  \
             next_booking(right_of_way, (right_of_way)->buckets[(key) % BOOKING_BUCKETS], key);    \
         booking; booking = next_booking(right_of_way, booking->next, key))

// The first claim on a stretch, from an index in its bucket onwards.
static const Booking *next_booking(const RightOfWay *right_of_way, int index, uint64_t key)
{
    for (; index >= 0; index = right_of_way->bookings[index].next) {
        const Leg *leg = right_of_way->bookings[index].passage.leg;
        if (leg->stretch.key == key && leg->claim)
            return &right_of_way->bookings[index];
    }
    return NULL;
}

void right_of_way_free(RightOfWay *right_of_way)
{
    arrfree(right_of_way->bookings);
    arrfree(right_of_way->crossing);
    arrfree(right_of_way->overdue);
}

static bool is_crossing(Passage passage)
{
    return motorist_has_to_cross(passage.motorist, passage.leg);
}

void right_of_way_begin(RightOfWay *right_of_way, Motorist *const *all)
{
    list_clear(right_of_way->bookings);
    list_clear(right_of_way->crossing);
    list_clear(right_of_way->overdue);
    for (int i = 0; i < BOOKING_BUCKETS; i++)
        right_of_way->buckets[i] = -1;
    list_each (motorist, all) {
        list_each (leg, (*motorist)->legs) {
            Passage passage = {*motorist, leg};
            int *bucket = &right_of_way->buckets[leg->stretch.key % BOOKING_BUCKETS];
            arrput(right_of_way->bookings, ((Booking){passage, *bucket}));
            *bucket = (int)arrlen(right_of_way->bookings) - 1;
            if ((leg->claim || leg->waiting) && is_crossing(passage))
                arrput(right_of_way->crossing, passage);
            if ((*motorist)->held_for > ROOM.overdue && leg == motorist_junction(*motorist))
                arrput(right_of_way->overdue, passage);
        }
    }
}

// Metres that its middle is into the leg's stretch; negative before it.
static double into_stretch(Passage passage)
{
    return passage.motorist->along - passage.leg->exit;
}

// Of two with claims on one stretch.
static bool is_ahead(Passage other, Passage self)
{
    if (other.motorist == self.motorist)
        return false;
    if (is_crossing(other) && is_crossing(self))
        return other.leg->claim < self.leg->claim;
    return into_stretch(other) > into_stretch(self);
}

static bool has_claimed_onwards(Passage passage)
{
    return passage.leg < &arrlast(passage.motorist->legs) && passage.leg[1].claim;
}

typedef struct {
    Leader lead;
    bool next_in_line; // everyone ahead has a claim on the junction at its end
} Queue;

static Queue queue_in_stretch(const RightOfWay *right_of_way, Passage self)
{
    Queue queue = {{INFINITY}, true};
    bookings_each (booking, right_of_way, self.leg->stretch.key) {
        Passage other = booking->passage;
        if (!is_ahead(other, self))
            continue;
        queue.next_in_line &= has_claimed_onwards(other);
        double gap = into_stretch(other) - into_stretch(self) -
                     (other.motorist->spec.length + self.motorist->spec.length) / 2;
        // Until the other is in the stretch, their movements keep them apart.
        if (!is_crossing(other) && gap < queue.lead.gap)
            queue.lead = (Leader){gap, other.motorist->speed};
    }
    return queue;
}

static bool stretch_has_room(const RightOfWay *right_of_way, Passage self)
{
    const Leg *leg = self.leg;
    double unfilled = leg->end - leg->exit, reachable = INFINITY;
    // An empty stretch takes any vehicle.
    double needed = fmin(unfilled, self.motorist->spec.length + ROOM.gap +
                                       leg->movement.joins_roundabout * ROOM.roundabout);
    double arriving = needed;
    list_each (other, right_of_way->overdue)
        if (other->leg->stretch.key == leg->stretch.key &&
            other->motorist->held_for > self.motorist->held_for)
            needed += other->motorist->spec.length + ROOM.gap;
    bookings_each (booking, right_of_way, leg->stretch.key) {
        Passage other = booking->passage;
        double length = other.motorist->spec.length;
        if (other.motorist == self.motorist)
            continue;
        unfilled -= has_claimed_onwards(other) ? 0 : length + ROOM.gap;
        if (is_crossing(other))
            arriving += length + ROOM.gap;
        else if (other.motorist->speed < ROOM.flowing)
            reachable = fmin(reachable, into_stretch(other) - length / 2);
    }
    return needed <= unfilled && arriving <= reachable;
}

static double precedence(Passage passage)
{
    const Movement *movement = &passage.leg->movement;
    return passage.leg->waited + (passage.motorist->speed > STANDING) * PRECEDENCE.rolling +
           !movement->crosses_oncoming * PRECEDENCE.not_across +
           movement->major * PRECEDENCE.major +
           (movement->entry == ENTRY_FREE) * PRECEDENCE.priority;
}

static bool may_meet(Passage self, Passage other)
{
    return aabb_touches(self.leg->bounds, other.leg->bounds) && self.motorist != other.motorist;
}

// Whether it would have to stand in the junction for an earlier claim.
static bool is_held_up_by(Passage self, Passage other)
{
    if (self.leg->from == other.leg->from || !passage_conflicts(self, other))
        return false;
    bool stands = other.motorist->speed < STANDING && other.motorist->acceleration < STANDING;
    bool merges = self.leg->stretch.key == other.leg->stretch.key &&
                  self.motorist->speed > GRACE.merging_speed;
    return stands || !passage_follows_freely(self, other, merges ? GRACE.merging : GRACE.crossing);
}

static bool must_give_way(const RightOfWay *right_of_way, Passage self)
{
    list_each (other, right_of_way->crossing) {
        if (!may_meet(self, *other))
            continue;
        if (other->leg->claim ? is_held_up_by(self, *other)
                              : other->leg->waiting && precedence(*other) > precedence(self) &&
                                    passage_conflicts(self, *other))
            return true;
    }
    return false;
}

static double yield_to_earlier_claims(const RightOfWay *right_of_way, Passage self)
{
    double acceleration = INFINITY;
    list_each (other, right_of_way->crossing)
        if (may_meet(self, *other) && other->leg->claim && other->leg->claim < self.leg->claim)
            acceleration = fmin(acceleration, passage_yield(self, *other));
    return acceleration;
}

static bool signal_forbids(const Leg *leg, double time)
{
    return leg->movement.entry == ENTRY_SIGNAL &&
           signal_light(leg->movement.signal_phase, time) != LIGHT_GREEN;
}

bool right_of_way_is_at_red(const Motorist *motorist, double time)
{
    double to_line = motorist_to_stop_line(motorist);
    return to_line > 0 && to_line < APPROACH.near &&
           signal_forbids(motorist_junction(motorist), time);
}

static void drop_claims_from(const Motorist *motorist, Leg *first)
{
    for (Leg *leg = first; leg <= &arrlast(motorist->legs); leg++) {
        leg->claim = 0;
        leg->waiting = leg->intruded = false;
    }
}

void right_of_way_forfeit(Motorist *motorist)
{
    // The leg that it stands in stays its own, wherever it has been thrown.
    Leg *first = motorist->legs;
    drop_claims_from(motorist, first + !motorist_has_to_cross(motorist, first));
}

static void begin_asking(RightOfWay *right_of_way, Passage self)
{
    if (!self.leg->id)
        self.leg->id = ++right_of_way->serial;
    passage_sweep(self);
    if (!self.leg->waiting)
        arrput(right_of_way->crossing, self);
    self.leg->waiting = true;
}

static void grant(RightOfWay *right_of_way, Leg *leg)
{
    leg->claim = ++right_of_way->serial;
    leg->waiting = false;
}

// Makes or drops one claim. Returns whether it has to brake for the stop line.
static bool update_claim(RightOfWay *right_of_way, Passage self, bool next_in_line, bool may_go)
{
    Leg *leg = self.leg;
    double to_line = leg->stop_line - motorist_nose(self.motorist), speed = self.motorist->speed;
    if (leg->claim) {
        bool can_stop = speed * speed < 2 * APPROACH.recall * to_line;
        if (next_in_line ? may_go || !can_stop : to_line < 0)
            return false;
        drop_claims_from(self.motorist, leg);
        return true;
    }
    bool began_inside =
        leg > self.motorist->legs && leg[-1].claim == PLACED && leg[-1].stretch.is_makeshift;
    if (to_line < -APPROACH.overrun || began_inside) { // it was knocked or handed over there
        begin_asking(right_of_way, self);
        grant(right_of_way, leg);
        leg->intruded = true;
        return false;
    }
    leg->has_stopped |= speed < STANDING && to_line < APPROACH.margin;
    may_go &= next_in_line && (leg->movement.entry != ENTRY_STOP || leg->has_stopped);
    bool is_near = to_line < speed * speed / (2 * APPROACH.braking) + speed * APPROACH.reaction +
                                 APPROACH.margin;
    if (!may_go || !is_near || !stretch_has_room(right_of_way, self)) {
        leg->waiting = false;
        return is_near || !may_go;
    }
    // When a light turns green, all who stand at it must have asked before any is answered.
    bool is_early = !leg->waiting && speed < STANDING;
    begin_asking(right_of_way, self);
    leg->waited += DECISION_SECONDS;
    if (!is_early && !must_give_way(right_of_way, self))
        grant(right_of_way, leg);
    return !leg->claim;
}

double right_of_way_decide(RightOfWay *right_of_way, Motorist *motorist, double time, double clear)
{
    double acceleration = INFINITY, nose = motorist_nose(motorist);
    Queue queue = {{INFINITY}, true};
    Leader lead = {INFINITY};
    list_each (leg, motorist->legs) {
        Passage self = {motorist, leg};
        bool may_go =
            !signal_forbids(leg, time) && clear > leg->exit - nose + motorist->spec.length;
        if ((!leg->claim || is_crossing(self)) &&
            update_claim(right_of_way, self, queue.next_in_line, may_go)) {
            Leader line = {leg->stop_line - nose + APPROACH.overrun};
            acceleration = fmin(acceleration, motorist_idm_acceleration(motorist, line));
        }
        if (!leg->claim)
            break;
        if (is_crossing(self) && !leg->intruded)
            acceleration = fmin(acceleration, yield_to_earlier_claims(right_of_way, self));
        queue = queue_in_stretch(right_of_way, self);
        lead = queue.lead.gap < lead.gap ? queue.lead : lead;
    }
    bool held = motorist->speed < STANDING && isinf(clear) && !motorist_junction(motorist)->claim &&
                motorist_to_stop_line(motorist) < APPROACH.margin;
    motorist->held_for = held ? motorist->held_for + DECISION_SECONDS : 0;
    return fmin(acceleration, motorist_idm_acceleration(motorist, lead));
}
