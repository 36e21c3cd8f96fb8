#include "world/kerbside/footways.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/kerbside/parking_spots.h"
#include "world/kerbside/roadside.h"

#define FOOTWAYS_KEPT 512
#define LINES 7      // across a pavement, among which it picks
#define RUN_POINTS 8 // that share a search for solids
#define ZEBRA ((CROSSING_START + CROSSING_END) / 2)

// Metres.
static const struct {
    double narrowest, widest; // of a pavement; the rest of a wider one goes unused
    double room;              // the most that is worth having
    double end;               // from where a road's own tarmac begins, if it has no zebra
    double headroom;
    double frontage, tall; // from a building that makes a street busy, and its height for the most
    double waiting;        // behind the kerb
    double corner;         // the longest way round one
} SIZES = {.narrowest = 1,
           .widest = 6,
           .room = 1.1,
           .end = 1,
           .headroom = 1.8,
           .frontage = 12,
           .tall = 9,
           .waiting = 0.75,
           .corner = 30};

static const double SWERVE_COST = 0.6; // metres of room that are worth a metre's swerve

// A section of the pavement.
typedef struct {
    FootwayPoint lines[LINES]; // one with negative room is blocked
    double costs[LINES];       // of the best way to each, or INFINITY
    int from[LINES];           // the line of the section before, on that way
} Section;

// The road that leaves the junction at an end of a footway.
static DirectedRoad leaving(DirectedRoad road, int end)
{
    return end ? road_reverse(road) : road;
}

static double end_margin(World *world, DirectedRoad road)
{
    const JunctionArm *arm = junction_arm(world_road_start(world, road), road);
    double circle = road_turning_radius(world_road(world, road.id), world_road_start(world, road));
    return fmax(arm->setback, circle) + (arm->crossing ? ZEBRA : SIZES.end);
}

static bool is_walkable(Ground ground, double height)
{
    return ground.material != GROUND_ROAD && ground.material != GROUND_WATER &&
           fabs(ground_top(ground) - height) < GROUND_STEP;
}

// Returns how busy the buildings beside it make it, from 0 to 1.
static double survey(World *world, Section *section, Pose kerb, double height, double width,
                     const Solid *solids)
{
    for (int i = 0; i < LINES; i++) {
        double behind = lerp(FOOTWAY_BODY, width - FOOTWAY_BODY, (double)i / (LINES - 1));
        double room = fmin(fmin(behind, width - behind) - FOOTWAY_BODY, SIZES.room);
        section->lines[i] = (FootwayPoint){pose_point(kerb, 0, behind), 0, (float)fmax(room, 0)};
    }
    Vec2 middle = section->lines[LINES / 2].position;
    Ground ground = ground_at(world, middle, height + KERB_HEIGHT);
    double bustle = 0;
    for (FootwayPoint *line = section->lines; line < section->lines + LINES; line++) {
        line->height = (float)ground_top(ground);
        line->room = is_walkable(ground, height) ? line->room : -1;
    }
    list_each (solid, solids) {
        double distance = aabb_distance(solid->box, middle);
        if (distance < SIZES.frontage && solid->kind == SOLID_BUILDING)
            bustle = fmax(bustle, fmin(solid->height / SIZES.tall, 1));
        if (distance > width / 2 + SIZES.room || solid->base > height + SIZES.headroom ||
            solid->base + solid->height < height)
            continue;
        for (FootwayPoint *line = section->lines; line < section->lines + LINES; line++) {
            double gap = vec2_distance(solid_nearest(solid, line->position), line->position);
            line->room = fminf(line->room, (float)(gap - FOOTWAY_BODY));
        }
    }
    return bustle * bustle;
}

// Dynamic programming. `before` may be NULL. Returns the cheapest line, or -1 if all are blocked.
static int link_section(Section *section, const Section *before, double spacing)
{
    int best = -1;
    for (int i = 0; i < LINES; i++) {
        section->costs[i] = before || section->lines[i].room < 0 ? INFINITY : 0;
        for (int from = 0; before && section->lines[i].room >= 0 && from < LINES; from++) {
            double swerve = abs(i - from) * spacing;
            double cost = before->costs[from] + SWERVE_COST * swerve * (1 + swerve) -
                          (double)section->lines[i].room;
            if (cost < section->costs[i]) {
                section->costs[i] = cost;
                section->from[i] = from;
            }
        }
        if (isfinite(section->costs[i]) && (best < 0 || section->costs[i] < section->costs[best]))
            best = i;
    }
    return best;
}

// Takes the best way along the longest run of a list of sections that is nowhere blocked.
static void trace(Footway *footway, Section *sections, double spacing)
{
    int count = (int)arrlen(sections), run = 0, longest = 0, last = 0, line = 0;
    for (int i = 0; i < count; i++) {
        int best = link_section(&sections[i], run > 0 ? &sections[i - 1] : NULL, spacing);
        run = best < 0 ? 0 : run + 1;
        if (run > longest) {
            longest = run;
            last = i;
            line = best;
        }
    }
    if (longest < 2)
        return;
    footway->reaches[0] = last + 1 == longest;
    footway->reaches[1] = last + 1 == count;
    arrsetlen(footway->points, (size_t)longest);
    for (int i = longest - 1; i >= 0; i--, last--) {
        footway->points[i] = sections[last].lines[line];
        line = sections[last].from[line];
    }
}

static Footway derive(World *world, DirectedRoad side)
{
    const Road *road = world_road(world, side.id);
    double width = fmin(road->pavements[side.reversed], SIZES.widest);
    double first = end_margin(world, side);
    double length = road->length - first - end_margin(world, road_reverse(side));
    Footway footway = {0};
    if (width < SIZES.narrowest || length <= 0 || road_is_fast(road))
        return footway;
    int steps = (int)ceil(length / FOOTWAY_STEP);
    Section *sections = NULL;
    Solid *solids = NULL;
    for (int i = 0; i <= steps; i++) {
        double along = first + length * i / steps;
        along = side.reversed ? road->length - along : along;
        Pose kerb = polyline_pose(road->points, along);
        kerb.heading += M_PI * side.reversed;
        kerb.position = pose_point(kerb, 0, road->width / 2);
        if (i % RUN_POINTS == 0) {
            Aabb area = aabb_around(kerb.position, RUN_POINTS * FOOTWAY_STEP + SIZES.frontage);
            list_clear(solids);
            world_find_solids(world, area, &solids);
            world_find_kerbside_blocks(world, area, &solids);
        }
        Section section = {0};
        footway.bustle +=
            survey(world, &section, kerb, road_height_at(road, along), width, solids) / (steps + 1);
        arrput(sections, section);
    }
    trace(&footway, sections, width / LINES);
    arrfree(solids);
    arrfree(sections);
    return footway;
}

static void footway_free(void *footway)
{
    arrfree(((Footway *)footway)->points);
    g_free(footway);
}

const Footway *world_footway(World *world, DirectedRoad road)
{
    Cache **cache = &world_scratch(world)->footways;
    if (!*cache)
        *cache = cache_new(FOOTWAYS_KEPT, footway_free);
    const Footway *known = cache_find(*cache, roadside_key(road));
    if (known)
        return known;
    Footway made = derive(world, road);
    return cache_add(*cache, roadside_key(road), g_memdup2(&made, sizeof made));
}

bool footway_is_open(World *world, FootwayPoint from, Vec2 to)
{
    double length = vec2_distance(from.position, to), height = from.height;
    int steps = (int)ceil(length);
    for (int i = 1; i <= steps; i++) {
        Ground ground = ground_at(world, vec2_lerp(from.position, to, (double)i / steps), height);
        if (!is_walkable(ground, height))
            return false;
        height = ground_top(ground);
    }
    return length == 0 ||
           world_strip_is_clear(world, from.position, to, vec2_unit(vec2_sub(to, from.position)),
                                FOOTWAY_BODY / 2);
}

static bool find_end(World *world, DirectedRoad road, int end, FootwayPoint *point)
{
    const Footway *footway = world_footway(world, road);
    if (footway->reaches[end])
        *point = end ? arrlast(footway->points) : footway->points[0];
    return footway->reaches[end];
}

bool footway_corner(World *world, DirectedRoad road, int end, FootwayLink *link)
{
    const Junction *junction = world_road_start(world, leaving(road, end));
    const JunctionArm *arm = junction_arm(junction, leaving(road, end));
    ptrdiff_t arms = arrlen(junction->arms);
    if (arms < 2)
        return false;
    const JunctionArm *next = &junction->arms[(arm - junction->arms + (end ? arms - 1 : 1)) % arms];
    *link = (FootwayLink){.onto = leaving(next->road, !end), .count = 1, .signal_arm = -1};
    Vec2 centre = junction->position, directions[] = {arm->direction, next->direction};
    FootwayPoint from, to;
    if (!find_end(world, road, end, &from) || !find_end(world, link->onto, !end, &to) ||
        vec2_distance(from.position, to.position) > SIZES.corner)
        return false;

    // It tries where the two lines meet, and then places nearer to the straight way.
    Vec2 straight = vec2_lerp(from.position, to.position, 0.5), meeting = straight;
    double sine = vec2_cross(directions[0], directions[1]);
    double reach = vec2_cross(vec2_sub(to.position, from.position), directions[1]) / sine;
    if (fabs(reach) < vec2_distance(from.position, centre) + SIZES.widest)
        meeting = vec2_add_scaled(from.position, directions[0], reach);
    static const double SHARES[] = {0.2, 0, 0.4, 0.6, 0.8, 1, -0.2};
    for (size_t i = 0; i < G_N_ELEMENTS(SHARES); i++) {
        link->via[0] =
            (FootwayPoint){vec2_lerp(meeting, straight, SHARES[i]), (from.height + to.height) / 2};
        if (footway_is_open(world, from, link->via[0].position) &&
            footway_is_open(world, to, link->via[0].position))
            return true;
    }
    return false;
}

bool footway_crossing(World *world, DirectedRoad road, int end, FootwayLink *link)
{
    DirectedRoad out = leaving(road, end);
    const Junction *junction = world_road_start(world, out);
    const JunctionArm *arm = junction_arm(junction, out);
    *link =
        (FootwayLink){.onto = road_reverse(road),
                      .count = 4,
                      .signal_arm = arm->entry == ENTRY_SIGNAL ? (int)(arm - junction->arms) : -1};
    double zebra = arm->setback + ZEBRA;
    FootwayPoint from, to;
    if (!arm->crossing || !find_end(world, road, end, &from) ||
        !find_end(world, link->onto, !end, &to))
        return false;
    const Road *whole = world_road(world, road.id);
    double along = out.reversed ? whole->length - zebra : zebra;
    Pose middle = polyline_pose(whole->points, along);
    middle.heading += M_PI * road.reversed;
    for (int i = 0; i < link->count; i++) {
        bool is_top = i == 0 || i == 3;
        double aside = whole->width / 2 + (is_top ? SIZES.waiting : -FOOTWAY_BODY);
        link->via[i] = (FootwayPoint){pose_point(middle, 0, i < 2 ? aside : -aside),
                                      (float)(road_height_at(whole, along) + is_top * KERB_HEIGHT),
                                      (float)SIZES.room};
    }
    return true;
}
