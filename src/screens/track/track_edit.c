#include "screens/track/track_edit.h"

#include "core/list.h"

#define CORNER_SPAN 1.5 // road widths
#define PRECISION 100.0 // steps to the metre, or to a side, which keeps saved files tidy

// Groups points that are too tight into corners, so that each corner gets one warning.
static void find_tight_corners(TrackEditor *editor)
{
    const Course *course = &editor->course;
    int count = (int)arrlen(course->points);
    list_clear(editor->tight_corners);
    for (int first = 0; first < count; first++) {
        if (!course->points[first].too_tight)
            continue;
        int last = first,
            reach = (int)(CORNER_SPAN * course->points[first].width / course->spacing);
        for (int i = first; i < count && i <= MAX(first + reach, last + 1); i++)
            last = course->points[i].too_tight ? i : last;
        arrput(editor->tight_corners, (first + last) / 2);
        first = last;
    }
}

static void update_derived(TrackEditor *editor)
{
    course_free(&editor->course);
    editor->course = course_for_racing(&editor->track);
    preview_runner_plan(&editor->runner, &editor->course);
    find_tight_corners(editor);

    Aabb *bounds = &editor->bounds;
    *bounds = editor->course.bounds;
    list_each (vertex, editor->track.vertices)
        *bounds = aabb_union(*bounds, aabb_around(vertex->position, 0));

    g_autoptr(GError) error = NULL;
    g_free(editor->problem);
    editor->problem = track_check(&editor->track, &error) ? NULL : g_strdup(error->message);
    g_free(editor->screen.title);
    editor->screen.title = g_strdup(editor->track.title);
}

void track_edit_restore(TrackEditor *editor, Track track)
{
    if (arrlen(track.vertices) != arrlen(editor->track.vertices))
        editor->selected = NO_VERTEX;
    track_free(&editor->track);
    editor->track = track;
    editor->popup = TRACK_POPUP_NONE;
    arrfree(editor->stroke);
    canvas_end_drag(&editor->canvas);
    update_derived(editor);
}

void track_edit_load(TrackEditor *editor, Track track)
{
    track_edit_restore(editor, track);
    editor->selected = NO_VERTEX;
    editor->holds_pen = false;
    editor->runner.lap_fraction = 0;
    canvas_fit(&editor->canvas, editor->bounds);
}

void track_edit_commit(TrackEditor *editor)
{
    update_derived(editor);
    document_mark_edited(editor->screen.document);
}

void track_edit_set_title(TrackEditor *editor, const char *title)
{
    g_autofree char *stripped = g_strstrip(g_strdup(title));
    if (!*stripped)
        return;
    g_free(editor->track.title);
    editor->track.title = g_steal_pointer(&stripped);
    track_edit_commit(editor);
}

static double round_to_precision(double value)
{
    return round(value * PRECISION) / PRECISION;
}

void track_edit_move_vertex(TrackEditor *editor, int vertex, Vec2 position)
{
    position = aabb_nearest(aabb_around((Vec2){0}, MAX_COORDINATE), position);
    editor->track.vertices[vertex].position =
        (Vec2){round_to_precision(position.x), round_to_precision(position.z)};
    track_edit_commit(editor);
}

void track_edit_add_vertex(TrackEditor *editor, int after)
{
    editor->selected = after;
    if (arrlen(editor->track.vertices) >= TRACK_MAX_POINTS) {
        shell_notify(editor->screen.shell, "A track can have no more vertices than this");
        return;
    }
    editor->selected = track_split_side(&editor->track, after);
    canvas_end_drag(&editor->canvas); // since the handles are renumbered
    track_edit_commit(editor);
}

void track_edit_delete_vertex(TrackEditor *editor)
{
    if (!track_remove_vertex(&editor->track, editor->selected)) {
        shell_notify(editor->screen.shell, "A track needs at least three vertices");
        shell_play_cue(editor->screen.shell, CUE_REFUSE);
        return;
    }
    editor->selected = NO_VERTEX;
    canvas_end_drag(&editor->canvas);
    track_edit_commit(editor);
}

double track_edit_width(const TrackEditor *editor, int vertex)
{
    if (vertex != NO_VERTEX)
        return editor->track.vertices[vertex].width;
    double sum = 0;
    list_each (each, editor->track.vertices)
        sum += each->width;
    return round_to_precision(sum / (double)arrlen(editor->track.vertices));
}

void track_edit_set_width(TrackEditor *editor, int vertex, double width)
{
    for (int i = 0; i < arrlen(editor->track.vertices); i++)
        if (vertex == NO_VERTEX || vertex == i)
            editor->track.vertices[i].width = width;
    track_edit_commit(editor);
}

void track_edit_move_start(TrackEditor *editor, Vec2 position)
{
    const Course *course = &editor->course;
    double distance = course_nearest(course, position).distance;
    editor->track.start = fmod(round_to_precision(course_at(course, distance).parameter),
                               (double)arrlen(editor->track.vertices));
    editor->runner.lap_fraction = 0;
    track_edit_commit(editor);
}
