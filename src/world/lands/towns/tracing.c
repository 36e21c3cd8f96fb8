#include "world/lands/towns/tracing.h"

#include <glib.h>

#include "core/geometry/rotation.h"
#include "core/noise.h"
#include "world/lands/towns/links.h"
#include "world/lands/towns/names.h"

#define LOOK_AHEAD 1.4     // gaps, at which a street makes for the road in front of it
#define SWERVE 0.8         // gaps, by which it may move over to meet that road
#define SLOPE_AHEAD 25.0   // metres at which it sees a hill coming
#define SIDE_PROBE 34.0    // metres along a new street, at which its neighbours are looked for
#define FAR_PROBE 220.0    // metres of spacing beyond which it looks again
#define LEAVING 35.0       // metres
#define LEAST_DEPTH 44.0   // metres to the road in front of it
#define CROSSING_KINK 0.94 // the cosine of the most that it turns in a junction

#define MOST_ASLANT 0.8   // the cosine of the most that it leans, to leave a junction on a hill
#define START_MARGIN 0.03 // grade that it leaves spare there

// A road that keeps to a bearing leaves it by whole multiples of its town's bend.
static const struct {
    double size;  // metres across the noise that picks them
    double steps; // to each side
} BENDS = {.size = 620, .steps = 3.2};

Vec2 steer_by_bearing(const TownDraft *town, const Trace *trace, Vec2 position,
                      Vec2 heading G_GNUC_UNUSED)
{
    double noise = noise_at((uint32_t)town->site->seed + 1, position, BENDS.size);
    return vec2_turned(trace->bearing, floor(BENDS.steps * noise + 0.5) * town->scheme->bend);
}

// The direction nearest to `wanted` that climbs or falls no faster than a grade. It keeps to the
// side of the fall line that the heading is on.
static Vec2 ease_grade(Vec2 wanted, Vec2 heading, Vec2 slope, double grade)
{
    double climb = vec2_dot(wanted, slope);
    if (fabs(climb) <= grade)
        return wanted;
    Vec2 uphill = vec2_unit(slope);
    double up = grade / vec2_length(slope), across = sqrt(fmax(1 - up * up, 0));
    return vec2_add_scaled(vec2_scale(uphill, climb > 0 ? up : -up), vec2_right(uphill),
                           vec2_cross(uphill, heading) > 0 ? across : -across);
}

Vec2 trace_ease_start(const TownDraft *town, const StreetClass *street, Vec2 position, Vec2 heading)
{
    Vec2 slope = town_draft_slope(town, vec2_add_scaled(position, heading, SIDE_PROBE));
    Vec2 eased = ease_grade(heading, heading, slope, street->max_grade - START_MARGIN);
    if (vec2_dot(eased, heading) >= MOST_ASLANT)
        return eased;
    double aside = sqrt(1 - MOST_ASLANT * MOST_ASLANT);
    return vec2_add_scaled(vec2_scale(heading, MOST_ASLANT), vec2_right(heading),
                           vec2_cross(heading, eased) > 0 ? aside : -aside);
}

static Vec2 wanted_heading(const TownDraft *town, const Trace *trace, Vec2 position, Vec2 heading)
{
    Vec2 wanted = trace->steer(town, trace, position, heading);
    double grade = trace->street->easy_grade > 0 ? trace->street->easy_grade : trace->easy_grade;
    if (grade == 0)
        return wanted;
    Vec2 slope = town_draft_slope(town, vec2_add_scaled(position, heading, SLOPE_AHEAD));
    return ease_grade(wanted, heading, slope, grade);
}

static Vec2 turn_towards(Vec2 heading, Vec2 wanted, double radius)
{
    double most = STREET_STEP / radius, sine = vec2_cross(heading, wanted);
    if (fabs(sine) <= most && vec2_dot(heading, wanted) > 0)
        return wanted;
    return vec2_unit(vec2_add_scaled(heading, vec2_right(heading), sine > 0 ? most : -most));
}

static bool is_steep(const TownDraft *town, const Trace *trace, Vec2 position)
{
    return vec2_length(town_draft_slope(town, position)) > trace->street->max_grade;
}

// Returns the node at which the link ends, or -1 if there is to be none.
static int trace_link(TownDraft *town, const Trace *trace, Link *link, Vec2 heading, double laid)
{
    double length = trace->length - laid, shortest = laid > 0 ? 0 : trace->shortest;
    double reach = LOOK_AHEAD * trace->gap + STREET_STEP, swerve = SWERVE * trace->gap;
    bool may_bridge = random_chance(&town->random, trace->street->bridge_chance);
    bool may_join = trace->ending != END_DEAD;
    for (;;) {
        LinkPoint tip = link->points[link->count - 1];
        // It gets clear of a junction before it turns aside from a hill.
        bool is_leaving = tip.along < LEAVING && graph_degree(town->graph, link->from) > 1;
        if (link->count > 1 && !(is_leaving && is_steep(town, trace, tip.position)))
            heading = turn_towards(heading, wanted_heading(town, trace, tip.position, heading),
                                   trace->street->least_radius);
        if (vec2_dot(heading, trace->bearing) < trace->astray)
            break;
        Vec2 next = vec2_add_scaled(tip.position, heading, STREET_STEP);
        if (tip.along >= length || town_draft_remoteness(town, next) > trace->extent)
            break;
        if (!link_extend(link, town, next)) {
            if (!may_bridge || !link_bridge(link, town, heading))
                break;
        } else if (!link_tip_is_clear(link, town)) {
            link->count--;
            break;
        }
    }
    if (link->count < 2 || link->points[link->count - 1].along < shortest)
        return -1;
    heading = vec2_unit(
        vec2_sub(link->points[link->count - 1].position, link->points[link->count - 2].position));
    int node = may_join ? link_join(link, town, heading, reach, swerve) : -1;
    return node >= 0 || trace->ending == END_ON_ROAD ? node : link_end(link, town);
}

double trace_street(TownDraft *town, Trace *trace, int node, Vec2 heading)
{
    double laid = 0;
    for (;;) {
        Link link;
        link_begin(&link, town, trace->street, trace->gap, node);
        node = trace_link(town, trace, &link, heading, laid);
        if (node < 0)
            return laid;
        if (!trace->profile.name)
            trace->profile.name = names_next_street(town, trace->street);
        link_lay(&link, town, node, &trace->profile);

        const LinkPoint *end = &link.points[link.count - 1];
        laid += end->along;
        if (graph_degree(town->graph, node) < 3 || !link_can_branch(town, node) ||
            !random_chance(&town->random, trace->through_chance))
            return laid;
        heading = vec2_unit(vec2_sub(end->position, end[-1].position));
        Vec2 wanted = wanted_heading(town, trace, end->position, heading);
        if (vec2_dot(wanted, heading) > CROSSING_KINK)
            heading = wanted;
        else if (trace->street->profile.kind != ROAD_AVENUE)
            return laid;
    }
}

bool trace_has_room(const TownDraft *town, Vec2 position, Vec2 heading, double spacing)
{
    // A road that needs much room needs it further on, too.
    for (int probes = 0; probes * FAR_PROBE < spacing; probes++) {
        Vec2 probe = vec2_add_scaled(position, heading, SIDE_PROBE + probes * FAR_PROBE / 2);
        for (int side = -1; side <= 1; side += 2)
            if (town_draft_crosses_road(
                    town, probe, vec2_add_scaled(probe, vec2_right(heading), side * spacing)))
                return false;
    }
    return !town_draft_crosses_road(town, vec2_add(position, heading),
                                    vec2_add_scaled(position, heading, LEAST_DEPTH));
}
