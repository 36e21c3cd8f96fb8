#include "race/track/track.h"

#include "core/error.h"
#include "core/list.h"
#include "core/random.h"

#define RESOLUTION 0.001 // metres; closer points count as the same

Track track_oval(void)
{
    static const Vec2 CORNERS[] = {{0, 60},  {110, 60},   {150, 0},  {110, -60},
                                   {0, -60}, {-110, -60}, {-150, 0}, {-110, 60}};
    Track track = {.title = g_strdup("New track"), .rounds = 5};
    for (size_t i = 0; i < G_N_ELEMENTS(CORNERS); i++)
        arrput(track.vertices, ((TrackVertex){CORNERS[i], 14}));
    return track;
}

Track track_copy(const Track *track)
{
    Track copy = *track;
    copy.title = g_strdup(track->title);
    copy.vertices = NULL;
    list_each (vertex, track->vertices)
        arrput(copy.vertices, *vertex);
    return copy;
}

void track_free(Track *track)
{
    g_free(track->title);
    arrfree(track->vertices);
    *track = (Track){0};
}

static TrackVertex vertex_at(const Track *track, ptrdiff_t index)
{
    return track->vertices[loop_index(index, arrlen(track->vertices))];
}

static double side_length(const Track *track, int from)
{
    return vec2_distance(vertex_at(track, from).position, vertex_at(track, from + 1).position);
}

int track_split_side(Track *track, int vertex)
{
    TrackVertex from = vertex_at(track, vertex);
    TrackVertex to = vertex_at(track, vertex + 1);
    TrackVertex middle = {vec2_lerp(from.position, to.position, 0.5), (from.width + to.width) / 2};
    size_t added = (size_t)vertex + 1;
    arrins(track->vertices, added, middle);
    track->start += clamp(track->start - vertex, 0, 1);
    return vertex + 1;
}

bool track_remove_vertex(Track *track, int vertex)
{
    int count = (int)arrlen(track->vertices);
    if (count <= 3)
        return false;

    // The parameter is counted from the vertex before, where the two sides that merge begin.
    int before = (vertex + count - 1) % count;
    double parameter = fmod(track->start - before + count, count);
    double first = side_length(track, before) + RESOLUTION;
    double second = side_length(track, vertex) + RESOLUTION;
    if (parameter < 2)
        parameter =
            (first * fmin(parameter, 1) + second * fmax(parameter - 1, 0)) / (first + second);
    else
        parameter -= 1;
    track->start = fmod(parameter + (vertex == 0 ? before - 1 : before), count - 1);
    arrdel(track->vertices, vertex);
    return true;
}

// ---- Subdivision

#define MAX_SUBDIVIDED_POINTS (1 << 18)
#define MAX_SUBDIVIDED_COORDINATE 1e9 // metres; keeps squares finite wherever a vertex is dragged

// The weights of four vertices in a row, for the two points that replace the second: one at the
// same parameter, and one halfway to the third.
static const double MASKS[][2][4] = {
    [SMOOTHING_B_SPLINE] = {{1 / 8.0, 6 / 8.0, 1 / 8.0, 0}, {0, 1 / 2.0, 1 / 2.0, 0}},
    [SMOOTHING_FOUR_POINT] = {{0, 1, 0, 0}, {-1 / 16.0, 9 / 16.0, 9 / 16.0, -1 / 16.0}},
};

static TrackVertex apply_mask(const TrackVertex row[4], const double weights[4])
{
    TrackVertex sum = {0};
    for (int i = 0; i < 4; i++)
        sum = track_vertex_add_scaled(sum, row[i], weights[i]);
    return sum;
}

static TrackVertex *subdivide_once(const TrackVertex *coarse, Smoothing smoothing)
{
    ptrdiff_t count = arrlen(coarse);
    g_assert(count >= 3);
    TrackVertex *fine = NULL;
    arrsetcap(fine, 2 * (size_t)count);
    TrackVertex row[4] = {coarse[count - 1], coarse[0], coarse[1]};
    for (ptrdiff_t i = 0; i < count; i++) {
        row[3] = coarse[(i + 2) % count];
        TrackVertex between = apply_mask(row, MASKS[smoothing][1]);
        // The four-point scheme overshoots, and must not pinch the road narrower than it was drawn.
        between.width =
            clamp(between.width, MIN(row[1].width, row[2].width), MAX(row[1].width, row[2].width));
        arrput(fine, apply_mask(row, MASKS[smoothing][0]));
        arrput(fine, between);
        memmove(row, row + 1, 3 * sizeof *row);
    }
    return fine;
}

TrackVertex *track_subdivide(const Track *track)
{
    TrackVertex *polygon = NULL;
    Aabb world = aabb_around((Vec2){0}, MAX_SUBDIVIDED_COORDINATE);
    list_each (vertex, track->vertices)
        arrput(polygon, ((TrackVertex){aabb_nearest(world, vertex->position), vertex->width}));
    for (int round = 0; round < track->rounds && 2 * arrlen(polygon) <= MAX_SUBDIVIDED_POINTS;
         round++) {
        TrackVertex *fine = subdivide_once(polygon, track->smoothing);
        arrfree(polygon);
        polygon = fine;
    }
    return polygon;
}

double track_polygon_length(const TrackVertex *polygon)
{
    double length = 0;
    ptrdiff_t count = arrlen(polygon);
    for (ptrdiff_t i = 0; i < count; i++)
        length += vec2_distance(polygon[i].position, polygon[loop_index(i + 1, count)].position);
    return length;
}

double track_length(const Track *track)
{
    TrackVertex *line = track_subdivide(track);
    double length = track_polygon_length(line);
    arrfree(line);
    return length;
}

// ---- Validation and identity

static bool check_vertex(TrackVertex vertex, int number, GError **error)
{
    if (!isfinite(vertex.position.x) || !isfinite(vertex.position.z) || !isfinite(vertex.width))
        return error_set(error, ERROR_FAILURE, "point %d is not a finite number", number);
    if (fmax(fabs(vertex.position.x), fabs(vertex.position.z)) > MAX_COORDINATE)
        return error_set(error, ERROR_FAILURE, "point %d is past the limit of %.0f km from 0,0",
                         number, MAX_COORDINATE / 1000);
    if (vertex.width < TRACK_MIN_WIDTH)
        return error_set(error, ERROR_FAILURE,
                         "the track is too narrow for the car at point %d: %g m, and it needs %g m",
                         number, vertex.width, TRACK_MIN_WIDTH);
    if (vertex.width > TRACK_MAX_WIDTH)
        return error_set(error, ERROR_FAILURE,
                         "the track is %g m wide at point %d, and the limit is %g m", vertex.width,
                         number, TRACK_MAX_WIDTH);
    return true;
}

// False if the vertices coincide or lie in a row, so that a lap would go out and back on one road.
static bool encloses_area(const Track *track)
{
    Vec2 origin = track->vertices[0].position;
    Vec2 farthest = origin;
    list_each (vertex, track->vertices)
        if (vec2_distance(origin, vertex->position) > vec2_distance(origin, farthest))
            farthest = vertex->position;
    Vec2 axis = vec2_unit(vec2_sub(farthest, origin));
    list_each (vertex, track->vertices)
        if (fabs(vec2_cross(axis, vec2_sub(vertex->position, origin))) > RESOLUTION)
            return true;
    return false;
}

static bool check_length(const Track *track, GError **error)
{
    double length = track_length(track);
    if (length > TRACK_MAX_LENGTH)
        return error_set(error, ERROR_FAILURE, "the track is %.1f km long, and the limit is %g km",
                         length / 1000, TRACK_MAX_LENGTH / 1000);
    if (length < TRACK_MIN_LENGTH)
        return error_set(error, ERROR_FAILURE,
                         "the track is too short to race: %.0f m, and a lap needs %g m",
                         floor(length), TRACK_MIN_LENGTH);
    return true;
}

bool track_check(const Track *track, GError **error)
{
    int count = (int)arrlen(track->vertices);
    if (count < 3)
        return error_set(error, ERROR_FAILURE, "a track needs at least 3 points, and this has %d",
                         count);
    if (count > TRACK_MAX_POINTS)
        return error_set(error, ERROR_FAILURE, "the track has %d points, and the limit is 100,000",
                         count);
    if (track->rounds < 0 || track->rounds > TRACK_MAX_ROUNDS)
        return error_set(error, ERROR_FAILURE, "the rounds of smoothing must be from 0 to %d",
                         TRACK_MAX_ROUNDS);
    if (!(track->start >= 0 && track->start < count))
        return error_set(error, ERROR_FAILURE, "the start must be at least 0 and less than %d",
                         count);
    for (int i = 0; i < count; i++)
        if (!check_vertex(track->vertices[i], i + 1, error))
            return false;
    if (!encloses_area(track))
        return error_set(error, ERROR_FAILURE,
                         "the points make no circuit: they coincide, or lie in one straight line");
    return check_length(track, error);
}

static uint64_t hash_length(uint64_t hash, double metres)
{
    return hash_combine(hash, (uint64_t)llround(metres / RESOLUTION));
}

// Saved records depend on this, so its values must never change. It reads the vertices as they are
// driven, from the start line, so that their numbering does not matter.
uint64_t track_fingerprint(const Track *track)
{
    int first = (int)(track->reversed ? ceil(track->start) : floor(track->start));
    uint64_t hash = hash_combine((uint64_t)track->rounds, track->rounds ? track->smoothing : 0);
    hash = hash_length(hash, fabs(track->start - first));
    for (int i = 0; i < arrlen(track->vertices); i++) {
        TrackVertex vertex = vertex_at(track, track->reversed ? first - i : first + i);
        hash = hash_length(hash, vertex.position.x);
        hash = hash_length(hash, vertex.position.z);
        hash = hash_length(hash, vertex.width);
    }
    return hash;
}
