#include "screens/track/track_draft.h"

#include "core/list.h"

#define CORNER_SPAN 1.5 // road widths
#define PRECISION 100.0 // steps to the metre, or to a side, which keeps saved files tidy

// Points that are too tight belong to one corner while they lie within its mark.
static void find_tight_corners(Draft *draft)
{
    const Course *course = &draft->course;
    int count = (int)arrlen(course->points);
    list_clear(draft->tight_corners);
    for (int first = 0; first < count; first++) {
        if (!course->points[first].too_tight)
            continue;
        int last = first,
            reach = (int)(CORNER_SPAN * course->points[first].width / course->spacing);
        for (int i = first; i < count && i <= MAX(first + reach, last + 1); i++)
            last = course->points[i].too_tight ? i : last;
        arrput(draft->tight_corners, (first + last) / 2);
        first = last;
    }
}

static void refresh(Draft *draft)
{
    course_free(&draft->course);
    draft->course = course_for_racing(&draft->track);
    preview_runner_plan(&draft->runner, &draft->course);
    find_tight_corners(draft);

    Aabb *bounds = &draft->bounds;
    *bounds = draft->course.bounds;
    list_each (vertex, draft->track.vertices)
        *bounds = (Aabb){aabb_spanning(bounds->min, vertex->position).min,
                         aabb_spanning(bounds->max, vertex->position).max};

    g_autoptr(GError) error = NULL;
    g_free(draft->fault);
    draft->fault = track_check(&draft->track, &error) ? NULL : g_strdup(error->message);
    g_free(draft->screen.title);
    draft->screen.title = g_strdup(draft->track.title);
}

void draft_adopt(Draft *draft, Track track)
{
    if (arrlen(track.vertices) != arrlen(draft->track.vertices))
        draft->selected = NO_VERTEX;
    track_free(&draft->track);
    draft->track = track;
    draft->popup = DRAFT_NO_POPUP;
    canvas_end_drag(&draft->canvas);
    refresh(draft);
}

void draft_show(Draft *draft, Track track)
{
    draft_adopt(draft, track);
    draft->selected = NO_VERTEX;
    draft->runner.lap_fraction = 0;
    canvas_fit(&draft->canvas, draft->bounds);
}

void draft_edited(Draft *draft)
{
    refresh(draft);
    document_mark_edited(draft->screen.document);
}

void draft_retitle(Draft *draft, const char *title)
{
    g_autofree char *bare = g_strstrip(g_strdup(title));
    if (!*bare)
        return;
    g_free(draft->track.title);
    draft->track.title = g_steal_pointer(&bare);
    draft_edited(draft);
}

static double tidy(double value)
{
    return round(value * PRECISION) / PRECISION;
}

void draft_move_vertex(Draft *draft, int vertex, Vec2 position)
{
    position = aabb_nearest(aabb_around((Vec2){0}, MAX_COORDINATE), position);
    draft->track.vertices[vertex].position = (Vec2){tidy(position.x), tidy(position.z)};
    draft_edited(draft);
}

void draft_add_vertex(Draft *draft, int after)
{
    draft->selected = after;
    if (arrlen(draft->track.vertices) >= TRACK_MAX_POINTS) {
        shell_notify(draft->screen.shell, "A track can have no more vertices than this");
        return;
    }
    draft->selected = track_split_side(&draft->track, after);
    canvas_end_drag(&draft->canvas); // since the handles are numbered anew
    draft_edited(draft);
}

void draft_delete_vertex(Draft *draft)
{
    if (!track_remove_vertex(&draft->track, draft->selected)) {
        shell_notify(draft->screen.shell, "A track needs at least three vertices");
        shell_play_cue(draft->screen.shell, CUE_REFUSE);
        return;
    }
    draft->selected = NO_VERTEX;
    canvas_end_drag(&draft->canvas);
    draft_edited(draft);
}

double draft_width(const Draft *draft, int vertex)
{
    if (vertex != NO_VERTEX)
        return draft->track.vertices[vertex].width;
    double sum = 0;
    list_each (each, draft->track.vertices)
        sum += each->width;
    return tidy(sum / (double)arrlen(draft->track.vertices));
}

void draft_set_width(Draft *draft, int vertex, double width)
{
    for (int i = 0; i < arrlen(draft->track.vertices); i++)
        if (vertex == NO_VERTEX || vertex == i)
            draft->track.vertices[i].width = width;
    draft_edited(draft);
}

void draft_move_start(Draft *draft, Vec2 position)
{
    const Course *course = &draft->course;
    double distance = course_nearest(course, position).distance;
    draft->track.start =
        fmod(tidy(course_at(course, distance).parameter), (double)arrlen(draft->track.vertices));
    draft->runner.lap_fraction = 0;
    draft_edited(draft);
}

Vec2 draft_side_point(const Draft *draft, int vertex, double share)
{
    const TrackVertex *vertices = draft->track.vertices;
    int next = vertex + 1 < arrlen(vertices) ? vertex + 1 : 0;
    return vec2_lerp(vertices[vertex].position, vertices[next].position, share);
}

int draft_nearest_side(const Draft *draft, Vec2 position)
{
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < arrlen(draft->track.vertices); i++) {
        double share =
            segment_nearest(draft_side_point(draft, i, 0), draft_side_point(draft, i, 1), position);
        double gap = vec2_distance(draft_side_point(draft, i, share), position);
        if (gap < least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}
